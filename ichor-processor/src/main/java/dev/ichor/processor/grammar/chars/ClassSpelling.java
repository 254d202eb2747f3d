package dev.ichor.processor.grammar.chars;

import dev.ichor.runtime.text.Quoting;
import java.util.List;
import java.util.Locale;

/** Writes a set of code points as Aether would: one character as a string, and more as a class. */
public final class ClassSpelling {
    private static final int MOST_RANGES = 16;

    private ClassSpelling() {}

    public static String of(CodePointSet set) {
        List<CodePointSet.Range> ranges = set.ranges();
        if (set.equals(CodePointSet.ALL)) {
            return "any character";
        } else if (ranges.size() == 1 && ranges.get(0).first() == ranges.get(0).last()) {
            return Quoting.quote(Character.toString(ranges.get(0).first()));
        }
        boolean negated = set.contains(0) && set.contains(Character.MAX_CODE_POINT);
        ranges = negated ? set.complement().ranges() : ranges;
        StringBuilder text = new StringBuilder(negated ? "[^" : "[");
        for (CodePointSet.Range range : ranges.subList(0, Math.min(ranges.size(), MOST_RANGES))) {
            text.append(character(range.first())).append(range.last() > range.first() + 1 ? "-" : "");
            text.append(range.last() > range.first() ? character(range.last()) : "");
        }
        return text.append(ranges.size() > MOST_RANGES ? " ...]" : "]").toString();
    }

    private static String character(int c) {
        int named = "\n\r\t\\]^-[".indexOf(c);
        if (named >= 0) {
            return "\\" + "nrt\\]^-[".charAt(named);
        }
        return c >= ' ' && c < 0x7F
                ? Character.toString(c)
                : "\\u{" + Integer.toHexString(c).toUpperCase(Locale.ROOT) + "}";
    }
}
