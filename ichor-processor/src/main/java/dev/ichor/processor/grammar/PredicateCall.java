package dev.ichor.processor.grammar;

import java.util.List;

/**
 * How an ANTLR predicate calls its method.
 *
 * @param arguments the literals of the call: strings, characters, integers and booleans
 */
public record PredicateCall(boolean negated, List<Object> arguments) {
    /** For the hooks that are no predicates. */
    public static final PredicateCall NONE = new PredicateCall(false, List.of());

    /** The type of the parameter that takes an argument. */
    public static Class<?> typeOf(Object argument) {
        if (argument instanceof String) {
            return String.class;
        }
        return argument instanceof Character ? char.class : argument instanceof Integer ? int.class : boolean.class;
    }

    /** A name to suggest for that parameter. */
    public static String parameterName(int index) {
        return index == 0 ? "value" : "value" + (index + 1);
    }
}
