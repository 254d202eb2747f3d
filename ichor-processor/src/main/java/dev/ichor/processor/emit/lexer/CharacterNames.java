package dev.ichor.processor.emit.lexer;

import dev.ichor.processor.emit.write.Escapes;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.CodePointSet.Range;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a generated lexer speaks of a class of characters, in its names and in its comments. */
final class CharacterNames {
    private static final int MOST_NAMED = 2;
    private static final int MOST_SHOWN = 12;

    private static final CodePointSet DIGIT = CodePointSet.range('0', '9');
    private static final CodePointSet LOWER = CodePointSet.range('a', 'z');
    private static final CodePointSet UPPER = CodePointSet.range('A', 'Z');
    private static final CodePointSet LETTER = LOWER.union(UPPER);

    private static final Map<CodePointSet, String> COMMON = Map.ofEntries(
            Map.entry(DIGIT, "Digit"),
            Map.entry(CodePointSet.range('1', '9'), "NonZeroDigit"),
            Map.entry(CodePointSet.range('0', '1'), "BinaryDigit"),
            Map.entry(CodePointSet.range('0', '7'), "OctalDigit"),
            Map.entry(DIGIT.union(CodePointSet.range('a', 'f')).union(CodePointSet.range('A', 'F')), "HexDigit"),
            Map.entry(LOWER, "SmallLetter"),
            Map.entry(UPPER, "CapitalLetter"),
            Map.entry(LETTER, "Letter"),
            Map.entry(LETTER.union(CodePointSet.of('_')), "LetterOrUnderscore"),
            Map.entry(LETTER.union(DIGIT), "LetterOrDigit"),
            Map.entry(LETTER.union(DIGIT).union(CodePointSet.of('_')), "WordChar"),
            Map.entry(CodePointSet.of('+', '-'), "Sign"),
            Map.entry(CodePointSet.of(' ', '\t'), "SpaceOrTab"),
            Map.entry(CodePointSet.of(' ', '\t', '\r', '\n'), "WhiteSpace"),
            Map.entry(CodePointSet.of('\r', '\n'), "LineEnd"),
            Map.entry(CodePointSet.of('\r', '\n').complement(), "CharInLine"),
            Map.entry(CodePointSet.ALL, "AnyChar"));

    private CharacterNames() {}

    /** What one character of a class is called: {@code HexDigit}, {@code LetterE}, or else after the token that uses it. */
    static String noun(CodePointSet set, String token) {
        return Optional.ofNullable(COMMON.get(set))
                .or(() -> listed(set))
                .orElseGet(() -> LexerMembers.word(token) + "Char");
    }

    private static Optional<String> listed(CodePointSet set) {
        if (set.isEmpty() || !CodePointSet.range(' ', '~').containsAll(set)) {
            return Optional.empty();
        }
        List<String> names = set.ranges().stream()
                .flatMapToInt(range -> IntStream.rangeClosed(range.first(), range.last()))
                .mapToObj(c -> (Character.isLetter(c) ? "Letter" : "") + of(c))
                .distinct()
                .toList();
        return names.size() <= MOST_NAMED ? Optional.of(String.join("Or", names)) : Optional.empty();
    }

    /** One ASCII character, in either case, as a piece of a name. */
    static String of(int c) {
        return LexerMembers.word(Character.isLetter(c) ? Character.toString(c) : Character.getName(c));
    }

    /** A class as a grammar would spell it, for a comment. */
    static String shown(CodePointSet set) {
        boolean negated = set.contains(Character.MAX_CODE_POINT);
        List<Range> ranges = (negated ? set.complement() : set).ranges();
        return Escapes.comment(ranges.stream()
                .limit(MOST_SHOWN)
                .map(CharacterNames::shown)
                .collect(Collectors.joining("", negated ? "[^" : "[", ranges.size() > MOST_SHOWN ? "...]" : "]")));
    }

    private static String shown(Range range) {
        int more = range.last() - range.first();
        return shown(range.first()) + (more > 1 ? "-" : "") + (more > 0 ? shown(range.last()) : "");
    }

    private static String shown(int c) {
        int escape = "\t\n\f\r\\]-^".indexOf(c);
        if (escape >= 0) {
            return "\\" + "tnfr\\]-^".charAt(escape);
        }
        if (c >= ' ' && c <= '~') {
            return Character.toString(c);
        }
        // A backslash before a u would start an escape of Java's, even in a comment.
        return (c <= 0xFF ? "\\x%02X" : "<U+%04X>").formatted(c);
    }
}
