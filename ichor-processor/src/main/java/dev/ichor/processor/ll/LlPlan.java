package dev.ichor.processor.ll;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.runtime.text.Quoting;
import java.util.Optional;

/** A grammar as the {@code ll} engine sees it. */
public final class LlPlan {
    private final Network network;
    private final Remainders remainders;

    private LlPlan(Grammar grammar) {
        network = new Network(grammar);
        remainders = new Remainders(network);
    }

    /**
     * Plans a grammar that has passed the checks. One of ANTLR's may have rules that never match, which are left out; there
     * is no plan if a root is among them.
     */
    public static Optional<LlPlan> of(Grammar grammar, Faults faults) {
        LlPlan plan = new LlPlan(grammar);
        for (int root : grammar.roots()) {
            if (!plan.remainders.canEnd(plan.network.start(root))) {
                faults.add(
                        Code.NEVER_MATCHES,
                        grammar.rule(root).place(),
                        "no input can match " + Quoting.quote(grammar.rule(root).name())
                                + "; give it, or the rule that it needs, an alternative that ends the recursion");
                return Optional.empty();
            }
        }
        return Optional.of(plan);
    }

    /** Works out the look-ahead of every choice, which checking a grammar does not need. */
    public LlProgram program() {
        return new LlProgram(network, remainders);
    }
}
