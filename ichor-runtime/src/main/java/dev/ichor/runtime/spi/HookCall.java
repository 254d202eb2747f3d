package dev.ichor.runtime.spi;

import dev.ichor.runtime.Node;
import dev.ichor.runtime.NodeBuilder;
import dev.ichor.runtime.RuleMatcher;
import dev.ichor.runtime.Text;
import dev.ichor.runtime.TextMatcher;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import org.jspecify.annotations.Nullable;

/** One call of a hook: the arguments that its method may take, which work only until it returns. */
public abstract class HookCall {
    /** What the runtime's share of calling a hook, or of a hook's calling it, costs. */
    private static final int STEPS_PER_CALL = 4;

    /** The stream that a rule hook reads, or that a token hook or a refiner adds to. */
    final TokenStore tokens;

    final Schema schema;
    final int hook;

    /** An offset for a token hook, and otherwise a token. */
    final int position;

    private boolean running;

    HookCall(TokenStore tokens, int hook, int position) {
        this.tokens = tokens;
        this.schema = tokens.schema();
        this.hook = hook;
        this.position = position;
    }

    /** Returns the token at which a rule hook starts, or the offset at which a token hook does. */
    public final int position() {
        return position;
    }

    /** Returns where the match that a lexer's predicate is asked about began. */
    public int tokenStart() {
        return position;
    }

    /** Returns the input. */
    public final String text() {
        return tokens.text;
    }

    /** Returns the token that a refiner is asked about. */
    public final Token token() {
        return tokens.token(position, tokens.kind(position));
    }

    /** Returns the stream for a rule hook, or for a refiner the part before its token. */
    public Tokens tokens() {
        return new TokensView(tokens, position);
    }

    /** Returns the matcher of a rule hook's dependency with this index. */
    public final RuleMatcher ruleMatcher(int index) {
        return new Handle(index);
    }

    /** Returns the matcher of a token hook's dependency with this index. */
    public final TextMatcher textMatcher(int index) {
        return new Handle(index);
    }

    /** Returns the builder of the rule with this index in {@code builds}. */
    public final NodeBuilder builder(int index) {
        return new Handle(index);
    }

    /** The store that holds what the hook matches and builds. */
    abstract NodeStore nodes();

    /** Matches a dependency into that store. */
    abstract int match(int rule, int from);

    /** Notes that the hook wants to go to a position, and returns at least that, or else the greatest that there is. */
    abstract int last(int wanted);

    /** Calls the hook's method. The offset is where it is said to have run out of stack. */
    final @Nullable Object invoke(int offset) {
        Budget budget = tokens.budget;
        budget.spend(STEPS_PER_CALL, offset);
        boolean outermost = budget.hookOffset < 0;
        budget.hookOffset = offset;
        running = true;
        try {
            return tokens.parser.hook(hook, this);
        } catch (StackOverflowError e) {
            // Further in, there may be no room to make the error, or to initialise its classes.
            if (outermost) {
                throw budget.outOfStack(budget.hookOffset);
            }
            throw e;
        } finally {
            running = false;
            if (outermost) {
                budget.hookOffset = -1;
            }
        }
    }

    /** Checks that the hook is running, and may speak of this range. */
    final void check(int from, int to) {
        if (!running) {
            throw misuse("used a matcher or a builder after it had returned");
        } else if (from < position || to < from) {
            throw misuse("went backwards, from " + Math.max(from, position) + " to " + Math.min(from, to));
        } else if (to > last(to)) {
            throw misuse("went to " + to + ", past the end of the input at " + last(to));
        }
        tokens.budget.spend(STEPS_PER_CALL, tokens.budget.hookOffset);
    }

    /** Checks that the hook may return a node. */
    final NodeView returned(Object result) {
        if (result instanceof NodeView node
                && node.nodes() == nodes()
                && (nodes().isScanned()
                        ? Schema.has(schema.hookBuilds[hook], node.form().rule)
                        : schema.mayReturn(hook, node.form().rule))) {
            return node;
        }
        throw misuse("returned " + describe(result) + ", which is not from its "
                + (nodes().isScanned() ? "builders" : "matchers or builders"));
    }

    final IllegalStateException misuse(String what) {
        return new IllegalStateException("the hook " + schema.hookNames[hook] + " " + what);
    }

    static String describe(Object match) {
        if (match instanceof Node node) {
            return "a node of " + node.rule();
        }
        return match instanceof Token token ? "a token of the kind " + token.kind() : "text";
    }

    /** A matcher or a builder, known by its index among those of the hook. */
    private final class Handle implements RuleMatcher, TextMatcher, NodeBuilder {
        private final int index;

        Handle(int index) {
            this.index = index;
        }

        @Override
        public @Nullable Node match(int from) {
            check(from, from);
            int node = HookCall.this.match(schema.hookDependencies[hook][index], from);
            return node == NodeStore.NO_MATCH ? null : new NodeView(nodes(), node);
        }

        @Override
        public Draft node(int from, int to) {
            check(from, to);
            return new NodeDraft(HookCall.this, index, from, to);
        }

        @Override
        public Text text(int from, int to) {
            check(from, to);
            TokenStore store = nodes().tokens;
            int first = nodes().isScanned() ? store.addMarker(from, to) : from;
            return new TextView(store, first, nodes().isScanned() ? first + 1 : to);
        }
    }
}
