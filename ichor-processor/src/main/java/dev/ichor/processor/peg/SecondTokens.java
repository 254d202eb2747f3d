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
        if (!lookahead.first(expr).intersects(firsts)) {
            return new Seconds();
        }
        boolean deep = depth > DEEPEST;
        return switch (expr.tag()) {
            case TAKE, ANY -> oneToken();
            case NATIVE -> anything();
            case CALL -> deep ? anything() : rule(plan.rule(((Expr.Call) expr).rule()), firsts, depth + 1);
            case SEQUENCE -> deep ? anything() : sequence(expr.parts(), firsts, depth + 1);
            case REPEAT -> deep ? anything() : repeat((Expr.Repeat) expr, firsts, depth + 1);
            case TRIVIA, CHOICE, TEXT_CAPTURE, AHEAD, ADJACENT, LAYOUT ->
                deep ? anything() : either(expr.parts(), firsts, depth + 1);
        };
    }

    private static Seconds oneToken() {
        Seconds result = new Seconds();
        result.mayEnd = true;
        return result;
    }

    private Seconds anything() {
        Seconds result = oneToken();
        result.kinds.set(0, plan.grammar().lexicon().kindCount());
        return result;
    }

    private Seconds either(List<Expr> options, BitSet firsts, int depth) {
        Seconds result = new Seconds();
        options.forEach(option -> result.add(seconds(option, firsts, depth)));
        return result;
    }

    private Seconds repeat(Expr.Repeat repeat, BitSet firsts, int depth) {
        Seconds result = either(repeat.parts(), firsts, depth);
        if (result.mayEnd && repeat.count().max() > 1) {
            result.kinds.or(lookahead.first(repeat.body()));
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
