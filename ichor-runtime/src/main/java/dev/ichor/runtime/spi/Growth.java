package dev.ichor.runtime.spi;

/** Sizes the arrays that fill as a parse goes on. Doubling would allocate up to four times what they end up holding. */
final class Growth {
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    private Growth() {}

    /** The next capacity for an array that needs {@code size} cells when {@code done} of {@code total} units are read. */
    static int next(int size, int done, int total) {
        // The rest is likely to be as dense as what was read. The bounds keep a wrong guess cheap.
        long guess = (long) size * total / Math.max(done, 1);
        long bounded = Math.max(size + size / 4L, Math.min(guess + guess / 16, 24L * size));
        return (int) Math.min(bounded + 8, LARGEST_ARRAY);
    }
}
