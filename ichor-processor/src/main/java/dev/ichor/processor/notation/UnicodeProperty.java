package dev.ichor.processor.notation;

import dev.ichor.processor.grammar.CodePointSet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the code points that {@code java.util.regex} gives a property. It can only be asked about one at a time, and
 * asking about all would be most of a small grammar's build time.
 */
final class UnicodeProperty {
    private static final Pattern CATEGORY = Pattern.compile("(?:Is|gc=|general_category=)?[CLMNPSZ][a-z]?");
    private static final int PLANE = 0x10000;

    private final StringBuilder one = new StringBuilder();
    private final Matcher matcher;

    /** Whether all code points of one general category have the same answer. */
    private final boolean byCategory;

    private int askedCategories;
    private int memberCategories;

    private UnicodeProperty(String name) {
        this.matcher = Pattern.compile("\\p{" + name + "}").matcher(one);
        this.byCategory = CATEGORY.matcher(name).matches();
    }

    /** Throws {@link java.util.regex.PatternSyntaxException} if there is no such property. */
    static CodePointSet members(String name) {
        UnicodeProperty property = new UnicodeProperty(name);
        List<CodePointSet.Range> found = new ArrayList<>();
        int first = 0;
        for (int c = 0; c <= Character.MAX_CODE_POINT; ) {
            // The last two code points of every plane are noncharacters.
            int next = c % PLANE == 0 && isBlankPlane(c) ? c + PLANE - 2 : c + 1;
            if (!property.has(c)) {
                if (first < c) {
                    found.add(new CodePointSet.Range(first, c - 1));
                }
                first = next;
            }
            c = next;
        }
        if (first <= Character.MAX_CODE_POINT) {
            found.add(new CodePointSet.Range(first, Character.MAX_CODE_POINT));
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

    private boolean has(int c) {
        if (!byCategory) {
            return ask(c);
        }
        int category = 1 << Character.getType(c);
        if ((askedCategories & category) == 0) {
            askedCategories |= category;
            memberCategories |= ask(c) ? category : 0;
        }
        return (memberCategories & category) != 0;
    }

    private boolean ask(int c) {
        one.setLength(0);
        return matcher.reset(one.appendCodePoint(c)).matches();
    }
}
