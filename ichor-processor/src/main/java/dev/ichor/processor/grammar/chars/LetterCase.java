package dev.ichor.processor.grammar.chars;

import java.util.HashMap;
import java.util.Map;

/** What it means to ignore case. Nothing here depends on the locale. */
public final class LetterCase {
    private static final int CAPITAL_I_WITH_DOT = 0x130;
    private static final int SMALL_I_WITHOUT_DOT = 0x131;

    /** No plane above the first two has letters with case. */
    private static final int LAST_WITH_CASE = 0x1FFFF;

    private LetterCase() {}

    /** Made on first use, as most grammars never ask. */
    private static final class Folded {
        /** For each result of {@link #fold}, the other code points that have it. */
        static final Map<Integer, CodePointSet> FROM = new HashMap<>();

        static {
            for (int c = 0; c <= LAST_WITH_CASE; c++) {
                if (fold(c) != c) {
                    FROM.merge(fold(c), CodePointSet.of(c), CodePointSet::union);
                }
            }
        }
    }

    /** A code point with its small and its capital form. */
    public static CodePointSet forms(int c) {
        return CodePointSet.of(c, Character.toLowerCase(c), Character.toUpperCase(c));
    }

    /** What a code point matches: its small and capital forms, and all that Unicode's simple case folding makes equal. */
    public static CodePointSet variants(int c) {
        return forms(c).union(CodePointSet.of(fold(c))).union(Folded.FROM.getOrDefault(fold(c), CodePointSet.NONE));
    }

    /** Gives two code points the same result just if Unicode's simple case folding does. */
    public static int fold(int c) {
        return switch (c) {
            // Only Turkish folds these.
            case CAPITAL_I_WITH_DOT, SMALL_I_WITHOUT_DOT -> c;
            // These fold, but have no simple capital to go through.
            case 0x1FD3 -> 0x390;
            case 0x1FE3 -> 0x3B0;
            case 0xFB05 -> 0xFB06;
            default -> Character.toLowerCase(Character.toUpperCase(c));
        };
    }

    /**
     * What a range matches under ANTLR's {@code caseInsensitive}, which looks only at its two ends. It stays as it is
     * unless they are of one case, and as far apart in the other.
     */
    public static CodePointSet antlr(int first, int last) {
        int smallFirst = Character.toLowerCase(first);
        int smallLast = Character.toLowerCase(last);
        int capitalFirst = Character.toUpperCase(first);
        int capitalLast = Character.toUpperCase(last);
        boolean caseless = smallFirst == capitalFirst && smallLast == capitalLast;
        boolean mixed = (smallFirst == first) != (smallLast == last);
        return caseless || mixed || smallLast - smallFirst != capitalLast - capitalFirst
                ? CodePointSet.range(first, last)
                : CodePointSet.range(smallFirst, smallLast).union(CodePointSet.range(capitalFirst, capitalLast));
    }
}
