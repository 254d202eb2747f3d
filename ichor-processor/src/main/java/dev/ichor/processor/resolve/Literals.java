package dev.ichor.processor.resolve;

import dev.ichor.processor.grammar.Pattern;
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
        boolean hasCase = literal.text()
                .codePoints()
                .anyMatch(c -> Character.toLowerCase(c) != c || Character.toUpperCase(c) != c);
        return new Pattern.Literal(literal.text(), asked && hasCase, literal.place());
    }

    Key key(Term.Literal literal) {
        return pattern(literal).ignoreCase() ? folded(literal) : new Key(literal.text(), false);
    }

    /** The key that the literal would have if it ignored case. */
    static Key folded(Term.Literal literal) {
        StringBuilder folded = new StringBuilder();
        literal.text().codePoints().forEach(c -> {
            // Only a letter that its small form maps back to is folded: the Kelvin sign does not match what k matches.
            int lower = Character.toLowerCase(c);
            folded.appendCodePoint(Character.toUpperCase(lower) == c ? lower : c);
        });
        return new Key(folded.toString(), true);
    }
}
