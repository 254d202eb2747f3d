package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * Lets equal short texts of one parse be one string, which saves making it and hashing it again as a key of a map. Each
 * text has one cell, and takes it from whatever was there. Threads may race for a cell, as a string is immutable.
 */
final class SharedStrings {
    /** Longer texts seldom come again. */
    private static final int LONGEST = 24;

    private static final int MOST_CELLS = 2048;

    /** A table of fewer cells would cost more than it saves. */
    private static final int FEWEST_CELLS = 16;

    private SharedStrings() {}

    /** A table for an input of this length. */
    static @Nullable String[] table(int inputLength) {
        int cells = Math.min(MOST_CELLS, Integer.highestOneBit(inputLength / 32));
        return new String[cells < FEWEST_CELLS ? 0 : cells];
    }

    /** A range of a text. */
    static String of(@Nullable String[] table, String text, int start, int end) {
        int length = end - start;
        if (length == 0 || length > LONGEST || table.length == 0) {
            return text.substring(start, end);
        }
        // Three characters tell most names apart, and a loop over all would cost as much as a new string.
        int hash = (length * 131 + text.charAt(start)) * 131 + text.charAt(end - 1);
        int mixed = (hash * 131 + text.charAt(start + length / 2)) * 0x9E3779B9;
        int cell = (mixed >>> 21) & (table.length - 1);
        String known = table[cell];
        if (known == null || known.length() != length || !text.startsWith(known, start)) {
            known = text.substring(start, end);
            table[cell] = known;
        }
        return known;
    }
}
