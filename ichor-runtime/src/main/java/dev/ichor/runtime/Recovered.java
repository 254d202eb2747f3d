package dev.ichor.runtime;

import java.util.List;
import java.util.Optional;

/**
 * What {@code recoverAndRun} makes of a text that may be broken.
 *
 * @param <T> the type of the root, or {@code Void}
 */
public interface Recovered<T> {
    /** Returns the root's value. It is empty if the root failed, or if its value is {@code null} or {@code void}. */
    Optional<T> value();

    /** Returns the errors of syntax and of actions, in source order. */
    List<ParseError> errors();

    /** Returns the repaired tree, as {@link Parser#recover} gives it. */
    Tree tree();
}
