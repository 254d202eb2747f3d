package dev.ichor.processor.lr.table;

import static dev.ichor.runtime.spi.LrTable.ACCEPT;
import static dev.ichor.runtime.spi.LrTable.DEFAULT_GOTO;
import static dev.ichor.runtime.spi.LrTable.ERROR;
import static dev.ichor.runtime.spi.LrTable.FIRST_COLUMN;
import static dev.ichor.runtime.spi.LrTable.INNER_HELPER;
import static dev.ichor.runtime.spi.LrTable.PLAN_END;
import static dev.ichor.runtime.spi.LrTable.TAIL_HELPER;

import dev.ichor.processor.lr.flat.Effort;
import dev.ichor.processor.lr.flat.Production;
import dev.ichor.processor.lr.flat.Symbol;
import dev.ichor.processor.lr.table.Automaton.State;
import dev.ichor.processor.lr.table.Decisions.Decision;
import dev.ichor.runtime.spi.LrTable;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes an automaton in the format that {@link dev.ichor.runtime.spi.LrTable} spells out. */
public final class TableWriter {

    // The pairs of a row.
    private static final int DEFAULT_PAIR = 0;
    private static final int NOTES_PAIR = 1;

    /** With the strings that carry it into a class file, a cell of a row is far dearer than a step of the automaton. */
    private static final int STEPS_PER_CELL = 6;

    private final Automaton automaton;
    private final Items items;
    private final Effort effort;
    private final SymbolCaptures captures;
    private final IntList data = new IntList();
    private final int[] productionAddresses;

    /** What the runtime calls each state. */
    private final int[] names;

    /** The state that each nonterminal leads to most often. */
    private final int[] defaultGotos;

    private TableWriter(Automaton automaton, Effort effort) {
        this.automaton = automaton;
        this.items = automaton.items;
        this.effort = effort;
        captures = new SymbolCaptures(items);
        productionAddresses = new int[items.productions.size()];
        names = new int[automaton.states.size()];
        defaultGotos = commonestGotos();
    }

    public static int[] write(Automaton automaton, Effort effort) {
        return new TableWriter(automaton, effort).write();
    }

    private int[] write() {
        List<State> rowStates =
                automaton.states.stream().filter(state -> !onlyReduces(state)).toList();
        data.add(rowStates.size());
        data.add(LrTable.HAS_ITEMS | (automaton.hasConflict() ? LrTable.HAS_FORKS : 0));
        for (int rule = 0; rule < items.grammar.rules().size(); rule++) {
            data.add(0);
        }
        for (int production = 0; production < productionAddresses.length; production++) {
            productionAddresses[production] = data.size();
            writeProduction(items.productions.get(production));
        }
        for (State state : automaton.states) {
            if (onlyReduces(state)) {
                names[state.id()] = -reduce(state.core().complete[0]);
            }
        }
        writeRows(rowStates);
        for (int production = 0; production < productionAddresses.length; production++) {
            link(items.productions.get(production), productionAddresses[production]);
        }
        for (int root = 0; root < items.grammar.roots().size(); root++) {
            data.set(2 + items.grammar.roots().get(root), names[root]);
        }
        return data.toArray();
    }

    private void writeProduction(Production production) {
        int helper = items.flat.rightLinear() ? TAIL_HELPER : INNER_HELPER;
        int[] plan = PlanWriter.write(production.plan(), production.symbols(), items.flat.rightLinear());
        data.add(production.symbols().size());
        data.add(2 * (FIRST_COLUMN + items.kindCount() + production.head()));
        data.add(0);
        data.add(items.flat.isRule(production.head()) ? production.alternative().id() : helper);
        data.add(data.size() + 2 + plan.length);
        data.add(PlanWriter.plainSteps(plan));
        for (int cell : plan) {
            data.add(cell);
        }
        production.symbols().forEach(symbol -> data.add(0));
        data.add(
                items.isGoal(production.head())
                        ? LrTable.GOAL
                        : production.alternative().id());
        int[] pairs = captures.of(production);
        data.add(pairs.length / 2);
        Arrays.stream(pairs).forEach(data::add);
    }

    /** Fills in the addresses that were not known when a production was written. */
    private void link(Production production, int address) {
        int target = defaultGotos[production.head()];
        data.set(address + DEFAULT_GOTO, target == Automaton.NOWHERE ? 0 : names[target]);
        int cell = data.get(address + PLAN_END);
        for (Symbol symbol : production.symbols()) {
            data.set(
                    cell++,
                    symbol instanceof Symbol.Nonterminal nonterminal
                            ? -productionAddresses[items.yields.production(nonterminal.id())]
                            : ((Symbol.Terminal) symbol).tokens().get(0));
        }
    }

    private int writeNotes(State state, int index) {
        int address = data.size();
        data.add(index);
        writeItems(Exits.of(items, state.core()));
        writeItems(Arrays.stream(state.core().kernel).boxed().toList());
        return address;
    }

    private void writeItems(List<Integer> list) {
        effort.spend((long) STEPS_PER_CELL * list.size());
        data.add(list.size());
        for (int item : list) {
            data.add(productionAddresses[items.production(item)]);
            data.add(items.dot(item));
        }
    }

    private static boolean onlyReduces(State state) {
        Core core = state.core();
        return core.kernel.length == 1 && core.complete.length == 1 && core.columns.length == 0;
    }

