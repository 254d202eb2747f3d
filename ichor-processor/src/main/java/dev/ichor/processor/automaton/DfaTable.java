package dev.ichor.processor.automaton;

import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.runtime.spi.Automaton;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Writes an automaton's rows as differences from earlier ones. Within a keyword, a row is that of a name but for one
 * letter, so a thousand keywords take a few numbers for each state.
 */
final class DfaTable {
    private final IntStream.Builder out = IntStream.builder();
    private final List<int[]> rows;

    private DfaTable(List<int[]> rows) {
        this.rows = rows;
    }

    static int[] of(List<CodePointSet> classes, List<Integer> starts, List<int[]> rows) {
        DfaTable table = new DfaTable(rows);
        table.columns(classes);
        table.list(starts.stream().map(table::reference).toList());
        table.out.add(rows.size());
        for (int state = 1; state < rows.size(); state++) {
            table.row(state);
        }
        return table.out.build().toArray();
    }

    private void columns(List<CodePointSet> classes) {
        int unnamed = Automaton.FIRST_CLASS + classes.size();
        TreeMap<Integer, Integer> columns = new TreeMap<>();
        columns.put(0, unnamed);
        for (int part = 0; part < classes.size(); part++) {
            for (CodePointSet.Range range : classes.get(part).ranges()) {
                columns.put(range.first(), Automaton.FIRST_CLASS + part);
                columns.putIfAbsent(range.last() + 1, unnamed);
            }
        }
        out.add(unnamed + 1);
        list(columns.keySet());
        list(columns.values());
    }

    private void list(Collection<Integer> items) {
        out.add(items.size());
        items.forEach(out::add);
    }

    private int reference(int state) {
        return rows.get(state)[Automaton.HANDS_OFF] == 0 ? state : -state;
    }

    private void row(int state) {
        int[] row = rows.get(state);
        int usual = usualTarget(row);
        int model = usual < state && differences(row, usual) < differences(row, Dfa.DEAD) ? usual : Dfa.DEAD;
        out.add(model).add(differences(row, model));
        for (int column = 0; column < row.length; column++) {
            if (row[column] != rows.get(model)[column]) {
                out.add(column).add(column < Automaton.FIRST_CLASS ? row[column] : reference(row[column]));
            }
        }
    }

    /** The live state that most columns lead to, if one has a majority; Boyer and Moore's vote. */
    private static int usualTarget(int[] row) {
        int leader = Dfa.DEAD;
        int lead = 0;
        for (int column = Automaton.FIRST_CLASS; column < row.length; column++) {
            if (row[column] != Dfa.DEAD) {
                leader = lead == 0 ? row[column] : leader;
                lead += row[column] == leader ? 1 : -1;
            }
        }
        return leader;
    }

    private int differences(int[] row, int state) {
        int[] other = rows.get(state);
        int count = 0;
        for (int column = 0; column < row.length; column++) {
            count += row[column] == other[column] ? 0 : 1;
        }
        return count;
    }
}
