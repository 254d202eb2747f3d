package dev.ichor.processor.antlr;

/** The predicates of a {@link RandomLexer}. */
public final class LexerPredicates {
    private LexerPredicates() {}

    public static boolean even(String text, int start, int offset) {
        return offset % 2 == 0;
    }

    public static boolean brief(String text, int start, int offset) {
        return offset - start < 3;
    }
}
