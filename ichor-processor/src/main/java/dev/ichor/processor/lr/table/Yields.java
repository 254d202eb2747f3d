package dev.ichor.processor.lr.table;

import dev.ichor.processor.lr.flat.Production;
import dev.ichor.processor.lr.flat.Symbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** The shortest match of each nonterminal, by Knuth's "A generalization of Dijkstra's algorithm". */
public final class Yields {
    /** Lengths stop growing here, as they can double with each rule. */
    static final int LONGEST = 1 << 20;

    private final int[] lengths;
    private final int[] shortest;

    Yields(List<Production> productions, int nonterminalCount) {
        lengths = new int[nonterminalCount];
        shortest = new int[nonterminalCount];
        Arrays.fill(lengths, LONGEST);
        Arrays.fill(shortest, -1);
        List<IntList> users = new ArrayList<>();
        for (int i = 0; i < nonterminalCount; i++) {
            users.add(new IntList());
        }
        int[] sums = new int[productions.size()];
        int[] unknowns = new int[productions.size()];
        PriorityQueue<Integer> known = new PriorityQueue<>(
                Comparator.<Integer>comparingInt(p -> sums[p]).thenComparingInt(p -> p));
        for (int p = 0; p < productions.size(); p++) {
            for (Symbol symbol : productions.get(p).symbols()) {
                if (symbol instanceof Symbol.Nonterminal nonterminal) {
                    users.get(nonterminal.id()).add(p);
                    unknowns[p]++;
                } else {
                    sums[p]++;
                }
            }
            if (unknowns[p] == 0) {
                known.add(p);
            }
        }
        while (!known.isEmpty()) {
            int p = known.remove();
            int head = productions.get(p).head();
            if (shortest[head] < 0) {
                shortest[head] = p;
                lengths[head] = sums[p];
                for (int user : users.get(head).toArray()) {
                    sums[user] = Math.min(sums[user] + sums[p], LONGEST);
                    if (--unknowns[user] == 0) {
                        known.add(user);
                    }
                }
            }
        }
    }

    /** The number of tokens in the shortest match. */
    public int length(int nonterminal) {
        return lengths[nonterminal];
    }

    /** The production that the shortest match starts with. */
    public int production(int nonterminal) {
        return shortest[nonterminal];
    }
}
