package dev.ichor.processor.notation.text;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.runtime.text.Quoting;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;

/** The classes that have names: POSIX classes, class escapes and Unicode properties. One serves a whole grammar. */
public final class NamedClasses {
    private static final CodePointSet DIGIT = CodePointSet.range('0', '9');
    private static final CodePointSet ALPHA = CodePointSet.range('a', 'z').union(CodePointSet.range('A', 'Z'));
    private static final CodePointSet SPACE = CodePointSet.range('\t', '\r').union(CodePointSet.of(' '));

    private final Map<String, CodePointSet> properties = new HashMap<>();
    private long ranges;

    public static Optional<CodePointSet> posix(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "alpha" -> ALPHA;
                    case "digit" -> DIGIT;
                    case "alnum" -> ALPHA.union(DIGIT);
                    case "space" -> SPACE;
                    case "hex" -> DIGIT.union(CodePointSet.range('a', 'f')).union(CodePointSet.range('A', 'F'));
                    default -> null;
                });
    }

    public static boolean seesEscape(Cursor in) {
        return in.peek() == '\\' && "dDwWsSpP".indexOf(in.peek(1)) >= 0;
    }

    /** Reads the class escape that {@link #seesEscape} saw. */
    public CodePointSet escape(Cursor in) {
        int start = in.at;
        in.next();
        int letter = in.next();
        CodePointSet set = switch (Character.toLowerCase(letter)) {
            case 'd' -> DIGIT;
            case 'w' -> ALPHA.union(DIGIT).union(CodePointSet.of('_'));
            case 's' -> SPACE;
            default -> property(in, start);
        };
        ranges += set.ranges().size();
        in.check(GrammarLimit.RANGES, ranges, start);
        return Character.isUpperCase(letter) ? set.complement() : set;
    }

    private CodePointSet property(Cursor in, int start) {
        boolean braces = in.take("{");
        String name = in.takeWhile(c -> Cursor.isLetter(c) || Cursor.isDigit(c, 10) || "_=- ".indexOf(c) >= 0);
        if (!braces || !in.take("}")) {
            throw in.error(start, "a property stands in braces: write \\p{L}");
        }
        CodePointSet known = properties.get(name);
        if (known != null) {
            return known;
        }
        in.check(GrammarLimit.PROPERTIES, properties.size() + 1L, start);
        try {
            CodePointSet set = UnicodeProperty.members(name);
            properties.put(name, set);
            return set;
        } catch (PatternSyntaxException e) {
            throw in.error(
                    start,
                    "java.util.regex knows no property " + Quoting.quote(name)
                            + "; write a category, script or block as it does: \\p{Lu}, \\p{IsGreek}, \\p{InArabic}");
        }
    }
}
