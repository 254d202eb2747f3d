package dev.ichor.processor.check.analysis;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.facts.Components;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** References among rules, or among tokens, and the cycles that they form. */
public final class Graph {
    private static final int LONGEST_SHOWN = 12;

    public record Edge(int from, int to, Place place) {}

    private final List<List<Edge>> edges = new ArrayList<>();

    public Graph(int size) {
        for (int i = 0; i < size; i++) {
            edges.add(new ArrayList<>());
        }
    }

    public void add(int from, int to, Place place) {
        edges.get(from).add(new Edge(from, to, place));
    }

    /** A shortest cycle through the first node of each strongly connected component that has one, by that node. */
    public List<List<Edge>> cycles() {
        return cycles(false);
    }

    /** The same for the components that no edge leaves. */
    public List<List<Edge>> closedCycles() {
        return cycles(true);
    }

    private List<List<Edge>> cycles(boolean closedOnly) {
        int[] component = components();
        BitSet passed = new BitSet();
        if (closedOnly) {
            edges.stream()
                    .flatMap(List::stream)
                    .filter(edge -> component[edge.from()] != component[edge.to()])
                    .forEach(edge -> passed.set(component[edge.from()]));
        }
        List<List<Edge>> cycles = new ArrayList<>();
        for (int node = 0; node < edges.size(); node++) {
            if (!passed.get(component[node])) {
                passed.set(component[node]);
                cycleThrough(node, component).ifPresent(cycles::add);
            }
        }
        return cycles;
    }

    private Optional<List<Edge>> cycleThrough(int start, int[] component) {
        Map<Integer, Edge> reachedBy = new HashMap<>();
        Deque<Integer> work = new ArrayDeque<>(List.of(start));
        while (!work.isEmpty()) {
            for (Edge edge : edges.get(work.remove())) {
                if (edge.to() == start) {
                    Deque<Edge> cycle = new ArrayDeque<>();
                    for (Edge back = edge; back != null; back = reachedBy.get(back.from())) {
                        cycle.addFirst(back);
                    }
                    return Optional.of(List.copyOf(cycle));
                } else if (component[edge.to()] == component[start] && reachedBy.putIfAbsent(edge.to(), edge) == null) {
                    work.add(edge.to());
                }
            }
        }
        return Optional.empty();
    }

    /** For each node, the number of its strongly connected component. */
    public int[] components() {
        List<List<Integer>> components = Components.of(
                edges.stream().map(own -> own.stream().map(Edge::to).toList()).toList());
        int[] component = new int[edges.size()];
        for (int i = 0; i < components.size(); i++) {
            for (int node : components.get(i)) {
                component[node] = i;
            }
        }
        return component;
    }

    /** Such as {@code a -> b -> a}. */
    public static String show(List<Edge> cycle, IntFunction<String> name) {
        String way = cycle.stream()
                .limit(LONGEST_SHOWN)
                .map(edge -> name.apply(edge.from()) + " -> ")
                .collect(Collectors.joining());
        return way
                + (cycle.size() > LONGEST_SHOWN ? "... -> " : "")
                + name.apply(cycle.get(0).from());
    }
}
