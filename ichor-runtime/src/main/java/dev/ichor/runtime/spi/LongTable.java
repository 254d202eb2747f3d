package dev.ichor.runtime.spi;

import java.util.Arrays;

/** A hash table from positive numbers to numbers, with open addressing. */
final class LongTable {
    private static final int SMALLEST = 16;

    /** Each key and then its value. A free place has the key 0. */
    long[] cells = new long[SMALLEST];

    private int count;

    private int find(long key) {
        int mask = cells.length - 2;
        int at = (int) ((key * 0x9E3779B97F4A7C15L) >>> 33) & mask;
        while (cells[at] != key && cells[at] != 0) {
            at = (at + 2) & mask;
        }
        return at;
    }

    /** The value of a key, or 0. */
    long get(long key) {
        return cells[find(key) + 1];
    }

    /** The index of a key's value, which starts as 0. It may replace the cells. */
    int valueOf(long key) {
        int at = find(key);
        if (cells[at] == 0) {
            if (++count * 3 > cells.length) {
                grow();
                at = find(key);
            }
            cells[at] = key;
        }
        return at + 1;
    }

    private void grow() {
        long[] old = cells;
        cells = new long[2 * old.length];
        for (int i = 0; i < old.length; i += 2) {
            if (old[i] != 0) {
                int at = find(old[i]);
                cells[at] = old[i];
                cells[at + 1] = old[i + 1];
            }
        }
    }

    /** Takes time in what was added, however large the table once was. */
    void clear() {
        if (cells.length > 4 * SMALLEST + 16 * count) {
            cells = new long[SMALLEST];
        } else if (count > 0) {
            Arrays.fill(cells, 0);
        }
        count = 0;
    }
}
