package dev.ichor.processor.notation.syntax;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The tokens that a grammar need not define, in tie order. */
public enum Predefined {
    DIGIT,
    ALPHA,
    ALNUM,
    HEX,
    SPACE;

    public static Optional<Predefined> named(String name) {
        return Arrays.stream(values())
                .filter(token -> token.name().equals(name))
                .findFirst();
    }

    public Term body(Place place) {
        CodePointSet digits = CodePointSet.range('0', '9');
        return switch (this) {
            case DIGIT -> new Term.Chars(digits, "[0-9]", place);
            case ALPHA -> new Term.Chars(lettersUpTo('z'), "[a-zA-Z]", place);
            case ALNUM -> new Term.Choice(List.of(new Term.Name("DIGIT", place), new Term.Name("ALPHA", place)), place);
            case HEX -> new Term.Chars(digits.union(lettersUpTo('f')), "[0-9a-fA-F]", place);
            case SPACE -> new Term.Chars(CodePointSet.of(' ', '\t', '\r', '\n'), "[ \\t\\r\\n]", place);
        };
    }

    private static CodePointSet lettersUpTo(char last) {
        return CodePointSet.range('a', last).union(CodePointSet.range('A', Character.toUpperCase(last)));
    }
}
