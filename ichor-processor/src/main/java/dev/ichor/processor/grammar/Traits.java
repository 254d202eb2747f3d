package dev.ichor.processor.grammar;

/**
 * What follows from the notation that a grammar was written in.
 *
 * @param scannerless each code point is a token: the grammar defines none, and its rules hold classes
 * @param borrowed it was written for another tool or for a standard, and is used as it stands. So it gets no advice on
 *     style, and names that would clash in Java are numbered
 * @param plain its notation has no labels, levels or named captures
 */
public record Traits(boolean scannerless, boolean borrowed, boolean plain) {
    public static final Traits AETHER = new Traits(false, false, false);

    /** ABNF, BNF, EBNF or PEG, read as rules over characters. */
    public static final Traits STANDARD = new Traits(true, true, true);

    /** A {@code .g4} file. */
    public static final Traits ANTLR = new Traits(false, true, false);

    /** Whether it is ANTLR's, where operators, {@code EOF} and predicates mean what they do there. */
    public boolean isAntlr() {
        return equals(ANTLR);
    }
}
