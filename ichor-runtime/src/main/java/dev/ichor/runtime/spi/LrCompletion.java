package dev.ichor.runtime.spi;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Makes up a short rest of the input for a stack of states, after Röhrich's "Methods for the automatic construction of
 * error correcting parsers": each state finishes one of its items with the shortest match of what remains.
 */
final class LrCompletion {
    /** A made-up token is kept, and later parsed. */
    private static final int STEPS_PER_SYMBOL = 16;

    /** A stack, from its top down. Nobody asks for what lies below the start state. */
    interface States {
        int state();

        States below();

        /** Adds all that may lie below the top, which is more than one thing where stacks have joined. */
        default void addAllBelow(Set<States> into) {
            into.add(below());
        }
    }

    private int[] kinds = new int[8];
    private int size;

    private final LrTable table;
    private final Budget budget;
    private final int most;

    /** The symbols that are still to be spelled out, the next one last. */
    private int[] symbols = new int[8];

    /** Makes one that stops at this many kinds. */
    LrCompletion(LrTable table, Budget budget, int most) {
        this.table = table;
        this.budget = budget;
        this.most = most;
    }

    /** The kinds that complete an engine, which is also its {@link States}. */
    int[] of(Recognizer start) {
        Recognizer engine = start;
        // Levels and @prefer_shift may take the parser another way than was planned. It then plans again from there.
        while (size < most && engine.feed(Schema.END) == null) {
            int taken = size;
            plan((States) engine);
            for (Recognizer next; taken < size && (next = engine.feed(kinds[taken])) != null; taken++) {
                engine = next;
            }
            size = taken;
        }
        return Arrays.copyOf(kinds, size);
    }

    /** Adds the kinds that complete a stack. */
    private void plan(States top) {
        int[] data = table.data;
        // A state that comes up again over the same stack tries its next way out, so that no circle is run for ever.
        Map<Integer, Integer> visits = new HashMap<>();
        int state = top.state();
        States stack = top;
        int unstacked = 0;
        while (true) {
            int production = state >> 1;
            int dot;
            if ((state & 1) != 0) {
                dot = table.length(production);
            } else {
                int exits = table.notes(state) + 1;
                int visit = visits.getOrDefault(state, 0);
                visits.put(state, visit + 1);
                int exit = exits + 1 + 2 * (visit % data[exits]);
                production = data[exit];
                dot = data[exit + 1];
            }
            budget.spend(2 + dot, 0);
            if (!spell(production, dot)) {
                return;
            }
            if (dot > 1) {
                visits.clear();
            }
            for (int left = dot - unstacked; left > 0; left--) {
                stack = stack.below();
            }
            state = table.goTo(stack.state(), production);
            unstacked = 1;
        }
    }

    /** Adds the shortest match of what stands after a dot, and returns whether there is more to add. */
    private boolean spell(int production, int dot) {
        int count = push(0, production, dot);
        while (count > 0) {
            budget.spend(STEPS_PER_SYMBOL, 0);
            int symbol = symbols[--count];
            if (symbol < 0) {
                count = push(count, -symbol, 0);
            } else if (symbol == Schema.END || size == most) {
                return false;
            } else {
                kinds = Growth.room(kinds, size + 1);
                kinds[size++] = symbol;
            }
        }
        return size < most;
    }

    private int push(int count, int production, int dot) {
        int first = table.data[production + LrTable.PLAN_END];
        symbols = Growth.room(symbols, count + table.length(production));
        for (int i = table.length(production) - 1; i >= dot; i--) {
            symbols[count++] = table.data[first + i];
        }
        return count;
    }
}
