package dev.ichor.runtime.spi;

import dev.ichor.runtime.Tokens;

/** The call of a predicate in a rule: a hook that reads the tokens, and matches and builds nothing. */
final class PredicateCall extends HookCall {
    private PredicateCall(TokenStore tokens, int hook, int pos) {
        super(tokens, hook, pos);
    }

    /** Whether a {@link LlOp#PREDICATE} lets the parse go on at a token. One that recovery inserted is not judged. */
    static boolean holds(int[] code, int pc, TokenStore tokens, int pos) {
        if (tokens.isInserted(pos)) {
            return true;
        }
        Object answer = new PredicateCall(tokens, code[pc + 2], pos).invoke(tokens.start(pos));
        return Boolean.FALSE.equals(answer) == (code[pc + 3] != 0);
    }

    @Override
    public Tokens tokens() {
        return new TokensView(tokens, last(position));
    }

    @Override
    NodeStore nodes() {
        throw misuse("is a predicate, and can build nothing");
    }

    @Override
    int match(int rule, int from) {
        throw misuse("is a predicate, and can match nothing");
    }

    @Override
    int last(int wanted) {
        return tokens.sizeUpTo(wanted);
    }
}
