package dev.ichor.runtime.spi;

import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.Deferred;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs the actions of one tree. A generated subclass has a typed method for each rule and token, and these call each
 * other with a growing depth.
 *
 * <p>Past {@link #MAX_DEPTH} a method hands its node to {@link #deep}, which walks the subtree with a stack of its own.
 * Once it has the values of a node's captures, it replays the node: it calls the same generated method at exactly
 * {@code MAX_DEPTH}, so that the method of each capture comes back to {@code deep} at once, and gets the finished
 * value.
 */
// Generated code knows the type of each value that it asks for. A cast there would be unchecked too, and would warn.
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
public abstract class Evaluator {
    /** How deep the generated methods may nest. */
    protected static final int MAX_DEPTH = 64;

    static final String OUT_OF_STACK = "the actions ran out of stack; run them on a thread with a larger one";

    private static final int ROOT = -1;

    // A frame of the walk is its rule, its node, its next capture, and the index of its first value.
    private static final int FRAME = 4;

    /** The tree. */
    protected final NodeStore nodes;

    /** A walk has a copy to itself, so that deferred captures, which use the original, may run on any thread. */
    private Evaluator original = this;

    // In a copy: the finished values, of which those from next to end are being replayed.
    private @Nullable Object[] values = ValueList.NONE;
    private int next;
    private int end;

    /** The thread that is evaluating. With several it may be wrong, which only moves where an overflow is caught. */
    private @Nullable Thread running;

    /** Set under {@code recoverAndRun}. Every node is then walked, and a value may be the mark of a failure. */
    @Nullable
    Salvage salvage;

    /** Makes an evaluator for a finished store. */
    protected Evaluator(NodeStore nodes) {
        this.nodes = nodes;
    }

    /** Calls the method of a rule, and boxes its value. */
    protected abstract @Nullable Object applyRule(int rule, int node, int depth);

    /** Calls the method of a token, and boxes its value. */
    protected abstract @Nullable Object applyToken(int kind, int token, int depth);

    /** Returns a new evaluator with the same tree and actions. */
    protected abstract Evaluator copy();

    /** Returns whether no action sees a slot. */
    protected boolean isPunctuation(int slot) {
        return false;
    }

    /** Returns whether the action of an alternative evaluates its captures itself. */
    protected boolean isLazy(int alternative) {
        return false;
    }

    /** Returns the value of the root, which is a node of this rule. */
    public final <T> @Nullable T run(int rule) {
        return (T) guarded(rule, ROOT);
    }

    private @Nullable Object guarded(int rule, int capture) {
        Thread current = Thread.currentThread();
        // Only the outermost call catches: deeper ones have no stack left to word an error with.
        if (current.equals(running)) {
            return start(rule, capture);
        }
        running = current;
        try {
            return start(rule, capture);
        } catch (StackOverflowError e) {
            Span span = capture == ROOT
                    ? nodes.span(nodes.root())
                    : nodes.match(capture).span();
            throw Errors.caused(ParseError.Kind.LIMIT, span, OUT_OF_STACK, e);
        } finally {
            running = null;
        }
    }

    private @Nullable Object start(int rule, int capture) {
        if (salvage == null) {
            return capture == ROOT ? applyRule(rule, nodes.root(), 0) : value(capture, 0);
        }
        if (capture == ROOT) {
            return walker().walk(rule, nodes.root());
        }
        return Salvage.orThrow(
                nodes.isNode(capture)
                        ? walker().walk(ruleFor(capture), nodes.target(capture))
                        : salvage.leaf(this, capture));
    }

    /** Returns the value of a node that lies too deep for its method. */
    protected final <T> @Nullable T deep(int rule, int node) {
        if (next < end) {
            return (T) values[next++];
        }
        return (T) walker().walk(rule, node);
    }

    private Evaluator walker() {
        Evaluator walker = copy();
        walker.original = original;
        walker.salvage = salvage;
        return walker;
    }

    /** Returns the value of a token that lies too deep for its method. */
    protected final <T> @Nullable T deepToken(int kind, int token) {
        return (T) (next < end ? values[next++] : applyToken(kind, token, 0));
    }

    private @Nullable Object walk(int rootRule, int root) {
        int[] frames = new int[8 * FRAME];
        values = new Object[8];
        int top = enter(frames, 0, rootRule, root, 0);
        int size = 0;
        while (true) {
            int node = frames[top + 1];
            int capture = frames[top + 2];
            Object value;
            if (capture == nodes.end(node)) {
                next = frames[top + 3];
                end = size;
                size = next;
                value = salvage == null
                        ? applyRule(frames[top], node, MAX_DEPTH)
                        : salvage.node(this, frames[top], node, values, next, end);
                if (top == 0) {
                    return value;
                }
                top -= FRAME;
            } else {
                frames[top + 2] = nodes.next(capture);
                if (!hasAction(capture)) {
                    continue;
                }
                if (nodes.isNode(capture)) {
                    frames = top + 3 * FRAME > frames.length ? Arrays.copyOf(frames, 2 * frames.length) : frames;
                    top = enter(frames, top + FRAME, ruleFor(capture), nodes.target(capture), size);
                    continue;
                }
                value = salvage == null ? value(capture, 0) : salvage.leaf(this, capture);
            }
            values = size == values.length ? Arrays.copyOf(values, 2 * size) : values;
            values[size++] = value;
        }
    }

    /** Writes the frame of a node, or two if a hook put it in the place of another rule. Returns the last. */
    private int enter(int[] frames, int top, int rule, int node, int size) {
        boolean adopted = rule != rule(node);
        frames[top] = rule;
        frames[top + 1] = node;
        frames[top + 2] = adopted || isLazy(nodes.alternative(node)) ? nodes.end(node) : nodes.first(node);
        frames[top + 3] = size;
        return adopted ? enter(frames, top + FRAME, rule(node), node, size) : top;
    }

    final boolean isSeen(int capture) {
        return nodes.slot(capture) != NodeStore.NO_SLOT && !isPunctuation(nodes.slot(capture));
    }

    final boolean hasAction(int capture) {
        return isSeen(capture) && (nodes.isNode(capture) || isToken(capture));
    }

    private boolean isToken(int capture) {
        return nodes.tokens.schema().slotSorts[nodes.slot(capture)] == Schema.TOKEN_SLOT;
    }

    /** The rule whose method gives the value of a capture that holds a node. */
    private int ruleFor(int capture) {
        Schema schema = nodes.tokens.schema();
        int slot = nodes.slot(capture);
        return schema.slotSorts[slot] == Schema.RULE_SLOT ? schema.slotTargets[slot] : rule(nodes.target(capture));
    }

    /** Returns the rule of a node. */
    protected final int rule(int node) {
        return nodes.tokens.schema().alternativeForms[nodes.alternative(node)].rule;
    }

    /** Returns the value of any capture. */
    protected final <T> @Nullable T value(int capture, int depth) {
        if (nodes.isNode(capture)) {
            return (T) applyRule(ruleFor(capture), nodes.target(capture), depth);
        }
        int kind = nodes.tokens.schema().slotTargets[nodes.slot(capture)];
        return (T) (isToken(capture) ? applyToken(kind, nodes.target(capture), depth) : nodes.text(capture));
    }

    /** Returns a node's capture at an index. */
    protected final int capture(int node, int index) {
        return nodes.first(node) + index;
    }

    /** Returns the token or node of a node's capture at an index. */
    protected final int child(int node, int index) {
        return nodes.target(capture(node, index));
    }

    /** Returns how many captures a node has. */
    protected final int count(int node) {
        return nodes.count(node);
    }

    /** Returns how many captures a node has in a slot. */
    protected final int count(int node, int slot) {
        int count = 0;
        for (int capture = nodes.first(node), end = nodes.end(node); capture < end; capture++) {
            count += nodes.slot(capture) == slot ? 1 : 0;
        }
        return count;
    }

    /** Returns the first capture of a node that actions see, or -1. */
    protected final int sole(int node) {
        for (int capture = nodes.first(node); capture < nodes.end(node); capture = nodes.next(capture)) {
            if (isSeen(capture)) {
                return capture;
            }
        }
        return NodeStore.NO_MATCH;
    }

    /**
     * Returns the values of a node by name, for a form that is too large or too loose for code of its own.
     *
     * @param text whether a node that captures nothing has the implicit {@code text}
     */
    protected final Map<String, List<@Nullable Object>> gather(int node, boolean text, int depth) {
        boolean lazy = isLazy(nodes.alternative(node));
        Map<String, List<@Nullable Object>> gathered = new HashMap<>();
        for (int capture = nodes.first(node); capture < nodes.end(node); capture = nodes.next(capture)) {
            if (isSeen(capture)) {
                String name = nodes.tokens.schema().slotNames[nodes.slot(capture)];
                add(gathered, name, lazy ? defer(capture) : value(capture, depth));
            }
        }
        if (text && gathered.isEmpty()) {
            add(gathered, "text", lazy ? deferText(node) : nodes.nodeText(node));
        }
        return gathered;
    }

    private static void add(Map<String, List<@Nullable Object>> gathered, String name, @Nullable Object value) {
        List<@Nullable Object> list = gathered.getOrDefault(name, new ArrayList<>());
        list.add(value);
        gathered.put(name, list);
    }

    /** Returns the gathered value of a name, or null. */
    protected static <T> @Nullable T one(Map<String, List<@Nullable Object>> gathered, String name) {
        List<@Nullable Object> list = gathered.get(name);
        return list == null ? null : (T) list.get(0);
    }

    /** Returns the gathered values of a name. */
    protected static <T> List<T> all(Map<String, List<@Nullable Object>> gathered, String name) {
        return list(gathered.getOrDefault(name, List.of()).toArray());
    }

    /** Returns an unmodifiable list that takes over an array. */
    protected static <T> List<T> list(@Nullable Object[] items) {
        return ValueList.of(items);
    }

    /** Returns an array for the items of a list. */
    protected static @Nullable Object[] items(int size) {
        return ValueList.items(size);
    }

    /** Returns a capture for a lazy action. */
    protected final <T> Deferred<T> defer(int capture) {
        return Later.of(original, capture, false);
    }

    /** Returns a node's implicit {@code text} for a lazy action. */
    protected final <T> Deferred<T> deferText(int node) {
        return Later.of(original, node, true);
    }

    /** Returns the exception for an action that refused a node. */
    protected final ParseException refused(ActionException cause, int node) {
        return noted(refused(cause, nodes.span(node)));
    }

    /** Returns the exception for an action that refused a token. */
    protected final ParseException refusedToken(ActionException cause, int token) {
        return noted(refused(cause, nodes.tokens.span(token, token + 1)));
    }

    private ParseException noted(ParseException refusal) {
        return salvage == null ? refusal : salvage.add(refusal);
    }

    /** The span is that of the action, for an exception that brings none of its own. */
    static ParseException refused(ActionException cause, Span action) {
        Throwable[] carried = cause.getSuppressed();
        Span span = carried.length > 0
                        && carried[0] instanceof ParseException place
                        && place.error().message().equals(String.valueOf(cause.getMessage()))
                ? place.error().span()
                : action;
        return Errors.caused(ParseError.Kind.ACTION, span, String.valueOf(cause.getMessage()), cause);
    }

    /** A deferred capture, or the deferred text of a node. */
    private static final class Later<T> implements Deferred<T> {
        private final Evaluator evaluator;
        private final int address;
        private final boolean text;

        Later(Evaluator evaluator, int address, boolean text) {
            this.evaluator = evaluator;
            this.address = address;
            this.text = text;
        }

        static <T> Deferred<T> of(Evaluator evaluator, int address, boolean text) {
            return new Later<>(evaluator, address, text);
        }

        @Override
        @SuppressWarnings("NullAway") // T is nullable where an action may return null.
        public T eval() {
            return (T) (text ? evaluator.nodes.nodeText(address) : evaluator.guarded(0, address));
        }

        @Override
        public Match match() {
            NodeStore nodes = evaluator.nodes;
            return text ? nodes.implicitText(address) : nodes.match(address);
        }
    }
}
