package dev.ichor.processor.lr.flat;

import java.util.List;

/** What stands at one position of a production. */
public sealed interface Symbol {
    /** One token, of any kind that one of these tokens accepts. */
    record Terminal(List<Integer> tokens) implements Symbol {}

    /** A rule, by its id, or a helper. Helpers are numbered on from the last rule. */
    record Nonterminal(int id) implements Symbol {}
}
