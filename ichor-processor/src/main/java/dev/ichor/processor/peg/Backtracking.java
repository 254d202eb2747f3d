package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.Rule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the rules that backtracking can ask for twice at one place: those inside an attempt whose first token could
 * also be consumed by what is tried after it fails. An LL(1) grammar has none.
 */
final class Backtracking {
    private final CallGraph calls;
    private final Lookahead lookahead;
    private final List<BitSet> follows = new ArrayList<>();
    private final BitSet repeated = new BitSet();
    private boolean grew = true;
    private boolean openChoice;

    private Backtracking(CallGraph calls, Lookahead lookahead) {
        this.calls = calls;
        this.lookahead = lookahead;
    }

    /** The alternatives are those of each rule, by its id. */
    static Backtracking of(
            Grammar grammar, List<List<PlannedAlternative>> alternatives, CallGraph calls, Lookahead lookahead) {
        Backtracking search = new Backtracking(calls, lookahead);
        grammar.rules().forEach(rule -> search.follows.add(new BitSet()));
        for (Hook hook : grammar.hooks()) {
            hook.dependencies().forEach(search.repeated::set);
        }
        List<Rule> rules = calls.calleesFirst();
        while (search.grew) {
            search.grew = false;
            for (int i = rules.size() - 1; i >= 0; i--) {
                int rule = rules.get(i).id();
                search.rule(alternatives.get(rule), search.follows.get(rule));
            }
        }
        return search;
    }

    BitSet rulesToMemoise() {
        return calls.reachedFrom(repeated);
    }

    /** Whether one token can leave a choice open, apart from which of two operators takes an operand. */
    boolean hasOpenChoice() {
        return openChoice;
    }

    private void rule(List<PlannedAlternative> alternatives, BitSet follow) {
        List<Expr> seeds = bodies(alternatives, false);
        List<Expr> extensions = bodies(alternatives, true);
        BitSet afterOperand = (BitSet) follow.clone();
        extensions.forEach(extension -> afterOperand.or(lookahead.first(extension)));
        choice(extensions, (BitSet) follow.clone(), afterOperand);
        choice(seeds, new BitSet(), afterOperand);
    }

    private static List<Expr> bodies(List<PlannedAlternative> alternatives, boolean extensions) {
        return alternatives.stream()
                .filter(planned -> planned.isExtension() == extensions)
                .map(PlannedAlternative::body)
                .toList();
    }

    /** {@code later} starts as the kinds that may be consumed when every option has failed. */
    private void choice(List<Expr> options, BitSet later, BitSet follow) {
        BitSet rivals = new BitSet();
        for (int i = options.size() - 1; i >= 0; i--) {
            Expr option = options.get(i);
            BitSet first = lookahead.first(option);
            boolean nullable = lookahead.isNullable(option);
            if (first.intersects(later) || (nullable && i < options.size() - 1)) {
                calls.forEachCallee(option, repeated::set);
            }
            openChoice |= first.intersects(rivals) || (nullable && i < options.size() - 1);
            walk(option, follow);
            rivals.or(first);
            if (nullable) {
                rivals.or(follow);
            }
            later.or(rivals);
        }
    }

    private void walk(Expr expr, BitSet follow) {
        Runnable step = switch (expr.tag()) {
            case CALL -> () -> call((Expr.Call) expr, follow);
            case CHOICE -> () -> choice(expr.parts(), new BitSet(), follow);
            case REPEAT -> () -> repeat((Expr.Repeat) expr, follow);
            case AHEAD -> () -> calls.forEachCallee(expr, repeated::set);
            case TAKE, ANY, NATIVE, TRIVIA, SEQUENCE, TEXT_CAPTURE, ADJACENT, LAYOUT ->
                () -> sequence(expr.parts(), follow);
        };
        step.run();
    }

    private void call(Expr.Call call, BitSet follow) {
        BitSet known = follows.get(call.rule());
        int before = known.cardinality();
        known.or(follow);
        grew |= known.cardinality() > before;
    }

    private void repeat(Expr.Repeat repeat, BitSet follow) {
        BitSet first = lookahead.first(repeat.body());
        if (first.intersects(follow) || lookahead.isNullable(repeat.body())) {
            calls.forEachCallee(repeat.body(), repeated::set);
            openChoice = true;
        }
        first.or(follow);
        walk(repeat.body(), repeat.count().max() > 1 ? first : follow);
    }

    private void sequence(List<Expr> items, BitSet follow) {
        BitSet after = follow;
        for (int i = items.size() - 1; i >= 0; i--) {
            Expr item = items.get(i);
            walk(item, after);
            BitSet before = lookahead.first(item);
            if (lookahead.isNullable(item)) {
                before.or(after);
            }
            after = before;
        }
    }
}
