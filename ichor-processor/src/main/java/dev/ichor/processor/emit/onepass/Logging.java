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

/**
 * What one alternative writes to the log.
 *
 * @param under for each slot whose value is used, the expression for the slot that it is logged under
 * @param step the step that ends it. A pass-through that needs no action has none: its value stands for it
 * @param routes if the step depends on what was captured, the step for each slot. {@link #ROUTE} then holds it
 */
record Logging(Map<Integer, String> under, Optional<String> step, Map<Integer, String> routes) {
    static final String ROUTE = "route";

    static Logging of(PlannedAlternative planned, TypedForm form, Steps steps, Constants constants) {
        // The form's copy also has the text if it captures only punctuation.
        Alternative alternative = form.alternatives().stream()
                .filter(each -> each.id() == planned.alternative().id())
                .findFirst()
                .orElseThrow();
        boolean text = alternative.textSlot() != Slot.NONE;
        Stored stored = text ? new Stored(List.of(), true) : Stored.of(alternative.body());
        return form instanceof Call call
                ? of(call, planned, stored, text, steps, constants)
                : of((PassThrough) form, stored, text, steps, constants);
    }

    private static Logging of(PassThrough form, Stored stored, boolean text, Steps steps, Constants constants) {
        List<Route> routes = form.routes().stream()
                .filter(route -> text
                        ? route.value().slot() == Value.IMPLICIT
                        : stored.slots().contains(route.value().slot()))
                .toList();
        boolean direct =
                !text && routes.stream().allMatch(route -> route.action().isEmpty());
        Map<Integer, String> under = new HashMap<>();
        Map<Integer, String> routeSteps = new HashMap<>();
        for (Route route : routes) {
            int slot = route.value().slot();
            if (!text) {
                under.put(slot, direct ? "slot" : constants.slot(slot));
            }
            if (!direct) {
                routeSteps.put(slot, step(route, text, steps));
            }
        }
        return routeSteps.size() > 1
                ? new Logging(under, Optional.of(ROUTE), routeSteps)
                : new Logging(under, routeSteps.values().stream().findFirst(), Map.of());
    }

    private static String step(Route route, boolean text, Steps steps) {
        List<CodeBlock> arguments =
                route.type() == JavaType.Primitive.VOID ? List.of() : List.of(CodeBlock.of(text ? "text()" : "at(0)"));
        return route.action()
                .map(action -> steps.call(action, List.of(), arguments))
                .orElseGet(text ? steps::text : steps::same);
    }

    private static Logging of(
            Call form, PlannedAlternative planned, Stored stored, boolean text, Steps steps, Constants constants) {
        // All the slots of one name are logged under the first.
        Map<Integer, String> under = new HashMap<>();
        for (Input input : form.inputs()) {
            List<Integer> own = input.values().stream()
                    .map(Value::slot)
                    .filter(stored.slots()::contains)
                    .toList();
            own.forEach(slot -> under.put(slot, constants.slot(own.get(0))));
        }
        List<String> logged = stored.slots().stream()
                .filter(under::containsKey)
                .map(under::get)
                .toList();
        Map<Parameter, CodeBlock> arguments = new HashMap<>();
        for (Input input : form.inputs()) {
            input.parameter()
                    .ifPresent(parameter -> arguments.put(
                            parameter,
                            text && input.values().stream().anyMatch(value -> value.slot() == Value.IMPLICIT)
                                    ? implicitText(parameter)
                                    : argument(parameter, slotOf(input, under), logged, stored.fixed())));
        }
        List<CodeBlock> before = planned.isExtension()
                ? List.of(CodeBlock.of("operand($L)", under.get(planned.operandSlot())))
                : List.of();
        String step = steps.call(
                form.action(),
                before,
                form.action().parameters().stream().map(arguments::get).toList());
        return new Logging(under, Optional.of(step), Map.of());
    }

    private static Optional<String> slotOf(Input input, Map<Integer, String> under) {
        return input.values().stream()
                .flatMap(value -> Optional.ofNullable(under.get(value.slot())).stream())
                .findFirst();
    }

    private static CodeBlock implicitText(Parameter parameter) {
        return switch (parameter.multiplicity()) {
            case REQUIRED -> CodeBlock.of("text()");
            case OPTIONAL -> CodeBlock.of("$T.of(text())", Optional.class);
            case LIST -> CodeBlock.of("$T.of(text())", List.class);
        };
    }

    /** @param logged the slots of the values on the stack: in their order if that is fixed, else each once or more */
    private static CodeBlock argument(Parameter parameter, Optional<String> slot, List<String> logged, boolean fixed) {
        boolean isList = parameter.multiplicity() == Multiplicity.LIST;
        if (slot.isEmpty()) {
            return isList ? CodeBlock.of("none()") : CodeBlock.of("$T.empty()", Optional.class);
        } else if (isList) {
            return logged.stream().allMatch(slot.get()::equals)
                    ? CodeBlock.of("all()")
                    : CodeBlock.of("all($L)", slot.get());
        }
        CodeBlock value =
                fixed ? CodeBlock.of("at($L)", logged.indexOf(slot.get())) : CodeBlock.of("one($L)", slot.get());
        return parameter.multiplicity() == Multiplicity.REQUIRED
                ? value
                : CodeBlock.of("$T.ofNullable($L)", Optional.class, value);
    }
}
