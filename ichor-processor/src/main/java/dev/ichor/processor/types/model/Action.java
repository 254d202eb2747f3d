package dev.ichor.processor.types.model;

import dev.ichor.processor.grammar.Shape.Multiplicity;
import java.util.List;
import java.util.Optional;

/**
 * A method of {@code CalcActions}.
 *
 * @param located whether it takes a {@code Span} before its parameters
 * @param builds the record that its default body builds
 */
public record Action(
        String name,
        JavaType result,
        boolean located,
        List<Parameter> parameters,
        Body body,
        Optional<JavaType.Named> builds,
        Subject subject) {

    /** What an action does unless the user overrides it. */
    public enum Body {
        ABSTRACT,
        NOTHING,
        /** Returns its one parameter. */
        IDENTITY,
        TOKEN_TEXT,
        BUILD
    }

    /**
     * A parameter, which is also a component if the action builds a record.
     *
     * @param capture its name in the grammar
     * @param item the type of each value, before {@code Deferred}, {@code Optional} and {@code List} go around it
     */
    public record Parameter(String name, String capture, JavaType item, Multiplicity multiplicity, boolean lazy) {
        /** The type of each value as the action receives it. */
        public JavaType element() {
            return lazy ? JavaType.Named.of("dev.ichor.runtime", "Deferred").withArguments(item.boxed()) : item;
        }

        public JavaType type() {
            return switch (multiplicity) {
                case REQUIRED -> element();
                case OPTIONAL ->
                    JavaType.Named.of("java.util", "Optional")
                            .withArguments(element().boxed());
                case LIST ->
                    JavaType.Named.of("java.util", "List")
                            .withArguments(element().boxed());
            };
        }
    }
}
