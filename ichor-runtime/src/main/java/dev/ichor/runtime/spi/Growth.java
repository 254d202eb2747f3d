package dev.ichor.runtime.spi;

/** Sizes the arrays that fill as a parse goes on. Doubling would allocate up to four times what they end up holding. */
final class Growth {
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;
    private static final long LARGEST_STEP = 24;

    private Growth() {}

    /** The next capacity for an array that needs {@code size} cells when {@code done} of {@code total} units are read. */
    static int next(int size, int done, int total) {
        // The rest is likely to be as dense as what was read. The bounds keep a wrong guess cheap.
        long guess = (long) size * total / Math.max(done, 1);
        long next = guess + guess / 16;
        // Any step before the last is a small part of it.
        while (next > LARGEST_STEP * size) {
            next /= LARGEST_STEP;
        }
        return (int) Math.min(Math.max(size + size / 4L, next) + 8, LARGEST_ARRAY);
    }
}
