package dev.ichor.processor.grammar.facts;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/**
 * Facts that hold when all, or any, of some others do, solved for the fewest that hold. This is the linear algorithm of
 * Dowling and Gallier, "Linear-time algorithms for testing the satisfiability of propositional Horn formulae" (1984).
 */
public final class Conditions {
    /** For each fact, how many more of its premises must hold. */
    private final List<Integer> missing = new ArrayList<>();

    private final List<List<Integer>> consequences = new ArrayList<>();

    /** Starts with the facts {@code 0} to {@code count - 1}, each of which holds once something implies it. */
    public Conditions(int count) {
        for (int i = 0; i < count; i++) {
            fact(1, List.of());
        }
    }

    public int constant(boolean holds) {
        return fact(holds ? 0 : 1, List.of());
    }

    public int all(List<Integer> premises) {
        return fact(premises.size(), premises);
    }

    public int any(List<Integer> premises) {
        return fact(1, premises);
    }

    public void implies(int premise, int fact) {
        consequences.get(premise).add(fact);
    }

    private int fact(int needed, List<Integer> premises) {
        int fact = missing.size();
        missing.add(needed);
        consequences.add(new ArrayList<>(1));
        premises.forEach(premise -> implies(premise, fact));
        return fact;
    }

    /** The facts that hold. */
    public BitSet solve() {
        int[] left = missing.stream().mapToInt(Integer::intValue).toArray();
        BitSet holds = new BitSet();
        Deque<Integer> work = new ArrayDeque<>();
        for (int fact = 0; fact < left.length; fact++) {
            if (left[fact] == 0) {
                work.add(fact);
            }
        }
        while (!work.isEmpty()) {
            int fact = work.remove();
            holds.set(fact);
            for (int next : consequences.get(fact)) {
                if (--left[next] == 0) {
                    work.add(next);
                }
            }
        }
        return holds;
    }

    /** The condition of each part, for {@link #any} or {@link #all}. */
    public static <T> List<Integer> each(List<T> parts, Function<T, Integer> condition) {
        List<Integer> conditions = new ArrayList<>();
        for (T part : parts) {
            conditions.add(condition.apply(part));
        }
        return conditions;
    }
}
