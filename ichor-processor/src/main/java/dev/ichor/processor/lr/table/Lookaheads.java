package dev.ichor.processor.lr.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The LALR(1) look-ahead of each node: the kinds that follow it on some way into its core. */
public final class Lookaheads {
    /**
     * The sources of a kernel item lie in the cores before its own, and those of a predicted nonterminal in its own.
     */
    final Flow flow;

    private final BitSet[] sets;

    Lookaheads(Items items, List<Core> cores) {
        flow = new Flow(cores.get(cores.size() - 1).endNode(), items.sets);
        int[] reachedFrom = new int[cores.size()];
        Arrays.fill(reachedFrom, -1);
        for (Core core : cores) {
            for (int item : core.closure(items)) {
                if (items.isBeforeNonterminal(item)) {
                    int node = core.predictedNode(items.nonterminal(item));
                    flow.addOwn(node, items.first(item + 1));
                    if (items.mayEnd(item + 1)) {
                        flow.addSource(node, core.node(items, item));
                    }
                }
            }
            for (int id : core.targets) {
                if (reachedFrom[id] != core.id) {
                    reachedFrom[id] = core.id;
                    Core target = cores.get(id);
                    for (int i = 0; i < target.kernel.length; i++) {
                        flow.addSource(target.firstNode + i, core.node(items, target.kernel[i] - 1));
                    }
                }
            }
        }
        sets = flow.solve();
    }

    public BitSet of(int node) {
        return sets[node];
    }
}
