package dev.ichor.runtime.spi;

import java.util.Arrays;

/** Tokens in source order, as two parallel arrays of which the first {@code count} cells are used. */
final class TokenRow {
    char[] kinds;
    int count;

    /** The offset at which each token starts, over that at which it ends. */
    private long[] ranges;

    private final int textLength;

    TokenRow(int textLength) {
        this.textLength = textLength;
        int capacity = Math.min(textLength / 2 + 4, 512);
        kinds = new char[capacity];
        ranges = new long[capacity];
    }

    int start(int index) {
        return NodeStore.high(ranges[index]);
    }

    int end(int index) {
        return (int) ranges[index];
    }

    void add(int kind, int start, int end) {
        int index = count;
        if (index >= kinds.length) {
            resize(Growth.next(index, Growth.guess(index, end, textLength)));
        }
        kinds[index] = (char) kind;
        ranges[index] = NodeStore.cell(start, end);
        count = index + 1;
    }

    /** Writes a token, which may be the one after all that were written, and leaves the count. */
    void put(int index, int kind, int start, int end) {
        if (index == kinds.length) {
            resize(2 * index);
        }
        kinds[index] = (char) kind;
        ranges[index] = NodeStore.cell(start, end);
    }

    private void resize(int capacity) {
        kinds = Arrays.copyOf(kinds, capacity);
        ranges = Arrays.copyOf(ranges, capacity);
    }

    /** The index of the first token that starts at or after an offset, in a row with no empty tokens. */
    int firstFrom(int offset) {
        int found = Arrays.binarySearch(ranges, 0, count, NodeStore.cell(offset, 0));
        return found >= 0 ? found : -found - 1;
    }
}
