package dev.ichor.processor.check;

import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;

/** Runs every check. */
public final class Checks {
    private Checks() {}

    public static void run(Grammar grammar, Faults faults) {}
}
