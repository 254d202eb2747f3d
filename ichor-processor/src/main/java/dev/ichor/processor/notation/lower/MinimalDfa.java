package dev.ichor.processor.notation.lower;

import dev.ichor.processor.automaton.Dfa;
import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * The smallest automaton for the texts on which one pattern of a {@link Dfa} wins. It starts in state 0.
 *
 * @param steps for each state, the code points that lead to each next one
 */
record MinimalDfa(List<Map<Integer, CodePointSet>> steps, BitSet accepting) {
    /** Tells {@code spend} of its work, which may throw. */
    static MinimalDfa of(Dfa dfa, int pattern, LongConsumer spend) {
        int[] order = IntStream.concat(
                        IntStream.of(dfa.start(0)),
                        IntStream.range(0, dfa.size()).filter(i -> i != dfa.start(0)))
                .toArray();
        int[] group = equivalents(dfa, pattern, order, spend);
        List<Map<Integer, CodePointSet>> steps = new ArrayList<>();
        BitSet accepting = new BitSet();
        for (int state : order) {
            if (group[state] == steps.size()) {
                Map<Integer, List<CodePointSet.Range>> ranges = new TreeMap<>();
                for (int part = 0; part < dfa.classes().size(); part++) {
                    ranges.computeIfAbsent(group[dfa.next(state, part)], unused -> new ArrayList<>())
                            .addAll(dfa.classes().get(part).ranges());
                }
                Map<Integer, CodePointSet> sets = new TreeMap<>();
                ranges.forEach((next, list) -> sets.put(next, new CodePointSet(list)));
                accepting.set(steps.size(), dfa.winner(state) == pattern);
                steps.add(sets);
            }
        }
        return new MinimalDfa(steps, accepting);
    }

    /**
     * Numbers the states that no text tells apart alike; Moore, "Gedanken-experiments on sequential machines" (1956).
     */
    private static int[] equivalents(Dfa dfa, int pattern, int[] order, LongConsumer spend) {
        int[] group = new int[dfa.size()];
        for (int groups = 0; ; ) {
            Map<List<Integer>, Integer> ids = new HashMap<>();
            int[] refined = new int[group.length];
            for (int state : order) {
                List<Integer> signature = new ArrayList<>(List.of(dfa.winner(state) == pattern ? 1 : 0));
                for (int part = 0; part < dfa.classes().size(); part++) {
                    signature.add(group[dfa.next(state, part)]);
                }
                spend.accept(signature.size());
                refined[state] = ids.computeIfAbsent(signature, unused -> ids.size());
            }
            if (ids.size() == groups) {
                return refined;
            }
            groups = ids.size();
            group = refined;
        }
    }
}
