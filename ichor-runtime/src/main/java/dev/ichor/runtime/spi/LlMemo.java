package dev.ichor.runtime.spi;

/**
 * Where the matches of a rule at a token can end, in the order in which the search finds them. Only a call that has been
 * searched to the last is entered. That is enough, as the search comes to a place again only by backtracking past all
 * that it did there.
 */
final class LlMemo {
    /** Closes a list. */
    static final int NO_MORE = -1;

    /** The lists: for each match the token after it and its ceiling. The one at address 1 is empty. */
    int[] ends = {0, NO_MORE};

    private int size = 2;
    private final LongTable lists = new LongTable();

    /** What one call has tried and found so far. */
    static final class Notes {
        /** For each instruction and ceiling, the tokens at which the call has been there. */
        final LongTable visits = new LongTable();

        int[] ends = new int[4];
        int size;

        /** The most bytes that it has held. */
        long paid;

        void clear() {
            visits.clear();
            size = 0;
        }

        void addEnd(int end, int ceiling) {
            ends = Growth.room(ends, size + 2);
            ends[size++] = end;
            ends[size++] = ceiling;
        }

        /** By how many bytes it has grown since this was last asked. */
        long growth() {
            long growth = Math.max(0, 8L * visits.cells.length + 4L * ends.length - paid);
            paid += growth;
            return growth;
        }
    }

    private static long key(int[] code, int call, int from) {
        return (long) (code[call + LlOp.RULE] + 1) << 47 | (long) code[call + LlOp.FLOOR] << 31 | from;
    }

    /** The address of the list for a {@link LlOp#CALL} at a token, or 0. */
    int find(int[] code, int call, int from) {
        return (int) lists.get(key(code, call, from));
    }

    /** Enters all that a call has found, and returns the bytes that this took from the heap. */
    long add(int[] code, int call, int from, Notes notes) {
        long before = bytes();
        int at = lists.valueOf(key(code, call, from));
        lists.cells[at] = notes.size == 0 ? 1 : size;
        if (notes.size > 0) {
            ends = Growth.room(ends, size + notes.size + 1);
            System.arraycopy(notes.ends, 0, ends, size, notes.size);
            size += notes.size;
            ends[size++] = NO_MORE;
        }
        // While an array is copied, the old one is there too.
        return 2 * (bytes() - before);
    }

    private long bytes() {
        return 4L * ends.length + 8L * lists.cells.length;
    }
}
