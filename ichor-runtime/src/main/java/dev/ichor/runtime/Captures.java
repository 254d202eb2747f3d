package dev.ichor.runtime;

import java.util.List;
import java.util.Optional;

/**
 * What a node captured, by name. Asking for a name that the node's form lacks throws an {@link
 * IllegalArgumentException} that lists those it has.
 */
public interface Captures {
    /** Returns the names that this node captured, in the order of their first occurrence, and then its empty lists. */
    List<String> names();

    /**
     * Returns the one match under a name.
     *
     * @throws IllegalArgumentException if the name is a list
     * @throws java.util.NoSuchElementException if the name is optional, and this node lacks it
     */
    Match one(String name);

    /**
     * Returns the match under a name, if this node has one.
     *
     * @throws IllegalArgumentException if the name is a list
     */
    Optional<Match> optional(String name);

    /** Returns all the matches under a name, in source order. */
    List<Match> list(String name);
}
