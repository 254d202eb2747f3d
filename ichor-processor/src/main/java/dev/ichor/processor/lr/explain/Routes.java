package dev.ichor.processor.lr.explain;

import dev.ichor.processor.lr.table.Automaton;
import dev.ichor.processor.lr.table.Automaton.State;
import dev.ichor.processor.lr.table.IntList;
import dev.ichor.processor.lr.table.Items;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** An automaton read backwards: how a parse gets into each state. */
final class Routes {
    final Items items;

    private final Automaton automaton;

    // By state.
    private final IntList[] predecessors;
    private final int[] entries;
    private final int[] previous;
    private final long[] distances;

    private record Arrival(int state, long distance) {}

    Routes(Automaton automaton) {
        this.automaton = automaton;
        this.items = automaton.items;
        int count = automaton.states.size();
        predecessors = new IntList[count];
        Arrays.setAll(predecessors, state -> new IntList());
        entries = new int[count];
        previous = new int[count];
        distances = new long[count];
        Arrays.fill(distances, Long.MAX_VALUE);
        PriorityQueue<Arrival> queue =
                new PriorityQueue<>(Comparator.comparingLong(Arrival::distance).thenComparingInt(Arrival::state));
        for (int root = 0; root < items.grammar.roots().size(); root++) {
            distances[root] = 0;
            queue.add(new Arrival(root, 0));
        }
        while (!queue.isEmpty()) {
            Arrival arrival = queue.remove();
            if (arrival.distance() == distances[arrival.state()]) {
                leave(automaton.states.get(arrival.state()), queue);
            }
        }
    }

    private void leave(State state, PriorityQueue<Arrival> queue) {
        for (int i = 0; i < state.targets().size(); i++) {
            int target = state.targets().get(i);
            if (target == Automaton.NOWHERE) {
                continue;
            }
            int column = state.core().columns[i];
            if (predecessors[target].isEmpty() || hasStandIns(column)) {
                entries[target] = column;
            }
            if (predecessors[target].isEmpty() || predecessors[target].last() != state.id()) {
                predecessors[target].add(state.id());
            }
            long distance = distances[state.id()] + length(target);
            if (distance < distances[target]) {
                distances[target] = distance;
                previous[target] = state.id();
                queue.add(new Arrival(target, distance));
            }
        }
    }

    /** Whether a column is a name rather than one of its soft keywords, and so the better one to show. */
    boolean hasStandIns(int column) {
        return column < items.kindCount()
                && !items.grammar.token(column).standIns().isEmpty();
    }

    /** The states that lead to one, nearest to a start first. */
    IntList predecessors(int state) {
        return predecessors[state];
    }

    /** The fewest tokens that the step into a state takes. */
    int length(int state) {
        return entries[state] < items.kindCount() ? 1 : items.yields.length(entries[state] - items.kindCount());
    }

    /** The fewest tokens from a start to a state. */
    long distance(int state) {
        return distances[state];
    }

    /** The states from a start on, where a walk backwards has passed these. */
    List<Integer> path(Trail backwards) {
        Trail trail = backwards;
        for (int state = backwards.newestFirst().get(0); !predecessors[state].isEmpty(); ) {
            state = previous[state];
            trail = trail.then(state);
        }
        return trail.newestFirst();
    }

    /** The columns along a path. */
    List<Integer> columns(List<Integer> path) {
        return path.stream().skip(1).map(state -> entries[state]).toList();
    }

    /** The items of a state that wait for a nonterminal. */
    List<Integer> waiting(int state, int nonterminal) {
        State from = automaton.states.get(state);
        int index = Arrays.binarySearch(from.core().columns, items.kindCount() + nonterminal);
        List<Integer> waiting = new ArrayList<>();
        if (index >= 0) {
            for (int item : automaton.states.get(from.targets().get(index)).core().kernel) {
                waiting.add(item - 1);
            }
        }
        return waiting;
    }

    /** Whether a kind follows the production of an item on some way into a state. */
    boolean mayFollow(int state, int item, int kind) {
        return automaton
                .lookaheads
                .of(automaton.states.get(state).core().node(items, item))
                .get(kind);
    }
}
