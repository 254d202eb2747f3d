package dev.ichor.processor.lr.table;

import dev.ichor.processor.lr.flat.Effort;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/**
 * Traces back from each decision that depends on its context to the items whose look-ahead can reach it, as in Pager's
 * "The lane-tracing algorithm for constructing LR(k) parsers". A <em>context</em> is the exact LR(1) look-ahead of a
 * core's kernel items, cut down to the kinds that matter there. Outside the lanes none does, so a core is one state.
 */
final class Lanes {
    private final Items items;
    private final Flow flow;
    private final Effort effort;

    /** The kinds that matter, for the nodes on a lane. */
    private final Map<Integer, BitSet> watched = new HashMap<>();

    private final Queue<Integer> grown = new ArrayDeque<>();
    private final BitSet isQueued = new BitSet();

    Lanes(Items items, Lookaheads lookaheads, Effort effort) {
        this.items = items;
        this.flow = lookaheads.flow;
        this.effort = effort;
    }

    /** Makes these kinds matter wherever something could end in this core. */
    void watch(Core core, BitSet kinds) {
        for (int item : core.complete) {
            watch(core.node(items, item), kinds);
        }
        for (int item : core.kernel) {
            if (items.mayEnd(item)) {
                watch(core.node(items, item), kinds);
            }
        }
    }

    private void watch(int node, BitSet kinds) {
        BitSet before = watched(node);
        BitSet after = items.sets.union(before, kinds);
        effort.spend(1);
        if (!after.equals(before)) {
            effort.spend(4);
            watched.put(node, after);
            if (!isQueued.get(node)) {
                isQueued.set(node);
                grown.add(node);
            }
        }
    }

    private BitSet watched(int node) {
        return watched.getOrDefault(node, items.sets.empty);
    }

    /** Follows each watched kind back. A lane ends at a node that the kind follows in every context. */
    void trace() {
        while (!grown.isEmpty()) {
            int node = grown.remove();
            isQueued.clear(node);
            BitSet open = (BitSet) watched(node).clone();
            open.andNot(flow.own(node));
            if (!open.isEmpty()) {
                BitSet shared = items.sets.share(open);
                for (int edge = flow.firstEdge(node); edge != Flow.NO_EDGE; edge = flow.nextEdge(edge)) {
                    watch(flow.source(edge), shared);
                }
            }
        }
    }

    /** A core in one context. */
    final class View {
        private final Core core;
        private final List<BitSet> context;
        private final Map<Integer, BitSet> predicted = new HashMap<>();

        View(Core core, List<BitSet> context) {
            this.core = core;
            this.context = context;
        }

        /** The watched kinds that follow a node here. */
        BitSet lookahead(int node) {
            return isKernel(node) ? context.get(node - core.firstNode) : predicted.computeIfAbsent(node, this::gather);
        }

        /** The context in which the parser enters a core from here. */
        List<BitSet> contextOf(Core target) {
            List<BitSet> next = new ArrayList<>(target.kernel.length);
            for (int i = 0; i < target.kernel.length; i++) {
                BitSet matters = watched(target.firstNode + i);
                next.add(matters.isEmpty() ? matters : cut(lookahead(core.node(items, target.kernel[i] - 1)), matters));
            }
            return next;
        }

        private boolean isKernel(int node) {
            return node < core.firstNode + core.kernel.length;
        }

        private BitSet gather(int start) {
            BitSet found = new BitSet();
            Set<Integer> seen = new HashSet<>(Set.of(start));
            IntList open = new IntList();
            open.add(start);
            while (!open.isEmpty()) {
                int node = open.removeLast();
                if (isKernel(node) || predicted.containsKey(node)) {
                    found.or(lookahead(node));
                    continue;
                }
                found.or(flow.own(node));
                for (int edge = flow.firstEdge(node); edge != Flow.NO_EDGE; edge = flow.nextEdge(edge)) {
                    effort.spend(1);
                    if (watched.containsKey(flow.source(edge)) && seen.add(flow.source(edge))) {
                        open.add(flow.source(edge));
                    }
                }
            }
            return cut(found, watched(start));
        }

        private BitSet cut(BitSet kinds, BitSet matters) {
            BitSet both = (BitSet) kinds.clone();
            both.and(matters);
            return items.sets.share(both);
        }
    }
}
