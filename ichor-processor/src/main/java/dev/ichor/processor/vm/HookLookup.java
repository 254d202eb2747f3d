package dev.ichor.processor.vm;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.types.HookRules;
import dev.ichor.processor.types.HookSignature;
import dev.ichor.processor.types.model.JavaType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the method of a hook among loaded classes.
 */
record HookLookup(Grammar grammar, Optional<Class<?>> context, ClassLoader loader, Faults faults) {
    Optional<Method> find(Hook hook) {
        Optional<Class<?>> type = load(hook.className(), loader);
        if (type.isEmpty()) {
            return refuse(
                    hook, "no class is called \"" + hook.className() + "\"; qualify it, and put it on the class path");
        }
        HookSignature plain = HookSignature.of(grammar, hook, Optional.empty());
        List<Class<?>> arguments = new ArrayList<>();
        plain.parameters().forEach(parameter -> arguments.add(classOf(parameter.type())));
        context.ifPresent(given -> arguments.add(HookSignature.CONTEXT_INDEX, given));
        return new Rules(context.isPresent())
                .choose(
                        type.get().getSimpleName(),
                        methods(type.get(), hook.method()),
                        plain,
                        arguments,
                        message -> refuse(hook, message));
    }

    private Optional<Method> refuse(Hook hook, String message) {
        Optional<JavaType.Named> shown =
                context.map(type -> JavaType.Named.of(type.getPackageName(), type.getSimpleName()));
        faults.add(new Fault(
                Code.BAD_HOOK, hook.place(), message, List.of("write: " + HookSignature.of(grammar, hook, shown))));
        return Optional.empty();
    }

    /** Those of a subclass come first, as they hide those of its superclasses. */
    private static List<Method> methods(Class<?> type, String name) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(each -> Arrays.stream(each.getDeclaredMethods()))
                .filter(method -> method.getName().equals(name))
                .toList();
    }

    private static final class Rules extends HookRules<Method, Class<?>> {
        private final boolean hasContext;

        Rules(boolean hasContext) {
            this.hasContext = hasContext;
        }

        @Override
        protected List<Class<?>> parametersOf(Method method) {
            return List.of(method.getParameterTypes());
        }

        @Override
        protected Class<?> resultOf(Method method) {
            return method.getReturnType();
        }

        @Override
        protected List<Class<?>> thrownBy(Method method) {
            return List.of(method.getExceptionTypes());
        }

        @Override
        protected boolean isStatic(Method method) {
            return Modifier.isStatic(method.getModifiers());
        }

        @Override
        protected Optional<String> outOfReach(Method method) {
            if (Modifier.isPrivate(method.getModifiers())) {
                return Optional.of("must not be private");
            }
            return method.trySetAccessible()
                    ? Optional.empty()
                    : Optional.of("must be public in an exported package, or its module must open the package");
        }

        @Override
        protected Class<?> typeOf(JavaType type) {
            return classOf(type);
        }

        @Override
        protected boolean fits(Class<?> value, Class<?> target) {
            return target.isAssignableFrom(value);
        }

        @Override
        protected String mismatch(List<Method> methods, List<Class<?>> arguments) {
            return !hasContext && methods.stream().anyMatch(method -> takesContext(method, arguments))
                    ? "takes a context, which only Interpreter.builder().context(...) or @Grammar can give it"
                    : super.mismatch(methods, arguments);
        }

        private boolean takesContext(Method method, List<Class<?>> arguments) {
            if (method.getParameterCount() != arguments.size() + 1) {
                return false;
            }
            Class<?> context = method.getParameterTypes()[HookSignature.CONTEXT_INDEX];
            List<Class<?>> all = new ArrayList<>(arguments);
            all.add(HookSignature.CONTEXT_INDEX, context);
            return !context.isPrimitive()
                    && !context.getPackageName().equals("dev.ichor.runtime")
                    && takes(method, all);
        }
    }

    private static Class<?> classOf(JavaType type) {
        return type instanceof JavaType.Named named
                ? load(named.canonicalName(), HookLookup.class.getClassLoader()).orElseThrow()
                : type == JavaType.Primitive.BOOLEAN ? boolean.class : int.class;
    }

    /** A nested class is written with dots, but its binary name has dollar signs. */
    private static Optional<Class<?>> load(String name, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException | NoClassDefFoundError e) {
            int dot = name.lastIndexOf('.');
            return dot < 0 ? Optional.empty() : load(name.substring(0, dot) + "$" + name.substring(dot + 1), loader);
        }
    }
}
