package dev.ichor.runtime.spi;

/** Where the engine meets rule hooks. */
final class Hooks {
    private Hooks() {}

    /** The engine, as a hook's dependencies see it. */
    interface Rules {
        /** The node of a rule at a token, or {@link NodeStore#NO_MATCH}. The stack of captures stays as it was. */
        int node(int rule, int pos, int indent);
    }

    /** Pushes what a hook matches and returns the next token, or else returns {@link NodeStore#NO_MATCH}. */
    @SuppressWarnings("DoNotCallSuggester")
    static int call(NodeStore nodes, int hook, int slot, int pos, int indent, Rules rules) {
        throw new UnsupportedOperationException("hooks are not built yet");
    }
}
