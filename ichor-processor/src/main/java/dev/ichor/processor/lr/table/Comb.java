package dev.ichor.processor.lr.table;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Slides sparse rows into one another, fullest first, as in Tarjan and Yao's "Storing a sparse table". */
final class Comb {
    /** How many offsets a row tries before it goes to the end. Without a bound, packing is quadratic. */
    private static final int MOST_TRIES = 2048;

    private final BitSet taken = new BitSet();
    private final int[] offsets;

    /** Places rows. Each lists the columns that it uses, rising from 0, so no two get the same offset. */
    Comb(List<int[]> rows) {
        offsets = new int[rows.size()];
        List<Integer> order = IntStream.range(0, rows.size())
                .boxed()
                .sorted(Comparator.comparingInt(row -> -rows.get(row).length))
                .toList();
        int from = 0;
        int lastLength = 0;
        for (int row : order) {
            int[] columns = rows.get(row);
            // Where the last row did not fit, one as full is unlikely to.
            offsets[row] = place(columns, columns.length == lastLength ? from : 0);
            from = offsets[row];
            lastLength = columns.length;
        }
    }

    int offset(int row) {
        return offsets[row];
    }

    int lastOffset() {
        return IntStream.of(offsets).max().orElse(0);
    }

    private int place(int[] columns, int from) {
        int offset = taken.nextClearBit(from);
        for (int tries = 1; !fits(columns, offset); tries++) {
            int tail = taken.length() - columns[columns.length - 1];
            int next = tries == MOST_TRIES ? Math.max(offset + 1, tail) : offset + 1;
            offset = tries == 4 * MOST_TRIES ? taken.length() : taken.nextClearBit(next);
        }
        for (int column : columns) {
            taken.set(offset + column);
        }
        return offset;
    }

    private boolean fits(int[] columns, int offset) {
        for (int column : columns) {
            if (taken.get(offset + column)) {
                return false;
            }
        }
        return true;
    }
}
