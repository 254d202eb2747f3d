package dev.ichor.processor.emit.onepass;

import com.palantir.javapoet.CodeBlock;
import dev.ichor.processor.emit.write.Constants;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Shape.Multiplicity;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.peg.PlannedAlternative;
import dev.ichor.processor.types.model.Action.Parameter;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.model.Stored;
import dev.ichor.processor.types.model.TypedRule.Call;
import dev.ichor.processor.types.model.TypedRule.Input;
import dev.ichor.processor.types.model.TypedRule.PassThrough;
import dev.ichor.processor.types.model.TypedRule.Route;
import dev.ichor.processor.types.model.TypedRule.TypedForm;
import dev.ichor.processor.types.model.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What one alternative writes to the log.
 *
 * @param under for each slot whose value is used, the expression for the slot that it is logged under
 * @param step its step. A pass-through that needs no action has none: its value stands for it
 * @param routes if the step depends on what was captured, the step for each slot. {@link #ROUTE} then holds it, and
 *     {@code step} is any of them
 */
record Logging(Map<Integer, String> under, Optional<Step> step, Map<Integer, Step> routes) {
    static final String ROUTE = "route";

    static Logging of(PlannedAlternative planned, TypedForm form, Steps steps, Constants constants) {
        // The form's copy also has the text if it captures only punctuation.
        Alternative alternative = form.alternatives().stream()
                .filter(each -> each.id() == planned.alternative().id())
                .findFirst()
                .orElseThrow();
        boolean text = alternative.textSlot() != Slot.NONE;
        Stored stored = text ? new Stored(List.of(), true) : Stored.of(alternative.body());
        Optional<Integer> operand = planned.isExtension() ? Optional.of(planned.operandSlot()) : Optional.empty();
        return form instanceof Call call
                ? of(call, operand, stored, text, steps, constants)
                : of((PassThrough) form, operand, stored, text, steps, constants);
    }

    private static Logging of(
            PassThrough form,
            Optional<Integer> operand,
            Stored stored,
            boolean text,
            Steps steps,
            Constants constants) {
        List<Route> routes = form.routes().stream()
                .filter(route -> text
                        ? route.value().slot() == Value.IMPLICIT
                        : stored.slots().contains(route.value().slot()))
                .toList();
        boolean direct =
                !text && routes.stream().allMatch(route -> route.action().isEmpty());
        Map<Integer, String> under = new HashMap<>();
        Map<Integer, Step> routeSteps = new TreeMap<>();
        for (Route route : routes) {
            int slot = route.value().slot();
            if (!text) {
                under.put(slot, direct ? "slot" : constants.slot(slot));
            }
            if (!direct) {
                routeSteps.put(slot, step(route, operand.map(constants::slot), text, steps));
            }
        }
        Optional<Step> any = routeSteps.values().stream().findFirst();
        return new Logging(under, any, routeSteps.size() > 1 ? routeSteps : Map.of());
    }

    private static Step step(Route route, Optional<String> operand, boolean text, Steps steps) {
        int slot = route.value().slot();
        if (route.action().isEmpty()) {
            return text ? steps.text() : steps.same(slot);
        }
        Step.Children children = text ? Step.Fixed.NONE : new Step.Fixed(List.of(slot));
        List<CodeBlock> arguments = route.type() == JavaType.Primitive.VOID
                ? List.of()
                : List.of(text ? CodeBlock.of("text(entry)") : variable(0));
        return steps.call(route.action().get(), children, operand, arguments);
    }

    private static Logging of(
            Call form, Optional<Integer> operand, Stored stored, boolean text, Steps steps, Constants constants) {
        // All the slots of one name are logged under the first.
        Map<Integer, String> under = new HashMap<>();
        for (Input input : form.inputs()) {
            List<Integer> own = input.values().stream()
                    .map(Value::slot)
                    .filter(stored.slots()::contains)
                    .toList();
            own.forEach(slot -> under.put(slot, constants.slot(own.get(0))));
        }
        List<Integer> logged =
                stored.slots().stream().filter(under::containsKey).toList();
        Step.Children children = children(form, logged, stored.fixed(), under, operand.isPresent());
        List<String> order = logged.stream().map(under::get).toList();
        Map<Parameter, CodeBlock> arguments = new HashMap<>();
        for (Input input : form.inputs()) {
            input.parameter()
                    .ifPresent(parameter -> arguments.put(
                            parameter,
                            text && input.values().stream().anyMatch(value -> value.slot() == Value.IMPLICIT)
                                    ? implicitText(parameter)
                                    : argument(parameter, slotOf(input, under), order, children)));
        }
        Step step = steps.call(
                form.action(),
                children,
                operand.map(under::get),
                form.action().parameters().stream().map(arguments::get).toList());
        return new Logging(under, Optional.of(step), Map.of());
    }

    private static Step.Children children(
            Call form, List<Integer> logged, boolean fixed, Map<Integer, String> under, boolean hasOperand) {
        boolean hasList = form.inputs().stream()
                .filter(input -> slotOf(input, under).isPresent())
                .flatMap(input -> input.parameter().stream())
                .anyMatch(parameter -> parameter.multiplicity() == Multiplicity.LIST);
        if (logged.isEmpty() || (fixed && !hasList)) {
            return new Step.Fixed(logged);
        }
        boolean alone = logged.stream().map(under::get).distinct().count() == 1;
        return hasList && alone && !hasOperand ? new Step.Listed(logged) : new Step.Mixed();
    }

    private static CodeBlock variable(int index) {
        return CodeBlock.of("as($L)", Step.Fixed.variable(index));
    }

    private static Optional<String> slotOf(Input input, Map<Integer, String> under) {
        return input.values().stream()
                .flatMap(value -> Optional.ofNullable(under.get(value.slot())).stream())
                .findFirst();
    }

    private static CodeBlock implicitText(Parameter parameter) {
        return switch (parameter.multiplicity()) {
            case REQUIRED -> CodeBlock.of("text(entry)");
            case OPTIONAL -> CodeBlock.of("$T.of(text(entry))", Optional.class);
            case LIST -> CodeBlock.of("$T.of(text(entry))", List.class);
        };
    }

    /** @param order the slots that the children are logged under, if they are fixed */
    private static CodeBlock argument(
            Parameter parameter, Optional<String> slot, List<String> order, Step.Children children) {
        boolean isList = parameter.multiplicity() == Multiplicity.LIST;
        if (slot.isEmpty()) {
            return isList ? CodeBlock.of("none()") : CodeBlock.of("$T.empty()", Optional.class);
        } else if (isList) {
            return children instanceof Step.Listed ? CodeBlock.of("list(items)") : CodeBlock.of("all($L)", slot.get());
        }
        CodeBlock value = children instanceof Step.Fixed
                ? variable(order.indexOf(slot.get()))
                : CodeBlock.of("one($L)", slot.get());
        return parameter.multiplicity() == Multiplicity.REQUIRED
                ? value
                : CodeBlock.of("$T.ofNullable($L)", Optional.class, value);
    }
}
