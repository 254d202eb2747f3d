package dev.ichor.processor.check;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Nullability;
import dev.ichor.runtime.spi.Errors;
import java.util.List;

/** On {@code lr} and {@code glr}, a rule that can derive just itself gives one text endlessly many trees. */
final class SelfDerivation {
    private SelfDerivation() {}

    static void check(Grammar grammar, Nullability nullability, Faults faults) {
        if (grammar.engine() == Engine.PEG) {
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
                    Errors.quote(grammar.rule(cycle.get(0).from()).name())
                            + " can derive just itself ("
                            + Graph.show(cycle, id -> grammar.rule(id).name())
                            + "); remove one of these steps, or make it consume a token");
        }
    }

    /** Adds the rules that can be all that the expression matches. */
    private static void addAlone(Expr expr, Alternative alternative, Nullability nullability, Graph graph) {
        List<Expr> parts = expr.parts();
        if (expr instanceof Expr.Call call) {
            graph.add(alternative.rule(), call.rule(), alternative.place());
        } else if (expr instanceof Expr.Sequence) {
            List<Expr> solid =
                    parts.stream().filter(part -> !nullability.expr(part)).toList();
            parts = solid.isEmpty() ? parts : solid.size() == 1 ? solid : List.of();
        } else if (expr instanceof Expr.Ahead
                || (expr instanceof Expr.Repeat repeat
                        && repeat.count().min() > 1
                        && !nullability.expr(repeat.body()))) {
            return;
        }
        for (Expr part : parts) {
            addAlone(part, alternative, nullability, graph);
        }
    }
}
