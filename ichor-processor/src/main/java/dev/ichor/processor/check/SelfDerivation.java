package dev.ichor.processor.check;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.check.analysis.Graph;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.facts.Nullability;
import dev.ichor.runtime.text.Quoting;
import java.util.List;

/** On {@code lr} and {@code glr}, a rule that can derive just itself gives one text endlessly many trees. */
final class SelfDerivation {
    private SelfDerivation() {}

    static void check(Grammar grammar, Nullability nullability, Faults faults) {
        if (grammar.engine() == Engine.PEG || grammar.engine() == Engine.LL) {
            return;
        }
        Graph graph = new Graph(grammar.rules().size());
        for (Alternative alternative : grammar.alternatives()) {
            addAlone(alternative.body(), alternative, nullability, graph);
        }
        for (List<Graph.Edge> cycle : graph.cycles()) {
            faults.add(
                    Code.CYCLE,
                    cycle.get(0).place(),
                    Quoting.quote(grammar.rule(cycle.get(0).from()).name())
                            + " can derive just itself ("
                            + Graph.show(cycle, id -> grammar.rule(id).name())
                            + "); remove one of these steps, or make it consume a token");
        }
    }

    /** Adds the rules that can be all that the expression matches. */
    private static void addAlone(Expr expr, Alternative alternative, Nullability nullability, Graph graph) {
        List<Expr> alone = switch (expr.tag()) {
            case CALL -> {
                graph.add(alternative.rule(), ((Expr.Call) expr).rule(), alternative.place());
                yield List.of();
            }
            case SEQUENCE -> {
                List<Expr> solid = expr.parts().stream()
                        .filter(part -> !nullability.expr(part))
                        .toList();
                yield solid.isEmpty() ? expr.parts() : solid.size() == 1 ? solid : List.of();
            }
            case REPEAT -> ((Expr.Repeat) expr).count().min() > 1 && !nullability.expr(expr) ? List.of() : expr.parts();
            case AHEAD -> List.of();
            case TAKE, ANY, NATIVE, TRIVIA, CHOICE, TEXT_CAPTURE, ADJACENT, LAYOUT -> expr.parts();
        };
        for (Expr part : alone) {
            addAlone(part, alternative, nullability, graph);
        }
    }
}
