package dev.ichor.runtime.spi;

import java.util.Arrays;

/** Reads a table of numbers from front to back. */
final class TableReader {
    private final int[] table;
    private int next;

    TableReader(int[] table) {
        this.table = table;
    }

    boolean hasMore() {
        return next < table.length;
    }

    int read() {
        return table[next++];
    }

    /** Reads a length, and then that many numbers. */
    int[] readList() {
        int length = read();
        next += length;
        return Arrays.copyOfRange(table, next - length, next);
    }
}
