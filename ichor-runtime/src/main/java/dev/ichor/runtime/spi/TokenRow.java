package dev.ichor.runtime.spi;

import java.util.Arrays;

/** Tokens in source order, as two parallel arrays of which the first {@code count} cells are used. */
final class TokenRow {
    /** The bit of a range that marks the work of recovery. No offset is negative, so none has it. */
    private static final long REPAIRED = 1L << 31;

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
        return (int) ranges[index] & Integer.MAX_VALUE;
    }

    /** Marks a token of the stream as inserted by recovery, or one of the trivia as skipped by it. */
    void markRepaired(int index) {
        ranges[index] |= REPAIRED;
    }

    boolean isRepaired(int index) {
        return (ranges[index] & REPAIRED) != 0;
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

    /** Gives back the room that a wrong guess took. */
    void trim() {
        if (Growth.isWasteful(count, kinds.length)) {
            resize(count + 1);
        }
    }

    TokenRow copy() {
        TokenRow copy = new TokenRow(textLength);
        copy.kinds = kinds;
        copy.ranges = ranges;
        copy.count = count;
        copy.resize(count);
        return copy;
    }

    private void resize(int capacity) {
        kinds = Arrays.copyOf(kinds, capacity);
        ranges = Arrays.copyOf(ranges, capacity);
    }

    /** The index of the first token that starts at or after an offset. */
    int firstFrom(int offset) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (start(middle) < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
