package dev.ichor.processor.vm;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.types.HookSignature;
import dev.ichor.processor.types.JavaType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the method of a hook among loaded classes, with the checks and the words that the build has for source code.
 */
record HookLookup(Grammar grammar, Optional<Class<?>> context, ClassLoader loader, Faults faults) {
    Optional<Method> find(Hook hook) {
        Optional<Class<?>> type = load(hook.className(), loader);
        if (type.isEmpty()) {
            return refuse(
                    hook, "no class is called \"" + hook.className() + "\"; qualify it, and put it on the class path");
        }
        String name = type.get().getSimpleName() + "." + hook.method();
        List<Method> methods = methods(type.get(), hook.method());
        if (methods.isEmpty()) {
            return refuse(hook, type.get().getSimpleName() + " has no method \"" + hook.method() + "\"");
        }
        HookSignature plain = HookSignature.of(grammar, hook, Optional.empty());
        List<Class<?>> arguments = new ArrayList<>();
        plain.parameters().forEach(parameter -> arguments.add(classOf(parameter.type())));
        context.ifPresent(given -> arguments.add(HookSignature.CONTEXT_INDEX, given));
        List<Method> applicable =
                methods.stream().filter(method -> takes(method, arguments)).toList();
        if (applicable.isEmpty()) {
            boolean wantsContext =
                    context.isEmpty() && methods.stream().anyMatch(method -> takesContext(method, arguments));
            return refuse(
                    hook,
                    name
                            + (wantsContext
                                    ? " takes a context, which only Interpreter.builder().context(...) or @Grammar can give it"
                                    : " has the wrong parameters"));
        }
        Optional<Method> chosen = applicable.stream()
                .filter(method ->
                        applicable.stream().allMatch(other -> takes(other, List.of(method.getParameterTypes()))))
                .findFirst();
        if (chosen.isEmpty()) {
            return refuse(hook, "several overloads of " + name + " fit");
        }
        Optional<String> problem = problem(chosen.get(), plain.result());
        return problem.isPresent() ? refuse(hook, name + " " + problem.get()) : chosen;
    }

    private static Optional<String> problem(Method method, JavaType result) {
        if (!Modifier.isStatic(method.getModifiers())) {
            return Optional.of("must be static");
        } else if (Modifier.isPrivate(method.getModifiers())) {
            return Optional.of("must not be private");
        } else if (!method.trySetAccessible()) {
            return Optional.of("must be public in an exported package, or its module must open the package");
        } else if (!classOf(result).isAssignableFrom(method.getReturnType())) {
            return Optional.of("must return " + result);
        }
        return Arrays.stream(method.getExceptionTypes())
                        .allMatch(thrown ->
                                RuntimeException.class.isAssignableFrom(thrown) || Error.class.isAssignableFrom(thrown))
                ? Optional.empty()
                : Optional.of("may not throw a checked exception");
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

    private static boolean takes(Method method, List<Class<?>> arguments) {
        Class<?>[] parameters = method.getParameterTypes();
        return parameters.length == arguments.size()
                && IntStream.range(0, parameters.length)
                        .allMatch(i -> parameters[i].isAssignableFrom(arguments.get(i)));
    }

    private static boolean takesContext(Method method, List<Class<?>> arguments) {
        if (method.getParameterCount() != arguments.size() + 1) {
            return false;
        }
        Class<?> context = method.getParameterTypes()[HookSignature.CONTEXT_INDEX];
        List<Class<?>> all = new ArrayList<>(arguments);
        all.add(HookSignature.CONTEXT_INDEX, context);
        return !context.isPrimitive() && !context.getPackageName().equals("dev.ichor.runtime") && takes(method, all);
    }

    private static Class<?> classOf(JavaType type) {
        return type instanceof JavaType.Named named
                ? load(named.canonicalName(), HookLookup.class.getClassLoader()).orElseThrow()
                : int.class;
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
