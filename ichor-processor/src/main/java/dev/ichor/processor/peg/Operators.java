package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Level;
import dev.ichor.processor.grammar.Level.Associativity;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.runtime.spi.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Turns left recursion into loops, and levels into the floors and ceilings of precedence climbing (Clarke, "The
 * Top-Down Parsing of Expressions", 1986). The ceiling of a match is the lowest along its right edge. That gives yacc's
 * results also for a loose prefix inside a tight operator, and for a nonassoc operator inside a looser one.
 */
public final class Operators {
    private final IdentityHashMap<Expr.Call, Integer> floors = new IdentityHashMap<>();

    /** The lowest rank of extension that a call may take: 0 unless it is the right operand of an operator. */
    public int floor(Expr.Call call) {
        return floors.getOrDefault(call, 0);
    }

    static boolean isRanked(Rule rule) {
        return rule.alternatives().stream().anyMatch(Alternative::startsWithRule)
                && rule.alternatives().stream()
                        .anyMatch(each -> rightOperand(each).isPresent());
    }

    /** With a level, ANTLR's predicates may follow it; Aether refuses that. */
    private static Optional<Expr.Call> rightOperand(Alternative alternative) {
        List<Expr> items = alternative.items();
        if (alternative.endsWithRule()) {
            return Optional.of(operand(items.get(items.size() - 1)));
        }
        int last = items.size() - 1;
        while (last > 0 && isPredicate(items.get(last))) {
            last--;
        }
        return last > 0
                        && alternative.level().isPresent()
                        && items.get(last) instanceof Expr.Call call
                        && call.rule() == alternative.rule()
                ? Optional.of(call)
                : Optional.empty();
    }

    private static boolean isPredicate(Expr item) {
        return item instanceof Expr.Ahead ahead && !ahead.isEnd();
    }

    public List<PlannedAlternative> alternatives(Rule rule) {
        boolean ranked = isRanked(rule);
        int[] levels = rule.alternatives().stream()
                .flatMap(alternative -> alternative.level().stream())
                .mapToInt(Level::number)
                .distinct()
                .sorted()
                .toArray();
        List<PlannedAlternative> alternatives = new ArrayList<>();
        for (Alternative alternative : rule.alternatives()) {
            int rank = 0;
            int ceiling = Op.NO_CEILING;
            if (ranked && alternative.level().isPresent()) {
                Level level = alternative.level().get();
                rank = Arrays.binarySearch(levels, level.number()) + 1;
                Optional<Expr.Call> right = rightOperand(alternative);
                if (right.isPresent()) {
                    floors.put(right.get(), level.associativity() == Associativity.RIGHT ? rank : rank + 1);
                    ceiling = level.associativity() == Associativity.LEFT ? rank + 1 : rank;
                }
            }
            alternatives.add(planned(alternative, rank, ceiling));
        }
        return alternatives;
    }

    private static PlannedAlternative planned(Alternative alternative, int rank, int ceiling) {
        if (!alternative.startsWithRule()) {
            return new PlannedAlternative(alternative, alternative.body(), Op.NO_OPERAND, false, rank, ceiling);
        }
        List<Expr> items = alternative.items();
        Expr left = items.get(0);
        Expr rest = items.size() == 2
                ? items.get(1)
                : new Expr.Sequence(items.subList(1, items.size()), alternative.place());
        return new PlannedAlternative(
                alternative, rest, operand(left).slot(), left instanceof Expr.Adjacent, rank, ceiling);
    }

    private static Expr.Call operand(Expr item) {
        return item instanceof Expr.Adjacent adjacent ? operand(adjacent.body()) : (Expr.Call) item;
    }
}
