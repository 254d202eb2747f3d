package dev.ichor.processor.lr.table;

import dev.ichor.processor.lr.flat.Effort;
import dev.ichor.processor.lr.flat.FlatGrammar;
import dev.ichor.processor.lr.table.Decisions.Decision;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * An automaton that decides as Knuth's canonical LR(1) would, at about the size of LALR(1). As in Denny and Malloy's
 * IELR(1), it starts from LALR and splits a core only by the look-ahead that can change a decision.
 */
public final class Automaton {
    /** Stands for a target where the parse ends, or where a decision took the shift away. */
    public static final int NOWHERE = -1;

    /**
     * A core in one context.
     *
     * @param targets the state after each column of the core
     * @param decisions for the kinds before which the core has several actions
     */
    public record State(int id, Core core, IntList targets, SortedMap<Integer, Decision> decisions) {}

    private record Key(int core, List<BitSet> context) {}

    public final Items items;
    public final Lookaheads lookaheads;
    public final Decisions decisions;

    /** The start of each root, and then the others by their distance from those. */
    public final List<State> states = new ArrayList<>();

    private final Effort effort;
    private final List<Core> cores;
    private final Lanes lanes;

    // By core.
    private final BitSet[] contested;
    private final BitSet[] sensitive;

    private final List<Key> keys = new ArrayList<>();
    private final Map<Key, Integer> ids = new HashMap<>();

    /**
     * Builds all but the states.
     *
     * @param forks whether the table may keep several actions for one kind
     */
    public Automaton(FlatGrammar flat, boolean forks, Effort effort) {
        this.effort = effort;
        items = new Items(flat, effort);
        cores = Core.all(items, effort);
        lookaheads = new Lookaheads(items, cores);
        decisions = new Decisions(items, lookaheads, effort);
        lanes = new Lanes(items, lookaheads, effort);
        contested = new BitSet[cores.size()];
        sensitive = new BitSet[cores.size()];
        for (Core core : cores) {
            contested[core.id] = decisions.contested(core);
            BitSet kinds = new BitSet();
            contested[core.id].stream()
                    .filter(kind -> decisions.dependsOnContext(core, kind, forks))
                    .forEach(kinds::set);
            sensitive[core.id] = items.sets.share(kinds);
            if (!kinds.isEmpty()) {
                lanes.watch(core, sensitive[core.id]);
            }
        }
    }

    /** Whether a decision is open in a way that no splitting can close. */
    public boolean hasSureConflict() {
        return cores.stream()
                .anyMatch(core -> contested[core.id].stream()
                        .anyMatch(kind -> !sensitive[core.id].get(kind)
                                && decisions.decideMerged(core, kind).isOpen()));
    }

    /** Builds the states that a parse can reach. */
    public Automaton split() {
        lanes.trace();
        for (int root = 0; root < items.grammar.roots().size(); root++) {
            find(new Key(root, List.of()));
        }
        int[] entered = new int[cores.size()];
        Arrays.fill(entered, NOWHERE);
        while (states.size() < keys.size()) {
            states.add(state(states.size(), entered));
        }
        return this;
    }

    public Core core(int id) {
        return cores.get(id);
    }

    public boolean hasConflict() {
        return states.stream()
                .anyMatch(state -> state.decisions().values().stream().anyMatch(Decision::isOpen));
    }

    /**
     * Builds a state. The scratch array holds the state for each core that it leads to, as many kinds may lead to one.
     */
    private State state(int id, int[] entered) {
        Core core = cores.get(keys.get(id).core());
        Lanes.View view = lanes.new View(core, keys.get(id).context());
        SortedMap<Integer, Decision> decided = new TreeMap<>();
        contested[core.id].stream().forEach(kind -> decided.put(kind, decide(core, kind, view)));
        effort.spend(6L * decided.size() + core.columns.length / 2);
        IntList targets = new IntList();
        for (int i = 0; i < core.columns.length; i++) {
            Decision decision = decided.get(core.columns[i]);
            int target = core.targets[i];
            boolean leads = core.columns[i] != Schema.END && (decision == null || decision.shifts());
            if (leads && entered[target] == NOWHERE) {
                entered[target] = find(new Key(target, view.contextOf(cores.get(target))));
            }
            targets.add(leads ? entered[target] : NOWHERE);
        }
        for (int target : core.targets) {
            entered[target] = NOWHERE;
        }
        return new State(id, core, targets, decided);
    }

    private Decision decide(Core core, int kind, Lanes.View view) {
        return sensitive[core.id].get(kind)
                ? decisions.decide(core, kind, node -> view.lookahead(node).get(kind))
                : decisions.decideMerged(core, kind);
    }

    private int find(Key key) {
        effort.spend(key.context().size() / 4);
        return ids.computeIfAbsent(key, fresh -> {
            keys.add(fresh);
            effort.checkStates(keys.size());
            return keys.size() - 1;
        });
    }
}
