package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.Rule;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The shortest matches, by which recovery closes what is open. A node costs a little too, so following them ends. */
final class Shortest {
    private static final long TOKEN = 1 << 10;
    private static final long ENDLESS = 1L << 50;

    private final Grammar grammar;
    private final long[] ruleCosts;

    Shortest(PegPlan plan) {
        grammar = plan.grammar();
        ruleCosts = new long[grammar.rules().size()];
        Arrays.fill(ruleCosts, ENDLESS);
        boolean shrank = true;
        while (shrank) {
            shrank = false;
            for (Rule rule : plan.calls().calleesFirst()) {
                for (Alternative alternative : rule.alternatives()) {
                    long cost = cost(alternative.body()) + 1;
                    shrank |= cost < ruleCosts[rule.id()];
                    ruleCosts[rule.id()] = Math.min(ruleCosts[rule.id()], cost);
                }
            }
        }
    }

    /** The index of the option with the shortest match. */
    int option(List<Expr> options) {
        List<Long> costs = options.stream().map(this::cost).toList();
        return costs.indexOf(costs.stream().min(Comparator.naturalOrder()).orElseThrow());
    }

    /** The rule whose node stands in for what a hook returns, or none if it returns text. */
    Optional<Integer> standIn(Hook hook) {
        return Stream.concat(hook.dependencies().stream(), hook.builds().stream())
                .min(Comparator.comparingLong(rule -> ruleCosts[rule]));
    }

    private long cost(Expr expr) {
        return switch (expr.tag()) {
            case TAKE, ANY -> TOKEN;
            case CALL -> ruleCosts[((Expr.Call) expr).rule()];
            case NATIVE ->
                standIn(grammar.hook(((Expr.Native) expr).hook()))
                        .map(rule -> ruleCosts[rule])
                        .orElse(TOKEN);
            // An option that needs no predicate is likelier to match the tokens that it asked for.
            case AHEAD -> 1;
            case CHOICE -> expr.parts().stream().mapToLong(this::cost).min().orElse(ENDLESS);
            case REPEAT -> Math.min(ENDLESS, ((Expr.Repeat) expr).count().min() * cost(((Expr.Repeat) expr).body()));
            case TRIVIA, SEQUENCE, TEXT_CAPTURE, ADJACENT, LAYOUT ->
                expr.parts().stream().mapToLong(this::cost).reduce(0, (a, b) -> Math.min(ENDLESS, a + b));
        };
    }
}
