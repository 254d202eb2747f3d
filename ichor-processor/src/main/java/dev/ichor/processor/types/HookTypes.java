package dev.ichor.processor.types;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Shape.Multiplicity;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.model.TypedRule;
import dev.ichor.processor.types.model.TypedRule.Route;
import dev.ichor.processor.types.model.TypedRule.TypedForm;
import dev.ichor.processor.types.model.Value;
import dev.ichor.processor.types.names.Bindings;
import dev.ichor.processor.types.names.JavaNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What only hooks need: values for nodes that stand in for the hook's own rule, and for tokens that are nodes. */
final class HookTypes {
    private final Grammar grammar;
    private final Forms forms;
    private final RuleTypes types;
    private final Subtyping subtyping;
    private final Faults faults;

    HookTypes(Grammar grammar, Bindings bindings, Forms forms, RuleTypes types, Subtyping subtyping, Faults faults) {
        this.grammar = grammar;
        this.forms = forms;
        this.types = types;
        this.subtyping = subtyping;
        this.faults = faults;
        for (Hook hook : grammar.hooks()) {
            if (hook.scansNode()) {
                bindings.of(grammar.token(hook.owner())).ifPresent(method -> checkNodeToken(hook, method));
            }
        }
    }

    private void checkNodeToken(Hook hook, Declarations.Method method) {
        for (int built : hook.builds()) {
            Rule rule = grammar.rule(built);
            if (!subtyping.isSubtype(types.of(rule), method.type())) {
                faults.add(
                        Code.TYPE_MISMATCH,
                        method.place(),
                        "this token's value is that of the node which its hook builds, and \"" + rule.name()
                                + "\" has the type "
                                + types.of(rule) + "; remove " + method.name() + "(), and declare "
                                + JavaNames.member(rule.name())
                                + "() in its place");
            }
        }
    }

    /** See {@link TypedRule#adoptions()}. */
    List<Route> adoptions(Rule rule, List<TypedForm> typed) {
        Map<Integer, Route> routes = new LinkedHashMap<>();
        for (int i = 0; i < typed.size(); i++) {
            TypedForm form = typed.get(i);
            forms.of(rule)
                    .get(i)
                    .values()
                    .filter(value -> value.hooked() && value.target() != rule.id() && isAdopted(value, rule))
                    .forEach(value -> routes.computeIfAbsent(value.target(), unused -> route(rule, form, value)));
        }
        return List.copyOf(routes.values());
    }

    private boolean isAdopted(Value value, Rule rule) {
        Slot slot = grammar.slot(value.slot());
        return slot.sort() == Slot.Sort.HOOK
                && grammar.hook(slot.target()).builds().stream()
                        .flatMap(built -> forms.of(grammar.rule(built)).stream())
                        .flatMap(Forms.View::values)
                        .anyMatch(held -> held.sort() == Value.Sort.RULE && held.target() == rule.id());
    }

    /** The value goes the way that it would go if the hook had returned it. */
    private Route route(Rule rule, TypedForm form, Value value) {
        if (form instanceof TypedRule.PassThrough passThrough) {
            return passThrough.routes().stream()
                    .filter(route -> route.value().equals(value))
                    .findFirst()
                    .orElseThrow();
        }
        TypedRule.Call call = (TypedRule.Call) form;
        JavaType type = types.of(value);
        boolean alone = call.inputs().size() == 1
                && !call.lazy()
                && call.action().parameters().stream().allMatch(each -> each.multiplicity() == Multiplicity.REQUIRED);
        if (!alone && !subtyping.isSubtype(type, types.of(rule))) {
            Hook hook = grammar.hook(grammar.slot(value.slot()).target());
            faults.add(
                    Code.TYPE_MISMATCH,
                    hook.place(),
                    "this hook may put a \"" + grammar.rule(value.target()).name() + "\" (" + type + ") where a \""
                            + rule.name()
                            + "\" (" + types.of(rule)
                            + ") belongs; give the hook a rule of its own, and capture that rule in the"
                            + " nodes that it builds");
        }
        return new Route(value, type, alone ? Optional.of(call.action()) : Optional.empty());
    }
}
