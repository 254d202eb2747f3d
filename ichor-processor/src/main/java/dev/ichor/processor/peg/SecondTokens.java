package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Expr;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The kinds that the second token of a match can have, given its first. They tell apart options that start alike. */
public final class SecondTokens {
    /** Rules that are nested deeper are not looked into. */
    private static final int DEEPEST = 200;

    private final PegPlan plan;
    private final Lookahead lookahead;
    private final Map<Key, Seconds> known = new HashMap<>();

    private record Key(int rule, BitSet firsts) {}

    /** What is known of the matches that start with one of some kinds. */
    private static final class Seconds {
        final BitSet kinds = new BitSet();

        /** Whether a match may end after one token. */
        boolean mayEnd;

        void add(Seconds other) {
            kinds.or(other.kinds);
            mayEnd |= other.mayEnd;
        }
    }

    public SecondTokens(PegPlan plan) {
        this.plan = plan;
        this.lookahead = plan.lookahead();
    }

    /** The kinds that must follow one of the first kinds for it to match; none if it may match under two tokens. */
    public Optional<BitSet> of(Expr expr, BitSet firsts) {
        if (lookahead.isNullable(expr)) {
            return Optional.empty();
        }
        Seconds seconds = seconds(expr, (BitSet) firsts.clone(), 0);
        return seconds.mayEnd ? Optional.empty() : Optional.of(seconds.kinds);
    }

    private Seconds seconds(Expr expr, BitSet firsts, int depth) {
        Seconds result = new Seconds();
        if (!lookahead.first(expr).intersects(firsts)) {
            return result;
        } else if (expr instanceof Expr.Take || expr instanceof Expr.Any) {
            result.mayEnd = true;
        } else if (expr instanceof Expr.Native || depth > DEEPEST) {
            result.mayEnd = true;
            result.kinds.set(0, plan.grammar().lexicon().kindCount());
        } else if (expr instanceof Expr.Call call) {
            result.add(rule(plan.rule(call.rule()), firsts, depth + 1));
        } else if (expr instanceof Expr.Sequence sequence) {
            result.add(sequence(sequence.items(), firsts, depth + 1));
        } else {
            expr.parts().forEach(part -> result.add(seconds(part, firsts, depth + 1)));
            if (result.mayEnd
                    && expr instanceof Expr.Repeat repeat
                    && repeat.count().max() > 1) {
                result.kinds.or(lookahead.first(repeat.body()));
            }
        }
        return result;
    }

    private Seconds sequence(List<Expr> items, BitSet firsts, int depth) {
        Seconds result = new Seconds();
        boolean atStart = true;
        for (int i = 0; i < items.size() && (atStart || result.mayEnd); i++) {
            Expr item = items.get(i);
            boolean nullable = lookahead.isNullable(item);
            if (result.mayEnd) {
                result.kinds.or(lookahead.first(item));
                result.mayEnd = nullable;
            }
            if (atStart) {
                result.add(seconds(item, firsts, depth));
                atStart = nullable;
            }
        }
        return result;
    }

    private Seconds rule(RulePlan rule, BitSet firsts, int depth) {
        Key key = new Key(rule.rule().id(), firsts);
        Seconds cached = known.get(key);
        if (cached != null) {
            return cached;
        }
        Seconds result = new Seconds();
        rule.seeds().forEach(seed -> result.add(seconds(seed.body(), firsts, depth)));
        if (rule.seeds().stream().anyMatch(seed -> lookahead.isNullable(seed.body()))) {
            rule.extensions().forEach(extension -> result.add(seconds(extension.body(), firsts, depth)));
        }
        if (result.mayEnd) {
            rule.extensions().forEach(extension -> result.kinds.or(lookahead.first(extension.body())));
        }
        known.put(key, result);
        return result;
    }
}
