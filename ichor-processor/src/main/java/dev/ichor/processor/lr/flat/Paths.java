package dev.ichor.processor.lr.flat;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.facts.Shapes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turns an alternative into a graph with one path for each way to match it, as in Thompson's "Regular expression search
 * algorithm". Two paths over the same symbols stay two, and so become a conflict.
 */
final class Paths {
    /** What a point costs, with the production and the items that come of it. */
    private static final int STEPS_PER_POINT = 40;

    /** A place in an alternative, known by what remains after it. */
    abstract static sealed class Point {
        /** How many points lead here. */
        int entries;

        /** The helper that stands for what remains, once there is one. */
        int helper = -1;
    }

    static final class End extends Point {}

    static final class Fork extends Point {
        final List<Point> options = new ArrayList<>();
    }

    /** A point with one way on. */
    abstract static sealed class Link extends Point {
        final Point next;

        /** The symbols from here to the next fork, or to the end. */
        final int stretch;

        Link(Point next, int symbols) {
            this.next = next;
            this.stretch = symbols + (next instanceof Link link ? link.stretch : 0);
            next.entries++;
        }

        /** What it adds to the plan of a production that has this many symbols before it. */
        abstract Optional<Step> step(int position);
    }

    static final class Match extends Link {
        final Symbol symbol;
        final Place place;
        private final int slot;

        Match(Symbol symbol, int slot, Place place, Point next) {
            super(next, 1);
            this.symbol = symbol;
            this.slot = slot;
            this.place = place;
        }

        @Override
        Optional<Step> step(int position) {
            if (symbol instanceof Symbol.Nonterminal) {
                return Optional.of(new Step.Node(position, slot));
            }
            return slot == Slot.NONE ? Optional.empty() : Optional.of(new Step.Token(position, slot));
        }
    }

    /** The end of a text capture, or without a slot its start. */
    static final class TextEdge extends Link {
        private final int slot;

        TextEdge(int slot, Point next) {
            super(next, 0);
            this.slot = slot;
        }

        @Override
        Optional<Step> step(int position) {
            return Optional.of(slot == Slot.NONE ? new Step.OpenText(position) : new Step.CloseText(position, slot));
        }
    }

    /** Options that are one token each, and that no capture tells apart. */
    private record Alike(List<Integer> tokens, BitSet kinds, Place place) {}

    private final Grammar grammar;
    private final Effort effort;

    Paths(Grammar grammar, Effort effort) {
        this.grammar = grammar;
        this.effort = effort;
    }

    /** The start of an alternative. */
    Point of(Alternative alternative) {
        return before(alternative.body(), new End());
    }

    private Point before(Expr expr, Point next) {
        effort.spend(STEPS_PER_POINT);
        int slot = Shapes.slotOf(expr);
        return switch (expr.tag()) {
            case TAKE -> new Match(new Symbol.Terminal(List.of(((Expr.Take) expr).token())), slot, expr.place(), next);
            case CALL -> new Match(new Symbol.Nonterminal(((Expr.Call) expr).rule()), slot, expr.place(), next);
            case SEQUENCE -> {
                Point point = next;
                for (int i = expr.parts().size() - 1; i >= 0; i--) {
                    point = before(expr.parts().get(i), point);
                }
                yield point;
            }
            case TEXT_CAPTURE ->
                new TextEdge(Slot.NONE, before(((Expr.TextCapture) expr).body(), new TextEdge(slot, next)));
            case CHOICE -> choice((Expr.Choice) expr, next);
            case REPEAT -> repeat(((Expr.Repeat) expr).body(), ((Expr.Repeat) expr).count(), next);
            case ANY, NATIVE, TRIVIA, AHEAD, ADJACENT, LAYOUT ->
                throw new IllegalArgumentException("the checks let through what only peg has: " + expr);
        };
    }

    // Tokens that are alike become one symbol. Otherwise a loop over n of them would have n states with n shifts each.
    private Point choice(Expr.Choice choice, Point next) {
        List<Point> options = new ArrayList<>();
        Map<Integer, Alike> byTextSlot = new LinkedHashMap<>();
        for (Expr option : choice.options()) {
            if (!joins(option, byTextSlot)) {
                options.add(before(option, next));
            }
        }
        byTextSlot.forEach((slot, alike) -> {
            Symbol symbol = new Symbol.Terminal(List.copyOf(alike.tokens()));
            options.add(
                    slot == Slot.NONE
                            ? new Match(symbol, Slot.NONE, alike.place(), next)
                            : new TextEdge(
                                    Slot.NONE, new Match(symbol, Slot.NONE, alike.place(), new TextEdge(slot, next))));
        });
        return options.size() == 1 ? options.get(0) : fill(new Fork(), options, next);
    }

    private boolean joins(Expr option, Map<Integer, Alike> byTextSlot) {
        if (!(withoutText(option) instanceof Expr.Take take) || take.slot() != Slot.NONE) {
            return false;
        }
        Alike alike = byTextSlot.computeIfAbsent(
                Shapes.slotOf(option), slot -> new Alike(new ArrayList<>(), new BitSet(), take.place()));
        List<Integer> kinds = grammar.token(take.token()).acceptedKinds();
        effort.spend(kinds.size());
        if (kinds.stream().anyMatch(alike.kinds()::get)) {
            return false;
        }
        kinds.forEach(alike.kinds()::set);
        alike.tokens().add(take.token());
        return true;
    }

    private static Expr withoutText(Expr expr) {
        return expr instanceof Expr.TextCapture text ? text.body() : expr;
    }

    private Point repeat(Expr body, Count count, Point next) {
        Point point = next;
        int copies = count.min();
        if (count.isLoop()) {
            Fork loop = new Fork();
            Point again = before(body, loop);
            if (copies == 0) {
                point = fill(loop, List.of(again, next), next);
            } else {
                again.entries++; // so that it stays a point of its own: the last copy enters the loop there
                fill(loop, List.of(again, next), next);
                point = again;
                copies--;
            }
        } else {
            for (int i = count.min(); i < count.max(); i++) {
                point = fill(new Fork(), List.of(before(body, point), next), next);
            }
        }
        for (int i = 0; i < copies; i++) {
            point = before(body, point);
        }
        return point;
    }

    private static Fork fill(Fork fork, List<Point> options, Point next) {
        for (Point option : options) {
            if (option instanceof Fork inner && inner.entries == 0 && inner != next && inner != fork) {
                fork.options.addAll(inner.options);
            } else {
                fork.options.add(option);
                option.entries++;
            }
        }
        return fork;
    }
}
