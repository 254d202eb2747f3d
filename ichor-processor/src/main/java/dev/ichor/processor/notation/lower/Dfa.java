package dev.ichor.processor.notation.lower;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.CodePointSet;
import dev.ichor.processor.grammar.Partition;
import dev.ichor.processor.notation.text.Unreadable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A minimal deterministic automaton that starts in state 0.
 *
 * @param steps for each state, the code points that lead to each next one
 */
record Dfa(List<Map<Integer, CodePointSet>> steps, BitSet accepting) {
    /** Bounds the work on all exceptions of a grammar, as an automaton can be exponentially large. */
    static final class Effort {
        private long left = 50_000_000;

        void spend(long work, Place place) {
            left -= work;
            if (left < 0) {
                throw new Unreadable(GrammarLimit.EXCEPTION.exceededAt(place));
            }
        }
    }

    /**
     * Accepts the texts that reach the state {@code wanted} and not the state {@code refused}, by the subset
     * construction of Rabin and Scott, "Finite automata and their decision problems" (1959).
     */
    static Dfa difference(Nfa nfa, int wanted, int refused, Effort effort, Place place) {
        Partition alphabet = Partition.of(nfa.steps.stream()
                        .flatMap(List::stream)
                        .map(Nfa.Step::set)
                        .toList())
                .orElseThrow(() -> new Unreadable(GrammarLimit.RANGES.exceededAt(place)));
        List<Set<Integer>> subsets = new ArrayList<>(List.of(closure(nfa, List.of(Nfa.START))));
        Map<Set<Integer>, Integer> ids = new HashMap<>(Map.of(subsets.get(0), 0));
        List<int[]> table = new ArrayList<>();
        BitSet accepting = new BitSet();
        for (int state = 0; state < subsets.size(); state++) {
            Set<Integer> subset = subsets.get(state);
            accepting.set(state, subset.contains(wanted) && !subset.contains(refused));
            Map<Integer, List<Integer>> moves = new HashMap<>();
            for (int member : subset) {
                for (Nfa.Step step : nfa.steps.get(member)) {
                    effort.spend(alphabet.partsOf(step.set()).size(), place);
                    alphabet.partsOf(step.set())
                            .forEach(part -> moves.computeIfAbsent(part, unused -> new ArrayList<>())
                                    .add(step.to()));
                }
            }
            int[] row = new int[alphabet.parts().size()];
            for (int part = 0; part < row.length; part++) {
                Set<Integer> next = closure(nfa, moves.getOrDefault(part, List.of()));
                effort.spend(5L * next.size() + 5, place);
                row[part] = ids.computeIfAbsent(next, unused -> subsets.size());
                if (row[part] == subsets.size()) {
                    subsets.add(next);
                }
            }
            table.add(row);
            if (subsets.size() > GrammarLimit.EXCEPTION.most()) {
                throw new Unreadable(GrammarLimit.EXCEPTION.exceededAt(place));
            }
        }
        return merged(table, accepting, equivalents(table, accepting, effort, place), alphabet);
    }

    private static Set<Integer> closure(Nfa nfa, List<Integer> states) {
        Set<Integer> reached = new HashSet<>(states);
        Deque<Integer> work = new ArrayDeque<>(states);
        while (!work.isEmpty()) {
            for (int next : nfa.links.get(work.remove())) {
                if (reached.add(next)) {
                    work.add(next);
                }
            }
        }
        return reached;
    }

    /**
     * Numbers the states that no text tells apart alike; Moore, "Gedanken-experiments on sequential machines" (1956).
     */
    private static int[] equivalents(List<int[]> table, BitSet accepting, Effort effort, Place place) {
        int[] group = new int[table.size()];
        for (int groups = 0; ; ) {
            Map<List<Integer>, Integer> ids = new HashMap<>();
            int[] refined = new int[group.length];
            for (int state = 0; state < group.length; state++) {
                List<Integer> signature = new ArrayList<>(List.of(accepting.get(state) ? 1 : 0));
                for (int next : table.get(state)) {
                    signature.add(group[next]);
                }
                effort.spend(signature.size(), place);
                refined[state] = ids.computeIfAbsent(signature, unused -> ids.size());
            }
            if (ids.size() == groups) {
                return refined;
            }
            groups = ids.size();
            group = refined;
        }
    }

    private static Dfa merged(List<int[]> table, BitSet accepting, int[] group, Partition alphabet) {
        List<Map<Integer, CodePointSet>> steps = new ArrayList<>();
        BitSet accepts = new BitSet();
        for (int state = 0; state < group.length; state++) {
            if (group[state] == steps.size()) {
                Map<Integer, List<CodePointSet.Range>> ranges = new TreeMap<>();
                int[] row = table.get(state);
                for (int part = 0; part < row.length; part++) {
                    ranges.computeIfAbsent(group[row[part]], unused -> new ArrayList<>())
                            .addAll(alphabet.parts().get(part).ranges());
                }
                Map<Integer, CodePointSet> sets = new TreeMap<>();
                ranges.forEach((next, list) -> sets.put(next, new CodePointSet(list)));
                accepts.set(steps.size(), accepting.get(state));
                steps.add(sets);
            }
        }
        return new Dfa(steps, accepts);
    }
}
