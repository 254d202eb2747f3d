package dev.ichor.processor.ambiguity;

import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.facts.Variants;
import dev.ichor.processor.peg.Operators;
import dev.ichor.processor.peg.PlannedAlternative;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ways through each alternative, as an automaton over pieces. It is made deterministic on demand, so that ways which
 * build the same node, such as those through {@code 'a'? 'a'?}, are one way.
 */
final class Routes {
    /** As the floor of a left operand: that of the call which it extends. */
    static final int SAME_FLOOR = -1;

    /** A piece without its range. The rule may be a variant, and the floor is that of {@link Operators}. */
    record Label(Piece.Sort sort, int rule, int slot, int floor) {}

    record Move(Label label, State to) {}

    /** What can be done in a state before one kind of token. */
    record Options(List<Move> moves, boolean mayEnd) {
        boolean isEmpty() {
            return moves.isEmpty() && !mayEnd;
        }
    }

    /** A place in an alternative. */
    private static final class Point {
        /** What must be matched to leave it, if anything. */
        @Nullable
        Label label;

        boolean needsEndOfInput;
        boolean ends;
        final List<Integer> successors = new ArrayList<>();
        /** The kinds that may come next, whoever has called the rule. For a token, the kinds that it takes. */
        final BitSet ahead = new BitSet();
        /** The points whose {@link #ahead} includes this one's. */
        final List<Point> heirs = new ArrayList<>();
    }

    /** The points of one alternative that the same pieces lead to. */
    final class State {
        final PlannedAlternative planned;
        private final BitSet members;
        private final Map<Integer, Options> options = new HashMap<>();

        private State(PlannedAlternative planned, BitSet members) {
            this.planned = planned;
            this.members = members;
        }

        Options before(int kind) {
            return options.computeIfAbsent(kind, this::explore);
        }

        private Options explore(int kind) {
            Map<Label, BitSet> targets = new LinkedHashMap<>();
            boolean mayEnd = false;
            BitSet seen = new BitSet();
            Deque<Integer> waiting = new ArrayDeque<>(members.stream().boxed().toList());
            while (!waiting.isEmpty()) {
                int id = waiting.remove();
                Point point = points.get(id);
                if (seen.get(id) || !point.ahead.get(kind) || (point.needsEndOfInput && kind != Schema.END)) {
                    continue;
                }
                seen.set(id);
                mayEnd |= point.ends;
                if (point.label == null) {
                    waiting.addAll(point.successors);
                } else {
                    point.successors.forEach(targets.computeIfAbsent(point.label, unused -> new BitSet())::set);
                }
            }
            List<Move> moves = new ArrayList<>();
            targets.forEach((label, to) -> moves.add(new Move(label, state(planned, to))));
            return new Options(moves, mayEnd);
        }
    }

    final Variants variants;
    private final Grammar grammar;
    private final Operators operators = new Operators();
    private final List<Point> points = new ArrayList<>();
    private final Map<BitSet, State> states = new HashMap<>();
    /** For each rule: the first state of each alternative, a point before them all, and one after them all. */
    private final List<List<State>> starts = new ArrayList<>();

    private final List<Point> entries = new ArrayList<>();
    private final List<Point> exits = new ArrayList<>();

    Routes(Grammar grammar) {
        this.grammar = grammar;
        variants = new Variants(grammar);
        grammar.rules().forEach(rule -> {
            entries.add(new Point());
            exits.add(new Point());
        });
        grammar.rules().forEach(rule -> starts.add(starts(rule)));
        exits.get(grammar.roots().get(0)).ahead.set(Schema.END);
        spreadLookahead();
    }

    List<State> starts(int rule) {
        return starts.get(rule);
    }

    private State state(PlannedAlternative planned, BitSet members) {
        return states.computeIfAbsent(members, unused -> new State(planned, members));
    }

