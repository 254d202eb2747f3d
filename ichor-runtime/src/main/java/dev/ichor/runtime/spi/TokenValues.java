package dev.ichor.runtime.spi;

import dev.ichor.runtime.Token;
import dev.ichor.runtime.text.Unquoting;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the values of one parse's tokens in place. All that is unusual or wrong is left to the default methods of
 * {@link Token}.
 *
 * <p>Equal short texts share a string, which saves making it and hashing it again as a key of a map. A miss costs more
 * than a hit saves, so each place in the grammar shares only while most of its texts come again. Threads may race here:
 * a string is immutable, and a score only decides whether to try.
 */
final class TokenValues {
    /** Longer texts seldom come again. */
    private static final int LONGEST = 24;

    private static final int MOST_CELLS = 2048;

    /** A table of fewer cells would cost more than it saves. */
    private static final int FEWEST_CELLS = 16;

    private static final int PLACES = 16;

    /** A miss adds so much to the score of its place, and a hit takes 1 off. */
    private static final int MISS = 2;

    /** At this score a place rests: it makes new strings for a while, and then gets a short trial. */
    private static final int GIVE_UP = 2048;

    private static final int REST = 8192;
    private static final int TRIAL = 64;

    /** Each text has one cell, and takes it from whatever was there. None has a backslash. */
    private final @Nullable String[] table;

    /** For each place its score, or minus the number of texts for which it still rests. */
    private final int[] scores = new int[PLACES];

    TokenValues(int inputLength) {
        table = new String[cellsFor(inputLength)];
    }

    private static int cellsFor(int inputLength) {
        int cells = Math.min(MOST_CELLS, Integer.highestOneBit(inputLength / 32));
        return cells < FEWEST_CELLS ? 0 : cells;
    }

    /** This object, or a new one if a text of this length deserves a larger table. */
    TokenValues orLarger(int inputLength) {
        return cellsFor(inputLength) > table.length ? new TokenValues(inputLength) : this;
    }

    /** The value of up to 18 ASCII digits, or -1 for any other text. */
    static long digits(String text, int start, int end) {
        long value = end > start && end - start <= 18 ? 0 : -1;
        for (int at = start; at < end && value >= 0; at++) {
            char digit = (char) (text.charAt(at) - '0');
            value = digit <= 9 ? 10 * value + digit : -1;
        }
        return value;
    }

    /** The content of a quoted range, or null if it is unusual. Texts of one place, a slot or a kind, are alike. */
    @Nullable
    String unquoted(String text, int start, int end, int place) {
        if (end - start < 2 || (text.charAt(start) | text.charAt(end - 1)) >= Character.MIN_SURROGATE) {
            return null;
        }
        return find(text, start + 1, end - 1, place, true);
    }

    String shared(String text, int start, int end, int place) {
        return Objects.requireNonNull(find(text, start, end, place, false));
    }

    private @Nullable String find(String text, int start, int end, int place, boolean decodes) {
        int length = end - start;
        int score = scores[place % PLACES];
        if (score < 0 || length == 0 || length > LONGEST || table.length == 0) {
            if (score < 0) {
                scores[place % PLACES] = score == -1 ? GIVE_UP - TRIAL : score + 1;
            }
            return decodes ? Unquoting.decode(text.substring(start, end)) : text.substring(start, end);
        }
        // Three characters tell most names apart, and a loop over all would cost as much as a new string.
        int hash = (length * 131 + text.charAt(start)) * 131 + text.charAt(end - 1);
        int mixed = (hash * 131 + text.charAt(start + length / 2)) * 0x9E3779B9;
        int cell = (mixed >>> 21) & (table.length - 1);
        String known = table[cell];
        if (known != null && known.length() == length && standsAt(known, text, start)) {
            scores[place % PLACES] = Math.max(0, score - 1);
            return known;
        }
        scores[place % PLACES] = score < GIVE_UP ? score + MISS : -REST;
        String fresh = text.substring(start, end);
        if (fresh.indexOf('\\') >= 0) {
            return decodes ? Unquoting.decode(fresh) : fresh;
        }
        table[cell] = fresh;
        return fresh;
    }

    // Faster than String.startsWith, whose profile all the program shares.
    private static boolean standsAt(String known, String text, int start) {
        int at = 0;
        while (at < known.length() && known.charAt(at) == text.charAt(start + at)) {
            at++;
        }
        return at == known.length();
    }
}
