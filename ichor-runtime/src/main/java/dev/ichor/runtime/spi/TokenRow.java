package dev.ichor.runtime.spi;

import java.util.Arrays;

/** Tokens in source order, as three parallel arrays of which the first {@code count} cells are used. */
final class TokenRow {
    char[] kinds;
    int[] starts;
    int[] ends;
    int count;

    private final int textLength;

    TokenRow(int textLength) {
        this.textLength = textLength;
        int capacity = Math.min(textLength / 2 + 4, 512);
        kinds = new char[capacity];
        starts = new int[capacity];
        ends = new int[capacity];
    }

    void add(int kind, int start, int end) {
        int index = count;
        if (index == kinds.length) {
            grow(end);
        }
        kinds[index] = (char) kind;
        starts[index] = start;
        ends[index] = end;
        count = index + 1;
    }

    /** Writes a token after those that count. */
    void put(int index, int kind, int start, int end) {
        if (index == kinds.length) {
            resize(2 * index);
        }
        kinds[index] = (char) kind;
        starts[index] = start;
        ends[index] = end;
    }

    private void grow(int reached) {
        resize(Growth.next(count, reached, textLength));
    }

    private void resize(int capacity) {
        kinds = Arrays.copyOf(kinds, capacity);
        starts = Arrays.copyOf(starts, capacity);
        ends = Arrays.copyOf(ends, capacity);
    }

    /** The index of the first token that starts at or after an offset, in a row with no empty tokens. */
    int firstFrom(int offset) {
        int found = Arrays.binarySearch(starts, 0, count, offset);
        return found >= 0 ? found : -found - 1;
    }
}
