package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.NodeStore.NO_MATCH;

import dev.ichor.runtime.Match;
import dev.ichor.runtime.Tokens;

/** The call of a rule hook. */
final class RuleHook extends HookCall {
    private final NodeStore nodes;
    private final int indent;
    private final Rules rules;
    private final TokensView view;

    /** The engine, as a hook's dependencies see it. */
    interface Rules {
        /** The node of a rule at a token, or {@link NodeStore#NO_MATCH}. The stack of captures stays as it was. */
        int node(int rule, int pos, int indent);

        /** Notes the furthest token that a hook got to, however it ended. */
        default void saw(int token) {}
    }

    private RuleHook(NodeStore nodes, int hook, int pos, int indent, Rules rules) {
        super(nodes.tokens, hook, pos);
        this.nodes = nodes;
        this.indent = indent;
        this.rules = rules;
        int size = tokens.supply == null ? tokens.sizeUpTo(pos) : TokensView.GROWING;
        boolean mayGrow = tokens.feed != null && !tokens.feed.isWhole && size == tokens.size();
        view = new TokensView(tokens, size, mayGrow ? TokensView.PROMISED : 0);
    }

    /** Pushes what a hook matches and returns the next token, or else returns {@link NodeStore#NO_MATCH}. */
    static int call(NodeStore nodes, int hook, int slot, int pos, int indent, Rules rules) {
        RuleHook call = new RuleHook(nodes, hook, pos, indent, rules);
        try {
            return call.capture(slot);
        } finally {
            rules.saw(call.view.seen);
        }
    }

    private int capture(int slot) {
        view.seen = position;
        Object result = invoke(tokens.start(position));
        if (result == null) {
            return NO_MATCH;
        }
        boolean isText = schema.returnsText(hook);
        if (isText && !(result instanceof TextView text && text.tokens() == tokens)) {
            throw misuse("returned " + describe(result) + ", but it has no dependency and builds nothing, so it must"
                    + " return tokens.text(from, to)");
        }
        Match match = isText ? (Match) result : returned(result);
        if (match.from() < position) {
            throw misuse("went backwards, from " + position + " to " + match.from());
        } else if (match.from() > position) {
            throw misuse("was called at " + position + ", but returned a match that starts at " + match.from()
                    + "; Node.covering widens a node");
        } else if (match.to() == position && !schema.nullableHooks[hook]) {
            throw misuse("matched nothing, which needs @hint(nullable: true)");
        }
        if (match instanceof NodeView node) {
            nodes.captureNode(slot, node.address());
        } else if (slot != NodeStore.NO_SLOT) {
            nodes.captureText(slot, position, match.to());
        }
        return match.to();
    }

    @Override
    public Tokens tokens() {
        return view;
    }

    @Override
    NodeStore nodes() {
        return nodes;
    }

    @Override
    int match(int rule, int from) {
        int node = rules.node(rule, from, indent);
        view.seen = Math.max(view.seen, node == NO_MATCH ? from : nodes.to(node));
        return node;
    }

    @Override
    int last(int wanted) {
        view.want(wanted);
        return tokens.sizeUpTo(wanted - 1);
    }
}
