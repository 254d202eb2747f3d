package dev.ichor.runtime.spi;

import java.util.Arrays;

/** Sizes the arrays that fill as a parse goes on. */
final class Growth {
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    /** An array of so many cells is cheap even if it stays empty. */
    private static final int CHEAP = 1 << 21;

    private static final long CHEAP_STEP = 24;
    private static final long COSTLY_STEP = 4;

    private Growth() {}

    /** The final size of an array that has {@code size} cells after {@code done} of {@code total} units, if the rest is as dense. */
    static long guess(int size, int done, int total) {
        return (long) size * total / Math.max(done, 1);
    }

    /**
     * The next capacity for an array that needs {@code size} cells. Doubling would allocate up to four times what it ends up
     * holding; the bounds keep a wrong guess cheap.
     */
    static int next(int size, long guess) {
        long next = guess + guess / 16;
        // Any step before the last is a small part of it.
        while (next > Math.max(CHEAP, COSTLY_STEP * size)) {
            next /= COSTLY_STEP;
        }
        while (next > CHEAP_STEP * size) {
            next /= CHEAP_STEP;
        }
        return (int) Math.min(Math.max(size + size / 4L, next) + 8, LARGEST_ARRAY);
    }

    /** Whether a finished array has so much room left, after a wrong guess, that a smaller copy should be kept. */
    static boolean isWasteful(int size, int capacity) {
        return capacity - size > size / 2 + 4096;
    }

    /** An array with room for this many cells, for one that is small or whose end cannot be guessed. */
    static int[] room(int[] array, int size) {
        return size <= array.length ? array : Arrays.copyOf(array, 2 * size);
    }
}
