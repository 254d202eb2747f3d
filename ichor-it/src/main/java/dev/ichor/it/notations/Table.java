package dev.ichor.it.notations;

import dev.ichor.annotations.Grammar;
import java.util.List;

/** Reads comma-separated values, whose grammar is in PEG notation. */
@Grammar(file = "table.peg")
public interface Table {
    List<List<String>> table();

    List<String> row();

    String cell();

    /** Returns the rows, or throws a {@link dev.ichor.runtime.ParseException}. */
    static List<List<String>> read(CharSequence text) {
        return new TableParser().run(text, new TableActions() {
            @Override
            public List<List<String>> table(List<List<String>> row) {
                return row;
            }

            @Override
            public List<String> row(List<String> cell) {
                return cell;
            }

            @Override
            public String quoted(String text) {
                return text.substring(1, text.length() - 1).replace("\"\"", "\"");
            }
        });
    }
}
