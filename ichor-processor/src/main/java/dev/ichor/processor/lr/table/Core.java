package dev.ichor.processor.lr.table;

import dev.ichor.processor.lr.flat.Effort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A state of the LR(0) automaton. A column is a kind, or a nonterminal counted on from the last kind. A token moves
 * every item whose terminal accepts its kind, so a soft keyword is both itself and a name until the parse can tell.
 *
 * <p>Each kernel item and each predicted nonterminal of each core is a <em>node</em>, which has a look-ahead set.
 */
public final class Core {
    public final int id;

    /** The items whose dot has moved, sorted. A start has none. */
    public final int[] kernel;

    /** The nonterminals that can start here, sorted. */
    int[] predicted = {};

    /** The complete items, of the kernel or of empty productions, sorted. */
    int[] complete = {};

    /** The columns that lead on, sorted, and the ids of the cores that they lead to. */
    public int[] columns = {};

    public int[] targets = {};

    /** The node of the first kernel item. */
    int firstNode;

    private Core(int id, int[] kernel) {
        this.id = id;
        this.kernel = kernel;
    }

    /** All the cores, from the start of each root on. */
    static List<Core> all(Items items, Effort effort) {
        return new Builder(items, effort).build();
    }

    /** The node after the last one of this core. */
    int endNode() {
        return firstNode + kernel.length + predicted.length;
    }

    int predictedNode(int nonterminal) {
        return firstNode + kernel.length + Arrays.binarySearch(predicted, nonterminal);
    }

    /** The node that holds the look-ahead of an item of this core. */
    public int node(Items items, int item) {
        return items.dot(item) > 0 ? firstNode + Arrays.binarySearch(kernel, item) : predictedNode(items.head(item));
    }

    boolean hasColumn(int column) {
        return Arrays.binarySearch(columns, column) >= 0;
    }

    /** The kernel, and then the first items of what is predicted. */
    int[] closure(Items items) {
        IntList closure = new IntList();
        Arrays.stream(kernel).forEach(closure::add);
        for (int nonterminal : predicted) {
            for (int item : items.startsOf(nonterminal)) {
                closure.add(item);
            }
        }
        return closure.toArray();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Core core && Arrays.equals(kernel, core.kernel);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(kernel);
    }

    private static final class Builder {
        private final Items items;
        private final Effort effort;
        private final List<Core> cores = new ArrayList<>();
        private final Map<Core, Core> known = new HashMap<>();

        /** For the core at hand, the items that each column leads to. */
        private final IntList[] moved;

        private final BitSet isPredicted = new BitSet();

        Builder(Items items, Effort effort) {
            this.items = items;
            this.effort = effort;
            moved = new IntList[items.kindCount() + items.headCount()];
            Arrays.setAll(moved, column -> new IntList());
        }

        List<Core> build() {
            int roots = items.grammar.roots().size();
            for (int root = 0; root < roots; root++) {
                cores.add(new Core(root, new int[0]));
            }
            for (int id = 0; id < cores.size(); id++) {
                Core core = cores.get(id);
                core.firstNode = id == 0 ? 0 : cores.get(id - 1).endNode();
                IntList predicted = new IntList();
                if (id < roots) {
                    predicted.add(items.goal(id));
                }
                predict(core, predicted);
                connect(core);
            }
            return cores;
        }

        private void predict(Core core, IntList predicted) {
            predictFrom(core.kernel, predicted);
            for (int i = 0; i < predicted.size(); i++) {
                predictFrom(items.startsOf(predicted.get(i)), predicted);
            }
            core.predicted = predicted.sorted();
            Arrays.stream(core.predicted).forEach(isPredicted::clear);
            effort.spend(2L * core.predicted.length);
        }

        private void predictFrom(int[] from, IntList predicted) {
            for (int item : from) {
                if (items.isBeforeNonterminal(item) && !isPredicted.get(items.nonterminal(item))) {
                    isPredicted.set(items.nonterminal(item));
                    predicted.add(items.nonterminal(item));
                }
            }
        }

        private void connect(Core core) {
            IntList columns = new IntList();
            IntList complete = new IntList();
            for (int item : core.closure(items)) {
                if (items.isComplete(item)) {
                    complete.add(item);
                } else if (items.isBeforeNonterminal(item)) {
                    move(item, items.kindCount() + items.nonterminal(item), columns);
                } else {
                    BitSet kinds = items.kinds(item);
                    for (int kind = kinds.nextSetBit(0); kind >= 0; kind = kinds.nextSetBit(kind + 1)) {
                        move(item, kind, columns);
                    }
                }
            }
            core.complete = complete.sorted();
            core.columns = columns.sorted();
            core.targets = new int[columns.size()];
            for (int i = 0; i < core.columns.length; i++) {
                core.targets[i] = find(moved[core.columns[i]].sorted());
                moved[core.columns[i]].clear();
            }
        }

        private void move(int item, int column, IntList columns) {
            effort.spend(2);
            if (moved[column].isEmpty()) {
                columns.add(column);
            }
            moved[column].add(item + 1);
        }

        private int find(int[] kernel) {
            Core fresh = new Core(cores.size(), kernel);
            Core core = known.putIfAbsent(fresh, fresh);
            if (core != null) {
                return core.id;
            }
            cores.add(fresh);
            effort.checkStates(cores.size());
            effort.spend(2L * kernel.length);
            return fresh.id;
        }
    }
}
