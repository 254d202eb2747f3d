package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.NodeStore.NO_MATCH;

import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Source;
import org.jspecify.annotations.Nullable;

/** A parser on the {@code ll} engine. It takes the first parse of the whole input in ordered search. */
public abstract class LlParser extends AbstractParser {
    /** Makes a parser for a root rule. */
    protected LlParser(int format, String version, int root, Limits limits) {
        super(format, version, root, limits);
    }

    /** Returns the rules as a program of {@link LlOp}s. */
    protected abstract int[] program();

    /**
     * Returns new generated methods that fill a store, or null. A grammar has them if no input can have two parses, so
     * that a match of theirs is the first. Only the search can say that there is none.
     */
    protected @Nullable PegMatcher matcher(NodeStore nodes) {
        return null;
    }

    @Override
    final int match(NodeStore nodes) {
        return methodsMatch(nodes) ? nodes.newest() : search(nodes, false);
    }

    @Override
    final boolean recognizes(TokenStore tokens) {
        if (methodsMatch(NodeStore.discarding(tokens))) {
            return true;
        }
        LlMachine machine = new LlMachine(program(), tokens, null);
        machine.forgets = true;
        return machine.search(LlOp.entry(program(), root), 0, tokens.size(), LlOp.NO_CEILING);
    }

    private boolean methodsMatch(NodeStore nodes) {
        PegMatcher matcher = matcher(nodes);
        boolean matches;
        try {
            matches = matcher != null && matcher.match(root, 0) == nodes.tokens.size();
        } catch (StackOverflowError tooDeep) {
            matches = false;
        }
        if (!matches) {
            nodes.reset(0);
        }
        return matches;
    }

    private int search(NodeStore nodes, boolean lenient) {
        int[] code = program();
        LlBuilder builder = new LlBuilder(code, nodes);
        LlMachine machine = new LlMachine(code, nodes.tokens, builder);
        machine.lenient = lenient;
        if (!machine.search(LlOp.entry(code, root), 0, nodes.tokens.size(), LlOp.NO_CEILING)) {
            nodes.reset(0);
            return NO_MATCH;
        }
        builder.read(machine);
        return nodes.newest();
    }

    @Override
    final Failure diagnose(TokenStore tokens) {
        return LlRecognizer.diagnose(program(), tokens, root);
    }

    @Override
    final Recognizer recognizer(TokenStore tokens) {
        return LlRecognizer.start(program(), tokens, root, false);
    }

    // Recovery asks no predicate, and may have had to insert tokens after an EOF.
    @Override
    final int matchRepaired(NodeStore nodes, int open) {
        int node = search(nodes, false);
        return node == NO_MATCH ? search(nodes, true) : node;
    }

    /** Tells the steps of the parse that wins, or of the first that gets as far as the error. */
    @Override
    public final void trace(Source source, Tracer tracer) {
        TokenStore tokens = lex(source);
        NodeStore nodes = new NodeStore(tokens);
        int node = match(nodes);
        int error = Integer.MAX_VALUE;
        if (node == NO_MATCH) {
            error = diagnose(tokens).token;
            closeAt(tokens, error);
            node = matchRepaired(nodes, error);
        }
        tell(nodes, node, error, tracer);
    }

    /** Replaces the tokens from an error on with a few that make a sentence of those before it. */
    private void closeAt(TokenStore tokens, int error) {
        Recognizer state = recognizer(tokens);
        for (int pos = 0; pos < error; pos++) {
            Recognizer next = state.feed(tokens.kind(pos));
            state = next == null ? state : next;
        }
        int[] closers = state.completion(Integer.MAX_VALUE);
        tokens.endAt(error);
        for (int i = 0; i < closers.length; i++) {
            tokens.insertAt(error + i, closers[i]);
        }
    }

    /** Walks a tree up to a token. The rules that are open there have failed. */
    private void tell(NodeStore nodes, int root, int error, Tracer tracer) {
        // Pairs of a node and its next capture.
        int[] path = {root, nodes.first(root)};
        int top = 2;
        int pos = 0;
        tracer.enter(ruleOf(nodes, root), 0);
        while (top > 0) {
            int node = path[top - 2];
            int capture = path[top - 1]++;
            boolean ends = capture == nodes.end(node);
            if (!ends && !nodes.isNode(capture)) {
                continue;
            }
            int child = ends ? NO_MATCH : nodes.target(capture);
            for (; pos < Math.min(error, ends ? nodes.to(node) : nodes.from(child)); pos++) {
                tracer.token(pos);
            }
            if (ends) {
                boolean failed = nodes.to(node) > error || (top == 2 && pos == error);
                tracer.exit(ruleOf(nodes, node), failed ? NO_MATCH : nodes.alternative(node), nodes.from(node), pos);
                top -= 2;
            } else if (nodes.from(child) < error) {
                tracer.enter(ruleOf(nodes, child), pos);
                path = Growth.room(path, top + 2);
                path[top++] = child;
                path[top++] = nodes.first(child);
            }
        }
    }

    private int ruleOf(NodeStore nodes, int node) {
        return schema().alternativeForms[nodes.alternative(node)].rule;
    }
}
