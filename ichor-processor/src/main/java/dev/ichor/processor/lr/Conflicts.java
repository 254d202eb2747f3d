package dev.ichor.processor.lr;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;

/** Reports the open decisions of an automaton. */
final class Conflicts {
    private Conflicts() {}

    static void report(Automaton automaton, RightLinear rewriting, Faults faults) {
        for (Automaton.State state : automaton.states) {
            state.decisions().forEach((kind, decision) -> {
                if (decision.isOpen()) {
                    faults.add(
                            Code.CONFLICT,
                            automaton
                                    .items
                                    .alternative(decision.reductions().get(0))
                                    .place(),
                            "the parser cannot tell whether this ends before "
                                    + automaton.items.grammar.token(kind).shown());
                }
            });
        }
    }
}
