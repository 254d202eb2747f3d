package dev.ichor.processor.vm;

import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.runtime.spi.HookCall;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The methods of a grammar's hooks, which the interpreter calls by reflection. */
public final class HookMethods {
    private final List<Hook> hooks;
    private final List<Method> methods;
    private final Optional<Object> context;

    private HookMethods(List<Hook> hooks, List<Method> methods, Optional<Object> context) {
        this.hooks = hooks;
        this.methods = methods;
        this.context = context;
    }

    /** Finds the method of each hook. The result is empty if one is missing or does not fit. */
    public static Optional<HookMethods> find(
            Grammar grammar, Optional<Object> context, ClassLoader loader, Faults faults) {
        HookLookup lookup = new HookLookup(grammar, context.map(Object::getClass), loader, faults);
        List<Method> methods = grammar.hooks().stream()
                .flatMap(hook -> lookup.find(hook).stream())
                .toList();
        return methods.size() == grammar.hooks().size()
                ? Optional.of(new HookMethods(grammar.hooks(), methods, context))
                : Optional.empty();
    }

    @Nullable
    Object call(int id, HookCall call) {
        try {
            Object result =
                    methods.get(id).invoke(null, arguments(hooks.get(id), call).toArray());
            return hooks.get(id).call().negated() ? !(Boolean) result : result;
        } catch (InvocationTargetException e) {
            throw HookMethods.<RuntimeException>unchanged(e.getTargetException());
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private List<Object> arguments(Hook hook, HookCall call) {
        List<Object> arguments = new ArrayList<>(
                switch (hook.sort()) {
                    case RULE, RULE_PREDICATE -> List.of(call.tokens(), call.position());
                    case TOKEN -> List.of(call.text(), call.position());
                    case REFINER -> List.of(call.token(), call.tokens());
                    case TOKEN_PREDICATE -> List.of(call.text(), call.tokenStart(), call.position());
                });
        context.ifPresent(arguments::add);
        for (int i = 0; i < hook.dependencies().size(); i++) {
            arguments.add(hook.sort() == Hook.Sort.RULE ? call.ruleMatcher(i) : call.textMatcher(i));
        }
        for (int i = 0; i < hook.builds().size(); i++) {
            arguments.add(call.builder(i));
        }
        arguments.addAll(hook.call().arguments());
        return arguments;
    }

    /** Throws what a direct call would have thrown. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> RuntimeException unchanged(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
