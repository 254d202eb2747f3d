package dev.ichor.runtime;

/**
 * Lets a hook build nodes of one rule. In a rule hook, {@code from} and {@code to} are token indexes; in a token hook
 * they are offsets. It works only while the hook runs.
 */
public interface NodeBuilder {
    /** Starts a node over this range. */
    Draft node(int from, int to);

    /** Returns this range as text to capture. */
    Text text(int from, int to);

    /** A node that is still gathering its captures. */
    interface Draft {
        /** Adds a capture. For a list, call this once for each item. */
        Draft capture(String name, Match match);

        /**
         * Returns the node.
         *
         * @throws IllegalStateException if its captures do not fit the rule's shape
         */
        Node build();
    }
}
