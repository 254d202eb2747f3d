package dev.ichor.processor.emit.typed;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.ichor.processor.emit.typed.Values.At;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.emit.write.Dispatch.Arm;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.model.Stored;
import dev.ichor.processor.types.model.TypedRule;
import dev.ichor.processor.types.model.TypedRule.Call;
import dev.ichor.processor.types.model.TypedRule.PassThrough;
import dev.ichor.processor.types.model.TypedRule.Route;
import dev.ichor.processor.types.model.TypedRule.TypedForm;
import dev.ichor.processor.types.model.Value;
import dev.ichor.processor.types.names.JavaNames;
import dev.ichor.runtime.ActionException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the method that gives the value of a rule's node, and the methods that only it calls. */
final class RuleEvaluator {
    private static final int MOST_SPELLED = 8;

    /** Alternatives of one form that agree in this share their code. */
    private record Layout(Stored stored, boolean text) {}

    private final TypedRule rule;
    private final Values values;
    private final String name;
    private final TypeName result;
    private final List<MethodSpec> helpers = new ArrayList<>();

    RuleEvaluator(TypedRule rule, Values values) {
        this.rule = rule;
        this.values = values;
        this.name = values.ruleMethod(rule.rule().id());
        this.result = TypeNames.of(rule.type());
    }

    List<MethodSpec> emit() {
        Dispatch dispatch = dispatch(name, "nodes.alternative(node)").spelling(values.constants::alternative);
        CodeBlock body = body(dispatch);
        String id = values.constants.rule(rule.rule().id());
        MethodSpec.Builder method = dispatch.head(name)
                .addModifiers(Modifier.PRIVATE)
                .addCode(EvaluatorEmitter.prologue(rule.type(), CodeBlock.of("deep($L, node)", id)))
                .beginControlFlow("try");
        if (rule.adoptions().isEmpty()) {
            method.addCode(body);
        } else {
            method.beginControlFlow("if (rule(node) != $L)", id)
                    .addCode(dispatch.statements(adoption()))
                    .nextControlFlow("else")
                    .addCode(body)
                    .endControlFlow();
        }
        method.nextControlFlow("catch ($T e)", ActionException.class)
                .addStatement("throw refused(e, node)")
                .endControlFlow();
        List<MethodSpec> methods = dispatch.withParts(method.build());
        methods.addAll(helpers);
        return methods;
    }

    private CodeBlock body(Dispatch dispatch) {
        for (TypedForm form : rule.forms()) {
            Map<Layout, List<Alternative>> groups = layouts(form);
            Function<Layout, Arm> arms;
            if (form instanceof Call call) {
                CallCode code = new CallCode(call, values);
                Function<Layout, CodeBlock> bodies = layout -> code.body(layout.stored(), layout.text(), rule.built());
                if (rule.forms().size() == 1 && groups.size() == 1) {
                    return bodies.apply(groups.keySet().iterator().next());
                }
                String role = form.alternatives()
                        .get(0)
                        .label()
                        .map(JavaNames::upperCamel)
                        .orElse("Other");
                arms = layout -> helper(dispatch.head(newMethod(role)), bodies.apply(layout));
            } else {
                Map<Integer, List<Route>> routes = ((PassThrough) form)
                        .routes().stream()
                                .collect(Collectors.groupingBy(
                                        route -> route.value().slot()));
                arms = layout -> passThrough(layout, routes);
            }
            groups.forEach((layout, alternatives) -> dispatch.add(
                    alternatives.stream().map(Alternative::id).toList(),
                    arms.apply(layout).explained(spell(alternatives))));
        }
        return dispatch.code();
    }

    private Map<Layout, List<Alternative>> layouts(TypedForm form) {
        Map<Layout, List<Alternative>> groups = new LinkedHashMap<>();
        if (rule.built()) {
            // A hook may give a node any of its form's captures, in any order.
            Set<Integer> slots = new LinkedHashSet<>();
            form.alternatives()
                    .forEach(alternative ->
                            slots.addAll(Stored.of(alternative.body()).slots()));
            for (Alternative alternative : form.alternatives()) {
                groups.computeIfAbsent(
                                new Layout(Stored.loose(slots), hasText(alternative)), unused -> new ArrayList<>())
                        .add(alternative);
            }
            return groups;
        }
        for (Alternative alternative : form.alternatives()) {
            boolean text = hasText(alternative);
            Stored stored = text ? new Stored(List.of(), true) : Stored.of(alternative.body());
            groups.computeIfAbsent(new Layout(stored, text), unused -> new ArrayList<>())
                    .add(alternative);
        }
        return groups;
    }

