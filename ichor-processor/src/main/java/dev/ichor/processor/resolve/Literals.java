package dev.ichor.processor.resolve;

import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.LetterCase;
import dev.ichor.processor.notation.syntax.Term;

/** Says whether a literal ignores case, and when two are equal. */
record Literals(boolean ignoreCaseByDefault) {
    /** Equal for literals that match the same texts. */
    record Key(String text, boolean ignoreCase) {}

    /** A literal without letters keeps its case, so that it equals itself with any suffix. */
    Pattern.Literal pattern(Term.Literal literal) {
        boolean asked = literal.letterCase() == Term.Case.DEFAULT
                ? ignoreCaseByDefault
                : literal.letterCase() == Term.Case.IGNORE;
        boolean hasCase = asked
                && literal.text()
                        .codePoints()
                        .anyMatch(c -> !LetterCase.variants(c).equals(CodePointSet.of(c)));
        return new Pattern.Literal(literal.text(), hasCase, literal.place());
    }

    Key key(Term.Literal literal) {
        return pattern(literal).ignoreCase() ? folded(literal) : new Key(literal.text(), false);
    }

    /** The key that the literal would have if it ignored case. */
    static Key folded(Term.Literal literal) {
        StringBuilder folded = new StringBuilder();
        literal.text().codePoints().map(LetterCase::fold).forEach(folded::appendCodePoint);
        return new Key(folded.toString(), true);
    }
}
