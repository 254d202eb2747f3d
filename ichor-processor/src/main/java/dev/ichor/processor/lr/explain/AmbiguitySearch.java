package dev.ichor.processor.lr.explain;

import dev.ichor.processor.lr.explain.Example.Reading;
import dev.ichor.processor.lr.table.Items;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Seeks one input that both sides of a conflict can read to its end, as in Isradisaikul and Myers, "Finding
 * counterexamples from parsing conflicts". Two parsers start at the conflict and grow outwards: backwards over one
 * stack, and forwards over the same tokens, until both have matched one rule. The question is undecidable, so the
 * search gives up after a fixed number of steps.
 */
final class AmbiguitySearch {
    /** How many moves a token is worth. Short inputs come first, and among those the plain derivations. */
    private static final int TOKEN_COST = 12;

    /** The most productions that a parser may have left unfinished. */
    private static final int MOST_PENDING = 24;

    /**
     * One of the two parsers.
     *
     * @param item its outermost production, with the dot at the left edge of what is known
     * @param pending the items whose remaining symbols it has yet to match, in order; none is complete
     */
    private record Side(int item, List<Integer> pending, Trail spine, Trail choices) {}

    /**
     * A state of the search.
     *
     * @param state the automaton's state at the left edge
     * @param shifted whether the token of the conflict has been matched
     */
    private record Pair(int state, Trail path, Side first, Side second, boolean shifted, long cost) {}

    private record Queued(Pair pair, long estimate, int order) {}

    private record Key(
            int state,
            int first,
            int second,
            List<Integer> firstPending,
            List<Integer> secondPending,
            boolean shifted) {}

    private final Routes routes;
    private final Items items;
    private final Conflict conflict;
    private final PriorityQueue<Queued> queue =
            new PriorityQueue<>(Comparator.comparingLong(Queued::estimate).thenComparingInt(Queued::order));
    private final Set<Key> seen = new HashSet<>();
    private int steps;

    AmbiguitySearch(Routes routes, Conflict conflict) {
        this.routes = routes;
        this.items = routes.items;
        this.conflict = conflict;
    }

    int steps() {
        return steps;
    }

    Optional<Example> run(int mostSteps) {
        Trail path = Trail.EMPTY.then(conflict.state());
        for (int rival : conflict.rivals()) {
            offer(new Pair(conflict.state(), path, start(conflict.ending()), start(rival), false, 0));
        }
        while (!queue.isEmpty() && steps < mostSteps) {
            Pair pair = queue.remove().pair();
            Side first = pair.first();
            Side second = pair.second();
            if (!seen.add(new Key(
                    pair.state(), first.item(), second.item(), first.pending(), second.pending(), pair.shifted()))) {
                continue;
            }
            if (isMatched(first) && isMatched(second) && items.head(first.item()) == items.head(second.item())) {
                return Optional.of(
                        new Example(routes.columns(routes.path(pair.path())), reading(first), reading(second), true));
            }
            if (!first.pending().isEmpty() && !second.pending().isEmpty()) {
                goForwards(pair);
            } else {
                goOutwards(pair);
            }
        }
        return Optional.empty();
    }

    private Side start(int item) {
        return new Side(item, unfinished(item), Trail.EMPTY.then(item), Trail.EMPTY);
    }

    private static Reading reading(Side side) {
        return new Reading(side.spine().oldestFirst(), side.choices().oldestFirst());
    }

    private boolean isMatched(Side side) {
        return items.dot(side.item()) == 0 && items.flat.isRule(items.head(side.item())) && mayEnd(side);
    }

    private boolean mayEnd(Side side) {
        return side.pending().stream().allMatch(items::mayEnd);
    }

    private void goForwards(Pair pair) {
        int first = pair.first().pending().get(0);
        int second = pair.second().pending().get(0);
        if (!items.isBeforeNonterminal(first) && !items.isBeforeNonterminal(second)) {
            matchBoth(pair, pair.shifted() ? commonKind(first, second) : conflict.kind(), 1);
        } else if (pair.shifted() && items.nonterminal(first) == items.nonterminal(second)) {
            matchBoth(pair, Example.SHORTEST, items.yields.length(items.nonterminal(first)));
        } else {
            expansions(pair.first()).forEach(side -> move(pair, side, pair.second()));
            expansions(pair.second()).forEach(side -> move(pair, pair.first(), side));
        }
    }

