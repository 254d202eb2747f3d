package dev.ichor.runtime.spi;

/** The call of a predicate in a lexer rule. It is given text and offsets, and neither matches nor builds. */
final class LexerPredicate extends HookCall {
    private final int start;

    private LexerPredicate(TokenStore tokens, int hook, int start, int offset) {
        super(tokens, hook, offset);
        this.start = start;
    }

    /** Asks it at an offset, in a match that began at {@code start}. One that has no method holds. */
    static boolean holds(TokenStore tokens, int hook, int start, int offset) {
        return !(new LexerPredicate(tokens, hook, start, offset).invoke(offset) instanceof Boolean answer) || answer;
    }

    @Override
    public int tokenStart() {
        return start;
    }

    @Override
    NodeStore nodes() {
        throw misuse("is a predicate, and has no nodes");
    }

    @Override
    int match(int rule, int from) {
        throw misuse("is a predicate, and has no matchers");
    }

    @Override
    int last(int wanted) {
        return text().length();
    }
}
