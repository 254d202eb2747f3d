package dev.ichor.runtime.spi;

import java.util.Arrays;

/**
 * The ranges of a {@link TokenRow} in which nearly every token is the one character after the token before it, as in a
 * grammar over characters. Only the others take room.
 */
final class CharacterRanges {
    /** So many tokens may be odd, and one more in eight. */
    private static final int FEW = 64;

    // The odd tokens in order, each with its range. The first token is always one of them.
    private int[] odd = new int[4];
    private long[] ranges = new long[4];
    private int size;

    /** The range of a token, in the form that its row has. */
    long get(int token) {
        int at = size - 1;
        if (odd[at] > token) {
            at = Arrays.binarySearch(odd, 0, size, token);
            at = at < 0 ? -at - 2 : at;
        }
        int end = ((int) ranges[at] & Integer.MAX_VALUE) + token - odd[at];
        return odd[at] == token ? ranges[at] : NodeStore.cell(end - 1, end);
    }

    /** Sets the range of the last token, and returns whether the odd ones are still few. */
    boolean setLast(int token, long range) {
        while (size > 0 && odd[size - 1] >= token) {
            size--;
        }
        if (size > 0 && get(token) == range) {
            return true;
        }
        if (size == odd.length) {
            odd = Arrays.copyOf(odd, 2 * size);
            ranges = Arrays.copyOf(ranges, 2 * size);
        }
        odd[size] = token;
        ranges[size++] = range;
        return size <= FEW + token / 8;
    }
}
