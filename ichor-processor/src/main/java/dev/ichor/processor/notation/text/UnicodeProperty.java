package dev.ichor.processor.notation.text;

import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the code points that {@code java.util.regex} gives a property. It cannot list them, and asking about each alone
 * would be most of a small grammar's build time, so it matches runs of them.
 */
public final class UnicodeProperty {
    private static final int PLANE = 0x10000;

    /** The high and the low surrogates fill a page each, so that none of them make a pair. */
    private static final int PAGE = 0x400;

    private UnicodeProperty() {}

    /** Throws {@link java.util.regex.PatternSyntaxException} if there is no such property. */
    public static CodePointSet members(String name) {
        Pattern member = Pattern.compile("\\p{" + name + "}");
        Pattern runs = Pattern.compile("(" + member + "*)[^" + member + "]*");
        List<CodePointSet.Range> found = new ArrayList<>();
        for (int first = 0; first <= Character.MAX_CODE_POINT; first += PAGE) {
            if (first % PLANE == 0 && isBlankPlane(first)) {
                // Only its last page differs, as every plane ends in two noncharacters.
                int lastPage = first + PLANE - PAGE;
                if (member.matcher(Character.toString(first)).matches()) {
                    found.add(new CodePointSet.Range(first, lastPage - 1));
                }
                first = lastPage;
            }
            addRuns(runs.matcher(page(first)), first, found);
        }
        return new CodePointSet(found);
    }

    /** Whether the plane that starts here is wholly unassigned or wholly private, so that no property divides it. */
    private static boolean isBlankPlane(int start) {
        return switch (start / PLANE) {
            case 0, 1, 2, 3, 14 -> false;
            default -> Character.getType(start) == Character.PRIVATE_USE || !Character.isDefined(start);
        };
    }

    private static String page(int first) {
        int[] codePoints = new int[PAGE];
        for (int i = 0; i < PAGE; i++) {
            codePoints[i] = first + i;
        }
        return new String(codePoints, 0, PAGE);
    }

    private static void addRuns(Matcher runs, int first, List<CodePointSet.Range> found) {
        int width = Character.charCount(first);
        while (runs.find()) {
            if (runs.end(1) > runs.start()) {
                found.add(new CodePointSet.Range(first + runs.start() / width, first + runs.end(1) / width - 1));
            }
        }
    }
}
