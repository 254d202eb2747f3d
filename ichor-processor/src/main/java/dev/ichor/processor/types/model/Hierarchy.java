package dev.ichor.processor.types.model;

import java.util.List;
import java.util.Optional;

/**
 * What the compiler knows of the user's classes. It gives only declarations: a compiler cannot judge subtyping here,
 * because a declared type may name a record that is not generated yet.
 */
public interface Hierarchy {
    /** Knows no class, so each is a subtype of itself and {@code Object} alone. */
    Hierarchy NONE = type -> Optional.empty();

    /** Returns the head of the class of a type, whatever its arguments, or nothing if there is no such class. */
    Optional<Head> head(JavaType.Named type);

    /**
     * The head of a class's declaration.
     *
     * @param parameters the names of its type parameters
     * @param supertypes what it directly extends and implements, with a {@link JavaType.Variable} for each parameter
     */
    record Head(List<String> parameters, List<JavaType.Named> supertypes) {}
}
