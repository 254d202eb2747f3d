package dev.ichor.runtime.spi;

import java.util.Arrays;

/**
 * What each token does to a {@link ModalLexer}. A list is led by its length, and -1 stands for none.
 *
 * <pre>
 * the number of kinds, the number of remembered names, the start mode
 * the kinds of the line end, the indent and the dedent
 * list of the kinds after which a line end counts, or an empty one for all
 * list of modes, main first: its scanner, and a list of entries
 * entry: kind, 1 if it is a candidate, 1 if it is trivia or 2 if that takes all spaces, its refiner, list of moves
 * move: -1 to pop, twice a mode to push it, and that plus 1 to switch to it
 * </pre>
 */
public final class ModeTable {
    /** Stands for a kind or a refiner where there is none. */
    static final int NONE = -1;

    /** The move that takes the top mode off. */
    static final int POP = -1;

    /** The kinds of {@code @lines} and {@code @blocks}. */
    final int lineEnd;

    final int indent;
    final int dedent;

    /** For each kind, whether a line end counts after it. */
    final boolean[] endsLine;

    final Mode[] modes;
    final int startMode;
    final int names;

    /** The scanner that finds the tokens of a mode, and an entry for each kind. */
    static final class Mode {
        final int scanner;
        final Entry[] entries;

        /** Whether spaces are trivia that ends before the next visible character, and makes no move. */
        boolean skipsSpaces;

        Mode(int scanner, Entry[] entries) {
            this.scanner = scanner;
            this.entries = entries;
        }
    }

    /** What one mode does with one kind. */
    static final class Entry {
        static final Entry PLAIN = new Entry(false, false, NONE, new int[0]);

        final boolean candidate;
        final boolean trivia;
        final int refiner;
        final int[] moves;

        Entry(boolean candidate, boolean trivia, int refiner, int[] moves) {
            this.candidate = candidate;
            this.trivia = trivia;
            this.refiner = refiner;
            this.moves = moves;
        }
    }

    /** Reads a table. */
    public ModeTable(int[] table) {
        TableReader in = new TableReader(table);
        int kinds = in.read();
        names = in.read();
        startMode = in.read();
        lineEnd = in.read();
        indent = in.read();
        dedent = in.read();
        int[] enders = in.readList();
        endsLine = new boolean[kinds];
        if (lineEnd != NONE) {
            Arrays.fill(endsLine, enders.length == 0);
            for (int kind : enders) {
                endsLine[kind] = true;
            }
            endsLine[lineEnd] = false;
        }
        modes = new Mode[in.read()];
        for (int id = 0; id < modes.length; id++) {
            Mode mode = new Mode(in.read(), new Entry[kinds]);
            Arrays.fill(mode.entries, Entry.PLAIN);
            for (int left = in.read(); left > 0; left--) {
                int kind = in.read();
                boolean candidate = in.read() == 1;
                int trivia = in.read();
                mode.entries[kind] = new Entry(candidate, trivia > 0, in.read(), in.readList());
                mode.skipsSpaces |= trivia == 2;
            }
            modes[id] = mode;
        }
    }

    /** Whether what the lexer does can depend on the tokens before. */
    boolean hasState() {
        return modes.length > 1 || lineEnd != NONE || names > 0;
    }

    /** Whether a kind is an indent or a dedent. */
    boolean isBlockMark(int kind) {
        return kind == indent || kind == dedent;
    }
}
