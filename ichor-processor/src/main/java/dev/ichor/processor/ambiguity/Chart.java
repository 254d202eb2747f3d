package dev.ichor.processor.ambiguity;

import dev.ichor.processor.peg.PlannedAlternative;
import dev.ichor.runtime.spi.Op;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All the readings of some tokens, by Earley's algorithm ("An Efficient Context-Free Parsing Algorithm", 1970). Levels
 * rule readings out by the floors and ceilings of {@link dev.ichor.processor.peg.Operators}.
 */
final class Chart {
    /** A rule that is wanted at a token, and the items that want it. */
    private static final class Call {
        final int floor;
        final int from;
        final List<Waiter> waiters = new ArrayList<>(2);
        final List<Result> emptyResults = new ArrayList<>(0);

        Call(int floor, int from) {
            this.floor = floor;
            this.from = from;
        }
    }

    private record Waiter(Item item, Routes.Move move) {}

    /** How far an alternative has got at a token. It has a link for each way there, or none if it has just begun. */
    static final class Item {
        final Routes.State state;
        final int position;
        final List<Link> links = new ArrayList<>(1);
        private final Call call;
        private final int ceiling;
        private boolean hasLinkOutsideTree;

        private Item(Key key, int position) {
            this.state = key.state();
            this.call = key.call();
            this.ceiling = key.ceiling();
            this.position = position;
        }
    }

    /** One piece after an earlier item. The piece of a node has a result. */
    record Link(Item previous, Piece piece, @Nullable Result result) {}

    /** A match of a rule, with each item that ends it. */
    static final class Result {
        final List<Item> ends = new ArrayList<>(1);
        private final int ceiling;

        private Result(int ceiling) {
            this.ceiling = ceiling;
        }
    }

    private record Key(Routes.State state, Call call, int ceiling) {}

    private record Wanted(int rule, int floor) {}

    private record Ended(Call call, int ceiling) {}

    /** What is known at one token. Once the chart has moved on, only what may still be part of a reading is reachable. */
    private static final class Column {
        final int position;
        final int kind;
        final Map<Key, Item> items = new HashMap<>();
        final Map<Wanted, Call> calls = new HashMap<>();
        final Map<Ended, Result> results = new HashMap<>();
        final Deque<Item> waiting = new ArrayDeque<>();

        Column(int[] kinds, int position) {
            this.position = position;
            this.kind = position < kinds.length ? kinds[position] : Schema.END;
        }
    }

    private final Routes routes;
    private final int[] kinds;
    private final Chosen chosen;
    private final boolean lenient;
    private final Steps steps;
    private Column here;
    private Column next;

    /** A lenient chart also has the operators of the chosen tree where levels speak against them. */
    Chart(Routes routes, int[] kinds, Chosen chosen, boolean lenient, Steps steps) {
        this.routes = routes;
        this.kinds = kinds;
        this.chosen = chosen;
        this.lenient = lenient;
        this.steps = steps;
        here = new Column(kinds, 0);
        next = new Column(kinds, 1);
    }

    /** Returns the items with which a rule matches all the tokens. */
    List<Item> parse(int root) {
        Call whole = call(root, 0);
        List<Item> ends = new ArrayList<>();
        while (true) {
            while (!here.waiting.isEmpty()) {
                Item item = here.waiting.remove();
                Routes.Options options = item.state.before(here.kind);
                options.moves().forEach(move -> make(move, item));
                if (options.mayEnd()) {
                    end(item);
                    if (item.call == whole && here.position == kinds.length) {
                        ends.add(item);
                    }
                }
            }
            if (here.position == kinds.length) {
                return ends;
            }
            here = next;
            next = new Column(kinds, here.position + 1);
        }
    }

    private void make(Routes.Move move, Item item) {
        Routes.Label label = move.label();
        if (label.sort() != Piece.Sort.NODE) {
            advance(item, move, label.sort() == Piece.Sort.TOKEN ? next : here, item.ceiling, null);
            return;
        }
        Call call = call(label.rule(), label.floor() == Routes.SAME_FLOOR ? item.call.floor : label.floor());
        Waiter waiter = new Waiter(item, move);
        call.waiters.add(waiter);
        call.emptyResults.forEach(result -> resume(waiter, result));
    }

    private Call call(int rule, int floor) {
        return here.calls.computeIfAbsent(new Wanted(rule, floor), unused -> {
            Call call = new Call(floor, here.position);
            for (Routes.State start : routes.starts(rule)) {
                boolean allowed =
                        !start.planned.isExtension() || start.planned.rank() >= floor || isExcused(start.planned, call);
                if (allowed && !start.before(here.kind).isEmpty()) {
                    item(new Key(start, call, Op.NO_CEILING), here);
                }
            }
            return call;
        });
    }

    private void end(Item item) {
        Result result =
                here.results.computeIfAbsent(new Ended(item.call, item.ceiling), ended -> new Result(ended.ceiling()));
        result.ends.add(item);
        if (result.ends.size() == 1) {
            if (item.call.from == here.position) {
                item.call.emptyResults.add(result);
            }
            item.call.waiters.forEach(waiter -> resume(waiter, result));
        }
    }

    private void resume(Waiter waiter, Result result) {
        Item item = waiter.item();
        PlannedAlternative planned = item.state.planned;
        int floor = waiter.move().label().floor();
        if (floor != Routes.SAME_FLOOR || planned.rank() < result.ceiling || isExcused(planned, item.call)) {
            // Only a right operand has a floor of its own.
            int ceiling = floor > 0 ? Math.min(planned.ceiling(), result.ceiling) : item.ceiling;
            advance(item, waiter.move(), here, ceiling, result);
        }
    }

    private boolean isExcused(PlannedAlternative operator, Call call) {
        return lenient && chosen.hasOperator(operator.alternative(), call.from);
    }

    private void advance(Item item, Routes.Move move, Column column, int ceiling, @Nullable Result result) {
        steps.take(here.position);
        if (move.to().before(column.kind).isEmpty()) {
            return;
        }
        Item target = item(new Key(move.to(), item.call, ceiling), column);
        Routes.Label label = move.label();
        int rule = result == null ? 0 : routes.variants.original(label.rule()).id();
        Piece piece = new Piece(label.sort(), rule, label.slot(), item.position, column.position);
        // One rival is enough to show, and all of them could take cubic memory.
        boolean outside = result != null && !chosen.has(piece);
        if (!outside || !target.hasLinkOutsideTree) {
            target.hasLinkOutsideTree |= outside;
            target.links.add(new Link(item, piece, result));
        }
    }

    private static Item item(Key key, Column column) {
        return column.items.computeIfAbsent(key, unused -> {
            Item item = new Item(key, column.position);
            column.waiting.add(item);
            return item;
        });
    }
}
