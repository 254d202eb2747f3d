package dev.ichor.processor.grammar.facts;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The strongly connected components of a graph (Tarjan, "Depth-first search and linear graph algorithms", 1972). The
 * search keeps its own stack, as a chain of references may be thousands long.
 */
public final class Components {
    private static final int CLOSED = Integer.MAX_VALUE;

    private final List<List<Integer>> edges;
    private final int[] order;
    private final int[] lowest;
    private final int[] nextEdge;
    private final Deque<Integer> open = new ArrayDeque<>();
    private final List<List<Integer>> components = new ArrayList<>();
    private int visited;

    private Components(List<List<Integer>> edges) {
        this.edges = edges;
        this.order = new int[edges.size()];
        this.lowest = new int[edges.size()];
        this.nextEdge = new int[edges.size()];
    }

    /**
     * Returns each component after all those that it reaches.
     *
     * @param edges for each vertex, those that it refers to
     */
    public static List<List<Integer>> of(List<List<Integer>> edges) {
        Components search = new Components(edges);
        for (int root = 0; root < edges.size(); root++) {
            if (search.order[root] == 0) {
                search.from(root);
            }
        }
        return search.components;
    }

    private void from(int root) {
        Deque<Integer> path = new ArrayDeque<>(List.of(root));
        while (!path.isEmpty()) {
            int vertex = path.element();
            if (order[vertex] == 0) {
                order[vertex] = ++visited;
                lowest[vertex] = visited;
                open.push(vertex);
            }
            if (nextEdge[vertex] == edges.get(vertex).size()) {
                path.pop();
                if (lowest[vertex] == order[vertex]) {
                    close(vertex);
                }
                continue;
            }
            int target = edges.get(vertex).get(nextEdge[vertex]);
            if (order[target] == 0) {
                path.push(target);
            } else {
                lowest[vertex] = Math.min(lowest[vertex], lowest[target]);
                nextEdge[vertex]++;
            }
        }
    }

    private void close(int root) {
        List<Integer> component = new ArrayList<>();
        while (lowest[root] != CLOSED) {
            int vertex = open.pop();
            lowest[vertex] = CLOSED;
            component.add(vertex);
        }
        components.add(component);
    }
}
