package dev.ichor.runtime.spi;

import java.util.Arrays;

/**
 * A deterministic automaton over code points, for one {@code @longest} token or for all the lexer rules of an ANTLR
 * grammar. It is immutable. Its table is these, where a list is its length and then its items:
 *
 * <pre>
 * the number of columns
 * a list of the code points at which a stretch of one column starts, from 0 on; a list of those columns
 * a list of start states
 * the number of states, and for each but state 0, from which nothing matches:
 *     an earlier state whose row it copies, a count, and that many pairs of a column and its new value
 * </pre>
 *
 * The first three columns are the rule that accepts here, the one that accepts if the input ends here, and the rules
 * that are handed off here; each counts from 1, and 0 is none. The others hold next states. A state that hands off
 * rules is written as a negative number wherever it is referred to.
 */
public final class Automaton {
    /** The column of the rule that accepts. */
    public static final int ACCEPTS = 0;

    /** The column of the rule that accepts after the end of the input. */
    public static final int ACCEPTS_AT_END = 1;

    /** The column of the list of rules that {@link Threads} must match, as the automaton does not follow them further. */
    public static final int HANDS_OFF = 2;

    /** The first column of code points. */
    public static final int FIRST_CLASS = 3;

    static final int ASCII = 128;

    /** In here a state is the index of its row. */
    final int[] rows;

    final int[] starts;
    final int[] asciiColumns = new int[ASCII];
    private final int[] bounds;
    private final int[] columns;

    /** Unfolds a table. */
    public Automaton(int[] table) {
        TableReader in = new TableReader(table);
        int width = in.read();
        bounds = in.readList();
        columns = in.readList();
        starts = in.readList();
        for (int i = 0; i < starts.length; i++) {
            starts[i] *= width;
        }
        rows = new int[in.read() * width];
        for (int row = width; row < rows.length; row += width) {
            System.arraycopy(rows, in.read() * width, rows, row, width);
            for (int changes = in.read(); changes > 0; changes--) {
                int column = in.read();
                rows[row + column] = in.read() * (column < FIRST_CLASS ? 1 : width);
            }
        }
        for (int c = 0; c < ASCII; c++) {
            asciiColumns[c] = column(c);
        }
    }

    int next(int state, int c) {
        return rows[state + (c < ASCII ? asciiColumns[c] : column(c))];
    }

    int column(int c) {
        int found = Arrays.binarySearch(bounds, c);
        return columns[found >= 0 ? found : -found - 2];
    }

    /** Whether any code point leads on from a state. */
    boolean goesOn(int state) {
        for (int column : columns) {
            if (rows[state + column] != 0) {
                return true;
            }
        }
        return false;
    }

    /** Scans the longest text of a {@code @longest} token, and charges the lexer for what was read past it. */
    public int longest(Lexer lexer, int start) {
        String text = lexer.text;
        int state = starts[0];
        int end = rows[state] == 0 ? Lexer.NO_MATCH : start;
        int at = start;
        while (at < text.length()) {
            int c = text.charAt(at);
            if (c < ASCII) {
                state = rows[state + asciiColumns[c]];
            } else {
                c = text.codePointAt(at);
                state = rows[state + column(c)];
            }
            if (state == 0) {
                break;
            }
            at += Character.charCount(c);
            if (rows[state] != 0) {
                end = at;
            }
        }
        lexer.sawEnd |= at == text.length() && goesOn(state);
        if (at > Math.max(start, end)) {
            lexer.rewind(Math.max(start, end), at);
        }
        return end;
    }
}
