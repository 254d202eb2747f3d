package dev.ichor.processor.peg;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import java.util.Optional;

/**
 * Finds the grammars in which the next token settles every choice. Where a parse that follows that token reaches the end,
 * each engine gives its tree: {@code peg} and {@code ll} try that way first, and for {@code lr} and {@code glr} there is
 * no other.
 */
public final class Predictable {
    /** A larger rule would need more than one method, and a larger grammar is hardly ever predictable. */
    private static final int MOST_EXPRESSIONS_IN_A_RULE = 150;

    private static final int MOST_ALTERNATIVES = 400;

    private Predictable() {}

    /** The plan of such a grammar, whatever its engine. */
    public static Optional<PegPlan> plan(Grammar grammar) {
        // Only where operators are loops is it settled that an operand goes to the nearest one.
        boolean loops = (grammar.engine() == Engine.PEG || grammar.engine() == Engine.LL)
                && !grammar.traits().isAntlr();
        boolean plain = grammar.alternatives().size() <= MOST_ALTERNATIVES
                && grammar.hooks().isEmpty()
                && grammar.lexicon().rules().isEmpty()
                && !grammar.lexicon().modes().areUsed()
                && grammar.rules().stream().allMatch(Predictable::isSmallAndPlain)
                && (loops || grammar.alternatives().stream().noneMatch(Alternative::startsWithRule));
        // A rule that takes no token could be called without end, and the work of this parse is not counted.
        return Optional.of(grammar)
                .filter(unused -> plain)
                .map(PegPlan::of)
                .filter(plan -> !plan.hasOpenChoice())
                .filter(plan -> grammar.rules().stream()
                        .noneMatch(rule -> plan.lookahead().first(rule).isEmpty()));
    }

    private static boolean isSmallAndPlain(Rule rule) {
        return !rule.isVariant()
                && rule.alternatives().stream().allMatch(alternative -> isPlain(alternative.body()))
                && rule.alternatives().stream()
                                .mapToInt(alternative -> 1 + size(alternative.body()))
                                .sum()
                        <= MOST_EXPRESSIONS_IN_A_RULE;
    }

    private static int size(Expr expr) {
        return 1 + expr.parts().stream().mapToInt(Predictable::size).sum();
    }

    private static boolean isPlain(Expr expr) {
        boolean itself = switch (expr.tag()) {
            case TAKE, ANY, CALL, SEQUENCE, TEXT_CAPTURE -> true;
            // ANTLR's . and ~ may leave no token to choose from.
            case CHOICE -> !expr.parts().isEmpty();
            case REPEAT -> ((Expr.Repeat) expr).greedy();
            case AHEAD -> ((Expr.Ahead) expr).isEnd();
            case NATIVE, TRIVIA, ADJACENT, LAYOUT -> false;
        };
        return itself && expr.parts().stream().allMatch(Predictable::isPlain);
    }
}
