package dev.ichor.processor.lr;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.lr.explain.Conflicts;
import dev.ichor.processor.lr.flat.Effort;
import dev.ichor.processor.lr.flat.GlrProductions;
import dev.ichor.processor.lr.flat.RightLinear;
import dev.ichor.processor.lr.table.Automaton;
import dev.ichor.processor.lr.table.TableWriter;
import java.util.Optional;

/** The table of an {@code lr} or {@code glr} parser. */
public final class LrPlan {
    private final int[] table;
    private final int stateCount;

    private LrPlan(Automaton automaton, Effort effort) {
        table = TableWriter.write(automaton, effort);
        stateCount = automaton.states.size();
    }

    /**
     * Plans a grammar that has passed its checks. There is no plan if it has a conflict on {@code lr}, or is too large.
     */
    public static Optional<LrPlan> of(Grammar grammar, Faults faults) {
        try {
            return grammar.engine() == Engine.LR ? forLr(grammar, faults) : Optional.of(forGlr(grammar));
        } catch (Effort.Exceeded exceeded) {
            faults.add(
                    Code.TOO_LARGE,
                    grammar.rule(grammar.roots().get(0)).place(),
                    "the parse table " + exceeded.getMessage()
                            + "; give long repeated parts and large choices rules of their own, or use the peg engine");
            return Optional.empty();
        }
    }

    private static Optional<LrPlan> forLr(Grammar grammar, Faults faults) {
        Effort effort = new Effort();
        RightLinear rewriting = new RightLinear(grammar, effort);
        Automaton automaton = new Automaton(rewriting.flat(), false, effort).split();
        if (automaton.hasConflict()) {
            Conflicts.report(automaton, rewriting, faults);
            return Optional.empty();
        }
        return Optional.of(new LrPlan(automaton, effort));
    }

    private static LrPlan forGlr(Grammar grammar) {
        return withoutForks(grammar).orElseGet(() -> {
            Effort effort = new Effort();
            return new LrPlan(new Automaton(GlrProductions.of(grammar), true, effort).split(), effort);
        });
    }

    /**
     * A grammar that {@code lr} accepts has no tie to break, so {@code glr} may as well run that table, and never fork.
     */
    private static Optional<LrPlan> withoutForks(Grammar grammar) {
        try {
            Effort effort = new Effort();
            Automaton automaton = new Automaton(new RightLinear(grammar, effort).flat(), false, effort);
            return automaton.hasSureConflict() || automaton.split().hasConflict()
                    ? Optional.empty()
                    : Optional.of(new LrPlan(automaton, effort));
        } catch (Effort.Exceeded exceeded) {
            return Optional.empty();
        }
    }

    /** What {@link dev.ichor.runtime.spi.LrTable} reads. */
    public int[] table() {
        return table.clone();
    }

    int stateCount() {
        return stateCount;
    }
}
