package dev.ichor.runtime.spi;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where the matches of a rule at a token can end, in the order in which the search finds them. Only a call that has been
 * searched to the last is entered. That is enough, as the search comes to a place again only by backtracking past all
 * that it did there.
 */
final class LlMemo {
    /** Closes a list. */
    static final int NO_MORE = -1;

    /** In place of an instruction: the end of a call. */
    static final int END = 1;

    /** A call that has been to more places keeps them in a table. */
    private static final int FEW = 8;

    private static final int BYTES_OF_NOTES = 96;

    /** The bits that a token's index has left when it picks a word of 64. */
    private static final int WORD_BITS = 25;

    /** The lists: for each match the token after it and its ceiling. The one at address 1 is empty. */
    int[] ends = {0, NO_MORE};

    /** The bytes that it has taken from the heap, and that are not paid for yet. */
    long growth;

    private final int[] code;
    private final LongTable lists = new LongTable();
    private int size = 2;

    LlMemo(int[] code) {
        this.code = code;
    }

    /** Where one call has been so far. A place is an instruction times the number of ceilings, plus a ceiling. */
    final class Notes {
        /** A place over a token for each of the first visits, and then for each end. */
        private long[] visits = new long[FEW / 2];

        private int count;

        /** For each place a set of tokens, in words of 64. It counts only if {@code many} is set. */
        private @Nullable LongTable table;

        private boolean many;
        private int mostCells;

        // Neighbouring tokens are mostly asked for in a row.
        private long lastWord;
        private int lastCell;

        Notes() {
            growth += BYTES_OF_NOTES;
        }

        void clear() {
            count = 0;
            many = false;
        }

        /** Returns whether the call is at this place and token for the first time. */
        boolean visit(long place, int pos, boolean isEnd) {
            long visit = place << 32 | pos;
            if (!many && count < FEW && place <= Integer.MAX_VALUE) {
                for (int i = 0; i < count; i++) {
                    if (visits[i] == visit) {
                        return false;
                    }
                }
            } else if (!addToTable(place, pos)) {
                return false;
            } else if (!isEnd) {
                return true;
            }
            if (count == visits.length) {
                visits = Arrays.copyOf(visits, 2 * count);
                growth += 8L * count;
            }
            visits[count++] = visit;
            return true;
        }

        private boolean addToTable(long place, int pos) {
            LongTable words = table == null ? new LongTable() : table;
            if (!many) {
                table = words;
                words.clear();
                many = true;
                lastWord = 0;
                for (int i = 0; i < count; i++) {
                    addToTable(visits[i] >> 32, (int) visits[i]);
                }
            }
            long word = place << WORD_BITS | pos >>> 6;
            if (word != lastWord) {
                lastWord = word;
                lastCell = words.valueOf(word);
                growth += 8L * Math.max(0, words.cells.length - mostCells);
                mostCells = Math.max(mostCells, words.cells.length);
            }
            long before = words.cells[lastCell];
            words.cells[lastCell] = before | 1L << pos;
            return (before >>> pos & 1) == 0;
        }
    }

    private long key(int call, int from) {
        return (long) (code[call + LlOp.RULE] + 1) << 47 | (long) code[call + LlOp.FLOOR] << 31 | from;
    }

    /** The address of the list for a {@link LlOp#CALL} at a token, or 0. */
    int find(int call, int from) {
        return (int) lists.get(key(call, from));
    }

    /** Enters the ends that a call has found. */
    void add(int call, int from, @Nullable Notes notes) {
        long before = bytes();
        int list = size;
        for (int i = 0; notes != null && i < notes.count; i++) {
            int ceiling = NodeStore.high(notes.visits[i]) - END * code[0];
            if (ceiling < code[0]) {
                ends = Growth.room(ends, size + 3);
                ends[size++] = (int) notes.visits[i];
                ends[size++] = ceiling;
            }
        }
        int at = lists.valueOf(key(call, from));
        lists.cells[at] = size == list ? 1 : list;
        if (size > list) {
            ends[size++] = NO_MORE;
        }
        // While an array is copied, the old one is there too.
        growth += 3 * (bytes() - before) / 2;
    }

    private long bytes() {
        return 4L * ends.length + 8L * lists.cells.length;
    }
}
