package dev.ichor.processor.lr.explain;

import dev.ichor.processor.lr.explain.Example.Reading;
import dev.ichor.processor.lr.table.Items;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Finds two inputs that agree up to a conflict and on its token, one for each side. It visits each item of each state a
 * few times at most.
 */
final class PrefixSearch {
    /**
     * A place on the way out from the conflict.
     *
     * @param depth the number of states that the way has gone back
     * @param wanting whether no item so far goes on with the token of the conflict
     */
    private record Place(
            int state, int depth, int item, boolean wanting, Trail path, Trail spine, long cost, int order) {}

    private record Key(int where, int item, boolean wanting, boolean moved) {}

    private record Descent(int item, Trail choices) {}

    private final Routes routes;
    private final Items items;
    private final Conflict conflict;
    private int steps;

    PrefixSearch(Routes routes, Conflict conflict) {
        this.routes = routes;
        this.items = routes.items;
        this.conflict = conflict;
    }

    int steps() {
        return steps;
    }

    /**
     * There is no example if the token cannot follow in this state. That is so when the states of a core share a
     * decision which only some of them need.
     */
    Optional<Example> run() {
        return wayOut(conflict.ending(), List.of()).flatMap(first -> {
            // Any way into the state suits the rival: a shift has no look-ahead,
            // and two reductions split states by theirs.
            List<Integer> path = routes.path(first.path());
            return wayOut(conflict.rivals().get(0), path)
                    .map(second -> new Example(routes.columns(path), reading(first), reading(second), false));
        });
    }

    /** Goes out from an item to a rule that holds both sides of the conflict's place; along a path, if one is given. */
    private Optional<Place> wayOut(int start, List<Integer> along) {
        // The first way that finds the token is followed to its end: the others could only be a little shorter.
        PriorityQueue<Place> queue = new PriorityQueue<>(Comparator.comparing(Place::wanting)
                .thenComparingLong(place -> place.cost() + routes.distance(place.state()))
                .thenComparingInt(Place::order));
        Set<Key> seen = new HashSet<>();
        Trail path = Trail.EMPTY.then(conflict.state());
        queue.add(new Place(conflict.state(), 0, start, items.isComplete(start), path, Trail.EMPTY.then(start), 0, 0));
        while (!queue.isEmpty()) {
            Place place = queue.remove();
            int head = items.head(place.item());
            int where = along.isEmpty() ? place.state() : place.depth();
            if (!seen.add(new Key(where, place.item(), place.wanting(), place.depth() > 0))) {
                continue;
            }
            if (items.dot(place.item()) > 0) {
                int[] before = along.isEmpty()
                        ? routes.predecessors(place.state()).toArray()
                        : new int[] {along.get(along.size() - place.depth() - 2)};
                for (int state : before) {
                    offer(back(place, state), queue);
                }
            } else if (!place.wanting() && (items.isGoal(head) || (items.flat.isRule(head) && place.depth() > 0))) {
                return Optional.of(place);
            } else {
                for (int parent : routes.waiting(place.state(), head)) {
                    boolean wanting =
                            place.wanting() && !items.first(parent + 1).get(conflict.kind());
                    if (!wanting || items.mayEnd(parent + 1)) {
                        offer(up(place, parent, wanting), queue);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Place back(Place place, int state) {
        long cost = place.cost() + routes.length(place.state());
        Trail path = place.path().then(state);
        return new Place(
                state, place.depth() + 1, place.item() - 1, place.wanting(), path, place.spine(), cost, ++steps);
    }

    private Place up(Place place, int parent, boolean wanting) {
        long cost = place.cost() + items.shortest(parent + 1);
        return new Place(
                place.state(),
                place.depth(),
                parent,
                wanting,
                place.path(),
                place.spine().then(parent),
                cost,
                ++steps);
    }

    private void offer(Place place, Queue<Place> queue) {
        if (!place.wanting() || routes.mayFollow(place.state(), place.item(), conflict.kind())) {
            queue.add(place);
        }
    }

    /** The reading along a way, in which the token of the conflict comes next. */
    private Reading reading(Place place) {
        List<Integer> spine = place.spine().oldestFirst();
        List<Integer> choices = new ArrayList<>();
        for (int i = 0; ; i++) {
            int rest = i == 0 ? spine.get(0) : spine.get(i) + 1;
            if (items.first(rest).get(conflict.kind())) {
                choices.addAll(descend(rest));
                return new Reading(spine, choices);
            }
            choices.addAll(Collections.nCopies(items.remaining(rest), Example.SHORTEST));
        }
    }

    /** The choices that make the token of the conflict the first of what remains of an item. */
    private List<Integer> descend(int start) {
        Queue<Descent> queue = new ArrayDeque<>(List.of(new Descent(start, Trail.EMPTY)));
        Set<Integer> seen = new HashSet<>();
        while (true) {
            Descent descent = queue.remove();
            int item = descent.item();
            steps++;
            if (!items.first(item).get(conflict.kind()) || !seen.add(item)) {
                continue;
            }
            if (!items.isBeforeNonterminal(item)) {
                return descent.choices().then(conflict.kind()).oldestFirst();
            }
            if (items.isNullable(items.nonterminal(item))) {
                queue.add(new Descent(item + 1, descent.choices().then(Example.SHORTEST)));
            }
            for (int next : items.startsOf(items.nonterminal(item))) {
                queue.add(new Descent(next, descent.choices().then(items.production(next))));
            }
        }
    }
}
