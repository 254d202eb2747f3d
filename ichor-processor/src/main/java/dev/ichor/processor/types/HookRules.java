package dev.ichor.processor.types;

import dev.ichor.processor.types.model.JavaType;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Chooses the method of a hook, and says what is wrong with it. The build and the interpreter thus accept the same
 * methods and refuse in the same words, though one sees source code and the other loaded classes.
 *
 * @param <M> a method
 * @param <T> a type
 */
public abstract class HookRules<M, T> {
    protected abstract List<T> parametersOf(M method);

    protected abstract T resultOf(M method);

    protected abstract List<T> thrownBy(M method);

    protected abstract boolean isStatic(M method);

    /** Why the parser could not call the method, as the end of a sentence about it. */
    protected abstract Optional<String> outOfReach(M method);

    /** A type of the JDK or of the runtime. */
    protected abstract T typeOf(JavaType type);

    protected abstract boolean fits(T value, T target);

    /** What to say of methods of which none takes the arguments. */
    protected String mismatch(List<M> methods, List<T> arguments) {
        return "has the wrong parameters";
    }

    /** Returns the most specific of a class's methods with the hook's name, or refuses with a message. */
    public final Optional<M> choose(
            String className, List<M> methods, HookSignature signature, List<T> arguments, Consumer<String> refuse) {
        String name = className + "." + signature.name();
        List<M> applicable =
                methods.stream().filter(method -> takes(method, arguments)).toList();
        Optional<M> chosen = applicable.stream()
                .filter(method -> applicable.stream().allMatch(other -> takes(other, parametersOf(method))))
                .findFirst();
        Optional<String> problem;
        if (methods.isEmpty()) {
            problem = Optional.of(className + " has no method \"" + signature.name() + "\"");
        } else if (applicable.isEmpty()) {
            problem = Optional.of(name + " " + mismatch(methods, arguments));
        } else if (chosen.isEmpty()) {
            problem = Optional.of("several overloads of " + name + " fit");
        } else {
            problem = problem(chosen.get(), signature.result()).map(end -> name + " " + end);
        }
        problem.ifPresent(refuse);
        return problem.isPresent() ? Optional.empty() : chosen;
    }

    protected final boolean takes(M method, List<T> arguments) {
        List<T> parameters = parametersOf(method);
        return parameters.size() == arguments.size()
                && IntStream.range(0, arguments.size()).allMatch(i -> fits(arguments.get(i), parameters.get(i)));
    }

    private Optional<String> problem(M method, JavaType result) {
        if (!isStatic(method)) {
            return Optional.of("must be static");
        }
        Optional<String> hidden = outOfReach(method);
        if (hidden.isPresent()) {
            return hidden;
        } else if (!fits(resultOf(method), typeOf(result))) {
            return Optional.of("must return " + result);
        }
        T exception = typeOf(JavaType.Named.of("java.lang", "RuntimeException"));
        T error = typeOf(JavaType.Named.of("java.lang", "Error"));
        return thrownBy(method).stream().allMatch(thrown -> fits(thrown, exception) || fits(thrown, error))
                ? Optional.empty()
                : Optional.of("may not throw a checked exception");
    }
}
