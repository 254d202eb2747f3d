package dev.ichor.runtime;

import java.util.List;
import java.util.Optional;

/** A match of a rule. Its {@code toString()} is its dump. */
public non-sealed interface Node extends Match {
    /** Returns the name of the rule. */
    String rule();

    /** Returns the label of the alternative that matched. */
    Optional<String> label();

    /** Returns what it captured. */
    Captures captures();

    /** Returns every node and token directly inside it, captured or not, in order. */
    List<Match> children();

    /** Returns this node over a wider range, for a hook that consumed tokens around it, such as parentheses. */
    Node covering(int from, int to);
}