    private static boolean hasText(Alternative alternative) {
        return alternative.textSlot() != Slot.NONE;
    }

    /** A comment for the alternatives that have no label to tell them by. */
    private static String spell(List<Alternative> alternatives) {
        return alternatives.stream()
                .filter(alternative -> alternative.label().isEmpty())
                .limit(MOST_SPELLED)
                .map(Alternative::spelling)
                .collect(Collectors.joining(" | "));
    }

    private Arm passThrough(Layout layout, Map<Integer, List<Route>> routes) {
        List<Integer> slots = layout.stored().slots();
        List<Integer> seen = slots.stream().filter(routes::containsKey).toList();
        List<Route> text = routes.getOrDefault(Value.IMPLICIT, List.of());
        if (seen.isEmpty()) {
            return route(text, At.CURSOR);
        }
        if (layout.stored().fixed()) {
            return route(Objects.requireNonNull(routes.get(seen.get(0))), At.index(slots.indexOf(seen.get(0))));
        }
        boolean mayBeText = rule.built() && !text.isEmpty();
        Dispatch bySlot = dispatch(
                        newMethod("Capture"),
                        mayBeText ? "capture < 0 ? -1 : nodes.slot(capture)" : "nodes.slot(capture)")
                .parameter(int.class, "capture")
                .spelling(values.constants::slot);
        seen.forEach(slot -> bySlot.add(List.of(slot), route(Objects.requireNonNull(routes.get(slot)), At.CURSOR)));
        if (mayBeText) {
            bySlot.otherwise(route(text, At.CURSOR));
        }
        return helper(bySlot, mayBeText || seen.size() < slots.size() ? ", sole(node)" : ", nodes.first(node)");
    }

    /** The routes of one slot, of which only a hook's has several. */
    private Arm route(List<Route> routes, At at) {
        if (routes.size() == 1) {
            return along(
                    routes.get(0),
                    values.of(routes.get(0).value(), routes.get(0).type(), at));
        }
        Dispatch byRule = dispatch(newMethod("Result"), "rule(result)")
                .spelling(values.constants::rule)
                .parameter(int.class, "result");
        routes.forEach(route -> byRule.add(List.of(route.value().target()), fromNode(route, "result")));
        return helper(byRule, ", " + at.target());
    }

    private Arm adoption() {
        Dispatch byRule = dispatch(newMethod("Adopted"), "rule(node)").spelling(values.constants::rule);
        rule.adoptions().forEach(route -> byRule.add(List.of(route.value().target()), fromNode(route, "node")));
        return helper(byRule, "").explained("A hook put a node of another rule in this one's place.");
    }

    private Arm fromNode(Route route, String node) {
        return along(
                route,
                CodeBlock.of(
                        "$N($L, depth + 1)", values.ruleMethod(route.value().target()), node));
    }

    private Arm along(Route route, CodeBlock value) {
        return route.action()
                .map(action -> route.type() == JavaType.Primitive.VOID
                        ? Arm.after(value, values.call(action, List.of()))
                        : Arm.of(values.call(action, List.of(value))))
                .orElseGet(() -> Arm.of(value));
    }

    private Arm helper(MethodSpec.Builder head, CodeBlock body) {
        MethodSpec method = head.addModifiers(Modifier.PRIVATE).addCode(body).build();
        helpers.add(method);
        return Arm.of(CodeBlock.of("$N(node, depth)", method));
    }

    private Arm helper(Dispatch dispatch, String moreArguments) {
        List<MethodSpec> methods = dispatch.hidden();
        helpers.addAll(methods);
        return Arm.of(CodeBlock.of("$N(node, depth$L)", methods.get(0), moreArguments));
    }

    private String newMethod(String role) {
        return values.newMethod(rule.rule(), role);
    }

    private Dispatch dispatch(String method, String selector) {
        return new Dispatch(method, result, selector)
                .parameter(int.class, "node")
                .parameter(int.class, "depth");
    }
}