    private int[] commonestGotos() {
        int[] entries = new int[names.length];
        int[] commonest = new int[items.headCount()];
        Arrays.fill(commonest, Automaton.NOWHERE);
        for (State state : automaton.states) {
            int[] columns = state.core().columns;
            for (int i = columns.length - 1; i >= 0 && columns[i] >= items.kindCount(); i--) {
                int nonterminal = columns[i] - items.kindCount();
                int target = state.targets().get(i);
                entries[target]++;
                if (commonest[nonterminal] == Automaton.NOWHERE || entries[target] > entries[commonest[nonterminal]]) {
                    commonest[nonterminal] = target;
                }
            }
        }
        return commonest;
    }

    // A row names states by their addresses, so all rows are placed before any is filled.
    private void writeRows(List<State> states) {
        Comb comb = new Comb(states.stream().map(this::usedPairs).toList());
        int[] notes = new int[names.length];
        for (int i = 0; i < states.size(); i++) {
            notes[states.get(i).id()] = writeNotes(states.get(i), i);
        }
        int first = data.size() + data.size() % 2;
        for (int i = 0; i < states.size(); i++) {
            names[states.get(i).id()] = first + 2 * comb.offset(i);
        }
        // Any state may be asked for any column.
        int end = first + 2 * (comb.lastOffset() + FIRST_COLUMN + items.kindCount() + items.flat.nonterminalCount());
        while (data.size() < end) {
            data.add(0);
        }
        Map<List<Integer>, Integer> forks = new HashMap<>();
        for (State state : states) {
            int name = names[state.id()];
            int usual = usualReduction(state);
            fill(name, DEFAULT_PAIR, usual < 0 ? ERROR : reduce(usual));
            fill(name, NOTES_PAIR, notes[state.id()]);
            cells(state).forEach((column, cell) -> fill(name, FIRST_COLUMN + column, action(cell, forks)));
        }
    }

    private void fill(int state, int pair, int value) {
        data.set(state + 2 * pair, state);
        data.set(state + 2 * pair + 1, value);
    }

    private int[] usedPairs(State state) {
        IntList pairs = new IntList();
        pairs.add(DEFAULT_PAIR);
        pairs.add(NOTES_PAIR);
        cells(state).keySet().forEach(column -> pairs.add(FIRST_COLUMN + column));
        effort.spend((long) STEPS_PER_CELL * pairs.size());
        return pairs.toArray();
    }

    /**
     * What stands in one column of a row.
     *
     * @param target the state to shift or go to; nowhere if it shifts the end of the input
     */
    private record Cell(Decision decision, int target) {}

    /** The cells of a state that its defaults do not cover. */
    private SortedMap<Integer, Cell> cells(State state) {
        SortedMap<Integer, Cell> cells = new TreeMap<>();
        Core core = state.core();
        int usual = usualReduction(state);
        for (int item : core.complete) {
            if (item != usual) {
                Cell cell = new Cell(new Decision(false, List.of(item)), Automaton.NOWHERE);
                lookahead(state, item).stream().forEach(kind -> cells.put(kind, cell));
            }
        }
        Decision byDefault = new Decision(false, usual < 0 ? List.of() : List.of(usual));
        state.decisions().forEach((kind, decision) -> cells.put(kind, new Cell(decision, Automaton.NOWHERE)));
        cells.values().removeIf(cell -> cell.decision().equals(byDefault));
        Decision shift = new Decision(true, List.of());
        for (int i = 0; i < core.columns.length; i++) {
            int column = core.columns[i];
            int target = state.targets().get(i);
            boolean needed = column < items.kindCount()
                    ? target != Automaton.NOWHERE || column == Schema.END
                    : target != defaultGotos[column - items.kindCount()];
            if (needed) {
                cells.put(column, new Cell(state.decisions().getOrDefault(column, shift), target));
            }
        }
        return cells;
    }

    /**
     * The complete item that a state reduces before any kind that it has no cell for, or -1. It is never empty: under
     * hidden left recursion that would push without end before a wrong token.
     */
    private int usualReduction(State state) {
        int usual = -1;
        int most = 0;
        for (int item : state.core().complete) {
            int count = lookahead(state, item).cardinality();
            if (items.dot(item) > 0 && count > most) {
                usual = item;
                most = count;
            }
        }
        return usual;
    }

    private BitSet lookahead(State state, int item) {
        return automaton.lookaheads.of(state.core().node(items, item));
    }

    private int action(Cell cell, Map<List<Integer>, Integer> forks) {
        List<Integer> actions = new ArrayList<>();
        if (cell.decision().shifts()) {
            actions.add(cell.target() == Automaton.NOWHERE ? ACCEPT : names[cell.target()]);
        }
        cell.decision().reductions().forEach(item -> actions.add(reduce(item)));
        if (actions.size() < 2) {
            return actions.isEmpty() ? ERROR : actions.get(0);
        }
        return forks.computeIfAbsent(actions, this::writeFork);
    }

    private int writeFork(List<Integer> actions) {
        effort.spend((long) STEPS_PER_CELL * actions.size());
        int address = data.size();
        data.add(actions.size());
        actions.forEach(data::add);
        return -2 * address;
    }

    private int reduce(int item) {
        return -(2 * productionAddresses[items.production(item)] + 1);
    }
}
