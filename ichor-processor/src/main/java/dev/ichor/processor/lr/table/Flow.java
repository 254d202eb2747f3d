package dev.ichor.processor.lr.table;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Equations of one form: the set of a node is its own kinds and the sets of its sources. They are solved in one pass
 * by the digraph algorithm of DeRemer and Pennello, "Efficient computation of LALR(1) look-ahead sets".
 */
final class Flow {
    /** Ends the edges of a node. */
    static final int NO_EDGE = -1;

    private static final int SOLVED = Integer.MAX_VALUE;

    private final KindSets sets;
    private final BitSet[] own;
    private final int[] firstEdges;
    private final IntList nextEdges = new IntList();
    private final IntList sources = new IntList();

    Flow(int nodeCount, KindSets sets) {
        this.sets = sets;
        own = new BitSet[nodeCount];
        firstEdges = new int[nodeCount];
        Arrays.fill(own, sets.empty);
        Arrays.fill(firstEdges, NO_EDGE);
    }

    void addOwn(int node, BitSet kinds) {
        own[node] = sets.union(own[node], kinds);
    }

    void addSource(int node, int source) {
        int latest = firstEdges[node];
        if (source != node && (latest == NO_EDGE || sources.get(latest) != source)) {
            firstEdges[node] = sources.size();
            nextEdges.add(latest);
            sources.add(source);
        }
    }

    BitSet own(int node) {
        return own[node];
    }

    int firstEdge(int node) {
        return firstEdges[node];
    }

    int nextEdge(int edge) {
        return nextEdges.get(edge);
    }

    int source(int edge) {
        return sources.get(edge);
    }

    /** The least solution. The search keeps its own stack, as a chain of sources is as long as the grammar. */
    BitSet[] solve() {
        BitSet[] solution = own.clone();
        int[] lowest = new int[own.length];
        IntList open = new IntList();
        IntList path = new IntList(); // for each node on it: its height in open, and its next edge
        for (int root = 0; root < own.length; root++) {
            if (lowest[root] == 0) {
                enter(root, lowest, open, path);
            }
            while (!path.isEmpty()) {
                int edge = path.last();
                int height = path.get(path.size() - 2);
                int node = open.get(height - 1);
                if (edge == NO_EDGE) {
                    path.removeLast();
                    path.removeLast();
                    if (lowest[node] == height) {
                        solveCycle(open, height - 1, lowest, solution);
                    }
                } else if (lowest[source(edge)] == 0) {
                    enter(source(edge), lowest, open, path);
                } else {
                    lowest[node] = Math.min(lowest[node], lowest[source(edge)]);
                    path.set(path.size() - 1, nextEdge(edge));
                }
            }
        }
        return solution;
    }

    private void enter(int node, int[] lowest, IntList open, IntList path) {
        open.add(node);
        lowest[node] = open.size();
        path.add(open.size());
        path.add(firstEdges[node]);
    }

    /** Gives one set to the open nodes from an index on, which all reach each other. */
    private void solveCycle(IntList open, int from, int[] lowest, BitSet[] solution) {
        BitSet union = new BitSet();
        for (int i = from; i < open.size(); i++) {
            union.or(own[open.get(i)]);
            for (int edge = firstEdges[open.get(i)]; edge != NO_EDGE; edge = nextEdge(edge)) {
                union.or(solution[source(edge)]);
            }
        }
        BitSet shared = sets.share(union);
        while (open.size() > from) {
            int node = open.removeLast();
            solution[node] = shared;
            lowest[node] = SOLVED;
        }
    }
}
