package dev.ichor.runtime.spi;

import dev.ichor.runtime.spi.LrCompletion.States;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Finds what a token that was just shifted may lie in. Each item of the state after it is one answer. The state that
 * follows that item's production holds the items around it, and so on down the stack.
 */
final class LrReadings {
    private final LrTable table;
    private final Budget budget;
    private final Enclosures found;

    /** For each part of the stack, the states that were put on it. */
    private final Map<States, Set<Integer>> seen = new HashMap<>();

    private final ArrayDeque<Runnable> waiting = new ArrayDeque<>();

    LrReadings(LrTable table, Budget budget, Enclosures found) {
        this.table = table;
        this.budget = budget;
        this.found = found;
    }

    /** Adds the readings of a state on top of a stack. */
    void add(int state, States below) {
        queue(state, below);
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    private void queue(int state, States below) {
        if (seen.computeIfAbsent(below, stack -> new HashSet<>()).add(state)) {
            waiting.add(() -> addItems(state, below));
        }
    }

    private void addItems(int state, States below) {
        if (LrTable.onlyReduces(state)) {
            addItem(state >> 1, table.length(state >> 1), below);
            return;
        }
        int[] data = table.data;
        int list = table.items(state);
        for (int i = 0; i < data[list]; i++) {
            addItem(data[list + 1 + 2 * i], data[list + 2 + 2 * i], below);
        }
    }

    /** Adds a production whose symbol before the dot holds the token. */
    private void addItem(int production, int dot, States below) {
        int[] data = table.data;
        int origin = table.origin(production);
        int alternative = data[origin];
        if (alternative == LrTable.GOAL) {
            return;
        }
        found.addAlternative(alternative);
        for (int pair = origin + 2; pair < origin + 2 + 2 * data[origin + 1]; pair += 2) {
            if (data[pair] == dot - 1) {
                found.addCapture(found.ruleOf(alternative), data[pair + 1]);
            }
        }
        Set<States> starts = Set.of(below);
        for (int popped = 1; popped < dot; popped++) {
            Set<States> lower = new HashSet<>();
            starts.forEach(stack -> stack.addAllBelow(lower));
            budget.spend(10L * lower.size(), 0);
            starts = lower;
        }
        budget.spend(10, 0);
        starts.forEach(start -> queue(table.goTo(start.state(), production), start));
    }
}