    private int commonKind(int first, int second) {
        BitSet common = (BitSet) items.kinds(first).clone();
        common.and(items.kinds(second));
        return common.stream().filter(routes::hasStandIns).findFirst().orElse(common.nextSetBit(0));
    }

    private void matchBoth(Pair pair, int choice, int tokens) {
        Side first = pass(pair.first(), choice, List.of());
        Side second = pass(pair.second(), choice, List.of());
        offer(new Pair(pair.state(), pair.path(), first, second, true, pair.cost() + (long) TOKEN_COST * tokens));
    }

    private List<Side> expansions(Side side) {
        int next = side.pending().get(0);
        List<Side> expansions = new ArrayList<>();
        if (items.isBeforeNonterminal(next)) {
            for (int start : items.startsOf(items.nonterminal(next))) {
                expansions.add(pass(side, items.production(start), unfinished(start)));
            }
        }
        return expansions;
    }

    /** Replaces the next symbol of a parser. */
    private Side pass(Side side, int choice, List<Integer> replacement) {
        List<Integer> pending = new ArrayList<>(replacement);
        pending.addAll(unfinished(side.pending().get(0) + 1));
        pending.addAll(side.pending().subList(1, side.pending().size()));
        return new Side(side.item(), pending, side.spine(), side.choices().then(choice));
    }

    private List<Integer> unfinished(int item) {
        return items.isComplete(item) ? List.of() : List.of(item);
    }

    private void goOutwards(Pair pair) {
        boolean firstStarts = items.dot(pair.first().item()) == 0;
        boolean secondStarts = items.dot(pair.second().item()) == 0;
        if (!firstStarts && !secondStarts) {
            long cost = pair.cost() + (long) TOKEN_COST * routes.length(pair.state());
            for (int state : routes.predecessors(pair.state()).toArray()) {
                offer(new Pair(
                        state, pair.path().then(state), back(pair.first()), back(pair.second()), pair.shifted(), cost));
            }
        }
        if (firstStarts && (!secondStarts || mayEnd(pair.first()))) {
            parents(pair.state(), pair.first()).forEach(side -> move(pair, side, pair.second()));
        }
        if (secondStarts && (!firstStarts || mayEnd(pair.second()))) {
            parents(pair.state(), pair.second()).forEach(side -> move(pair, pair.first(), side));
        }
    }

    private static Side back(Side side) {
        return new Side(side.item() - 1, side.pending(), side.spine(), side.choices());
    }

    private List<Side> parents(int state, Side side) {
        return routes.waiting(state, items.head(side.item())).stream()
                .map(parent -> new Side(
                        parent,
                        Stream.concat(side.pending().stream(), unfinished(parent + 1).stream())
                                .toList(),
                        side.spine().then(parent),
                        side.choices()))
                .toList();
    }

    private void move(Pair from, Side first, Side second) {
        offer(new Pair(from.state(), from.path(), first, second, from.shifted(), from.cost() + 1));
    }

    private void offer(Pair pair) {
        steps++;
        if (mayAgree(pair)) {
            long tokens = Math.max(tokensLeft(pair.first()), tokensLeft(pair.second()));
            queue.add(new Queued(pair, pair.cost() + TOKEN_COST * tokens, steps));
        }
    }

    private long tokensLeft(Side side) {
        return side.pending().stream().mapToLong(items::shortest).sum() + items.dot(side.item());
    }

    private boolean mayAgree(Pair pair) {
        List<Integer> first = pair.first().pending();
        List<Integer> second = pair.second().pending();
        if (first.size() > MOST_PENDING || second.size() > MOST_PENDING) {
            return false;
        }
        if (!pair.shifted()) {
            return mayShift(pair.state(), pair.first()) && mayShift(pair.state(), pair.second());
        }
        return first.isEmpty()
                || second.isEmpty()
                || items.mayEnd(first.get(0))
                || items.mayEnd(second.get(0))
                || items.first(first.get(0)).intersects(items.first(second.get(0)));
    }

    private boolean mayShift(int state, Side side) {
        for (int item : side.pending()) {
            if (items.first(item).get(conflict.kind()) || !items.mayEnd(item)) {
                return items.first(item).get(conflict.kind());
            }
        }
        return routes.mayFollow(state, side.item(), conflict.kind());
    }
}
