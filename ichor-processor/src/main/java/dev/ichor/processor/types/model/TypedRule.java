package dev.ichor.processor.types.model;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Rule;
import java.util.List;
import java.util.Optional;

/**
 * How the nodes of a rule get their values.
 *
 * @param built whether a hook may build its nodes, whose captures then need not follow any alternative
 * @param adoptions for a rule whose own hook builds nodes that capture it: how each node that the hook may return
 *     becomes a value of this rule
 */
public record TypedRule(Rule rule, JavaType type, List<TypedForm> forms, boolean built, List<Route> adoptions) {

    /**
     * How the nodes of a form get their values.
     *
     * <p>Each alternative's {@link Alternative#textSlot()} is as actions see it: it also has one if it captures only
     * punctuation.
     */
    public sealed interface TypedForm {
        List<Alternative> alternatives();
    }

    /** All the captures are evaluated, or deferred, and go to one action. */
    public record Call(List<Alternative> alternatives, Action action, List<Input> inputs, boolean lazy)
            implements TypedForm {}

    /** The node has exactly one capture, and each value has its own route. */
    public record PassThrough(List<Alternative> alternatives, List<Route> routes) implements TypedForm {}

    /**
     * The values under one capture name.
     *
     * @param parameter empty if they are void
     */
    public record Input(List<Value> values, Optional<Action.Parameter> parameter) {}

    /**
     * The way from a value to its rule's.
     *
     * @param action empty if it passes as it is; without a parameter if the value is void
     */
    public record Route(Value value, JavaType type, Optional<Action> action) {}
}