    private List<State> starts(Rule rule) {
        List<State> first = new ArrayList<>();
        for (PlannedAlternative planned : operators.alternatives(rule)) {
            int end = add(new Point());
            points.get(end).ends = true;
            exits.get(rule.id()).heirs.add(points.get(end));
            int start = expr(planned.body(), end);
            if (planned.isExtension()) {
                start = call(rule.id(), planned.operandSlot(), SAME_FLOOR, start);
            }
            points.get(start).heirs.add(entries.get(rule.id()));
            BitSet members = new BitSet();
            members.set(start);
            first.add(state(planned, members));
        }
        return first;
    }

    /** Returns the point at which an expression starts, given the one that follows it. */
    private int expr(Expr expr, int next) {
        return switch (expr.tag()) {
            case TAKE -> take((Expr.Take) expr, next);
            case CALL -> {
                Expr.Call call = (Expr.Call) expr;
                yield call(call.rule(), call.slot(), operators.floor(call), next);
            }
            case SEQUENCE -> {
                int start = next;
                for (int i = expr.parts().size() - 1; i >= 0; i--) {
                    start = expr(expr.parts().get(i), start);
                }
                yield start;
            }
            case CHOICE -> {
                int fork = add(new Point());
                expr.parts().forEach(option -> join(fork, expr(option, next)));
                yield fork;
            }
            case REPEAT -> repeat((Expr.Repeat) expr, next);
            case TEXT_CAPTURE -> {
                Expr.TextCapture text = (Expr.TextCapture) expr;
                int body = expr(text.body(), edgeOfText(Piece.Sort.TEXT_END, text.slot(), next));
                yield edgeOfText(Piece.Sort.TEXT_START, text.slot(), body);
            }
            // Any other test is a predicate of ANTLR, which holds where no interface has a method for it.
            case AHEAD -> {
                int test = join(add(new Point()), next);
                points.get(test).needsEndOfInput = ((Expr.Ahead) expr).isEnd();
                yield test;
            }
            case ANY, NATIVE, TRIVIA, ADJACENT, LAYOUT ->
                throw new IllegalArgumentException("only peg, which has one reading, has " + expr.tag());
        };
    }

    private int take(Expr.Take take, int next) {
        Point point = labelled(new Label(Piece.Sort.TOKEN, 0, take.slot(), 0), next);
        grammar.token(take.token()).acceptedKinds().forEach(point.ahead::set);
        return add(point);
    }

    private int call(int rule, int slot, int floor, int next) {
        Point point = labelled(new Label(Piece.Sort.NODE, rule, slot, floor), next);
        entries.get(rule).heirs.add(point);
        points.get(next).heirs.add(exits.get(rule));
        return add(point);
    }

    private int edgeOfText(Piece.Sort sort, int slot, int next) {
        Point point = labelled(new Label(sort, 0, slot, 0), next);
        points.get(next).heirs.add(point);
        return add(point);
    }

    private int repeat(Expr.Repeat repeat, int next) {
        int start = next;
        int required = repeat.count().min();
        if (repeat.count().isLoop()) {
            int loop = join(add(new Point()), next);
            int round = expr(repeat.body(), loop);
            join(loop, round);
            // The last required round is the loop's own, as a copy would double with every level of nesting.
            start = required-- > 0 ? round : loop;
        } else {
            for (int round = required; round < repeat.count().max(); round++) {
                start = join(join(add(new Point()), next), expr(repeat.body(), start));
            }
        }
        for (; required > 0; required--) {
            start = expr(repeat.body(), start);
        }
        return start;
    }

    private static Point labelled(Label label, int next) {
        Point point = new Point();
        point.label = label;
        point.successors.add(next);
        return point;
    }

    private int add(Point point) {
        points.add(point);
        return points.size() - 1;
    }

    /** Lets one point lead to another for nothing, and returns the first. */
    private int join(int from, int to) {
        points.get(from).successors.add(to);
        points.get(to).heirs.add(points.get(from));
        return from;
    }

    private void spreadLookahead() {
        Deque<Point> changed = new ArrayDeque<>(points);
        changed.addAll(exits);
        while (!changed.isEmpty()) {
            Point point = changed.remove();
            for (Point heir : point.heirs) {
                int before = heir.ahead.cardinality();
                heir.ahead.or(point.ahead);
                if (heir.ahead.cardinality() > before) {
                    changed.add(heir);
                }
            }
        }
    }
}
