package dev.ichor.runtime.spi;

import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Recovered;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates what it can of a repaired tree. The {@link Evaluator} walks the whole tree with its own stack, and asks this
 * for each token and node. A node whose captures all have values gets its value as usual. For one that lost only
 * optional captures or items of lists, the generated subclass calls the action with those that are left.
 */
// Generated code knows the type of each value that it asks for.
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
public abstract class Salvage {
    /** What generated code returns where there can be no value. */
    protected static final Object NO_VALUE = new Object();

    /** The tree. */
    protected final NodeStore nodes;

    private final Tree tree;

    /** Each error once, though a loop may evaluate a deferred capture many times. Guarded by this. */
    private final Map<Key, ParseError> errors = new LinkedHashMap<>();

    private record Key(int start, int end, String message) {
        Key(ParseError error) {
            this(error.span().start(), error.span().end(), error.message());
        }
    }

    /** Stands in the place of a value. */
    private record Failed(ParseError error) {}

    private record Result<T>(Optional<T> value, List<ParseError> errors, Tree tree) implements Recovered<T> {}

    /** The values that are left to a node, by the names of their captures. */
    public static final class Kept {
        private final Map<String, List<@Nullable Object>> values = new HashMap<>();

        private Kept() {}

        /** Returns the value of a required capture. */
        public <T> @Nullable T one(String name) {
            return Evaluator.one(values, name);
        }

        /** Returns the value of an optional capture. */
        public <T> Optional<T> optional(String name) {
            return Optional.ofNullable(one(name));
        }

        /** Returns the values of a list. */
        public <T> List<T> all(String name) {
            return Evaluator.all(values, name);
        }
    }

    /** Starts on what {@code recover} returned. */
    protected Salvage(Tree tree) {
        this.tree = tree;
        this.nodes = ((TreeView) tree).store;
        tree.errors().forEach(error -> errors.put(new Key(error), error));
    }

    /** Returns a new evaluator of the tree. */
    protected abstract Evaluator evaluator();

    /** Returns the value of a token that recovery inserted. */
    protected Object missing(int kind, int token) {
        return NO_VALUE;
    }

    /** Calls the action of a node that can do without some of its captures. */
    protected @Nullable Object partial(int alternative, int node, Kept kept) {
        return NO_VALUE;
    }

    /** Evaluates the root, which is a node of this rule. */
    public final <T> Recovered<T> run(int rule) {
        Evaluator evaluator = evaluator();
        evaluator.salvage = this;
        Object value = evaluator.run(rule);
        return new Result<>(
                value instanceof Failed ? Optional.empty() : Optional.ofNullable((T) value), byPlace(), tree);
    }

    private synchronized List<ParseError> byPlace() {
        List<ParseError> all = new ArrayList<>(tree.errors());
        errors.values().stream()
                .filter(error -> error.kind() == ParseError.Kind.ACTION)
                .forEach(all::add);
        all.sort(Comparator.comparingInt(error -> error.span().start()));
        return List.copyOf(all);
    }

    /** Notes the error of an action, and returns an exception with the one object that stands for it. */
    synchronized ParseException add(ParseException refusal) {
        ParseError known = errors.putIfAbsent(new Key(refusal.error()), refusal.error());
        return known == null ? refusal : new ParseException(known);
    }

    /** An action may run another parser, whose exception is none of ours. */
    @SuppressWarnings("ReferenceEquality")
    private synchronized Failed failed(ParseException e) {
        if (errors.get(new Key(e.error())) != e.error()) {
            throw e;
        }
        return new Failed(e.error());
    }

    /** The value of a deferred capture, which has no way to fail but to throw. */
    static @Nullable Object orThrow(@Nullable Object value) {
        if (value instanceof Failed failed) {
            throw new ParseException(failed.error);
        }
        return value;
    }

    /** The value of a capture that holds no node. */
    @Nullable
    Object leaf(Evaluator evaluator, int capture) {
        int token = nodes.target(capture);
        if (nodes.sort(capture) == NodeStore.TOKEN && nodes.tokens.isInserted(token)) {
            Object value = missing(nodes.tokens.schema().slotTargets[nodes.slot(capture)], token);
            return value == NO_VALUE ? new Failed(errorAt(nodes.tokens.span(token, token + 1))) : value;
        }
        try {
            return evaluator.value(capture, 0);
        } catch (ParseException e) {
            return failed(e);
        }
    }

    /** The error that a token was inserted for: the first that is not before it, or else the last. */
    private ParseError errorAt(Span inserted) {
        List<ParseError> all = tree.errors();
        int low = 0;
        int high = all.size() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (all.get(middle).span().start() < inserted.start()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return all.get(low);
    }

    /** The value of a node, given those of its captures that have actions. */
    @Nullable
    Object node(Evaluator evaluator, int rule, int node, @Nullable Object[] values, int first, int end) {
        int lost = first;
        while (lost < end && !(values[lost] instanceof Failed)) {
            lost++;
        }
        try {
            if (lost == end) {
                return evaluator.applyRule(rule, node, Evaluator.MAX_DEPTH);
            }
            Kept kept = rule == evaluator.rule(node) ? kept(evaluator, node, values, first) : null;
            Object value = kept == null ? NO_VALUE : partial(nodes.alternative(node), node, kept);
            return value == NO_VALUE ? values[lost] : value;
        } catch (ActionException e) {
            return failed(evaluator.refused(e, node));
        } catch (ParseException e) {
            return failed(e);
        }
    }

    /** Null if a required capture has failed. */
    private @Nullable Kept kept(Evaluator evaluator, int node, @Nullable Object[] values, int first) {
        Schema schema = nodes.tokens.schema();
        Schema.Form form = schema.alternativeForms[nodes.alternative(node)];
        Kept kept = new Kept();
        int next = first;
        for (int capture = nodes.first(node); capture < nodes.end(node); capture = nodes.next(capture)) {
            if (evaluator.isSeen(capture)) {
                String name = schema.slotNames[nodes.slot(capture)];
                Object value = evaluator.hasAction(capture) ? values[next++] : nodes.text(capture);
                if (!(value instanceof Failed)) {
                    kept.values.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
                } else if (form.multiplicities[Arrays.asList(form.names).indexOf(name)] == Schema.REQUIRED) {
                    return null;
                }
            }
        }
        return kept;
    }
}
