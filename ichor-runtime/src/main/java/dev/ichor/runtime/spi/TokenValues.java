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
 * what the fields refer to is immutable, and a score only decides whether to try.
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

    /** Each text has one cell, and takes it from whatever was there. None has a backslash. A short input has no table. */
    private final @Nullable Shared @Nullable [] table;

    /** For each place its score, or minus the number of texts for which it still rests. */
    private final int[] scores = new int[PLACES];

    /** The last stretch that was found to have no backslash. */
    private @Nullable Stretch plain;

    /** A text with its first eight characters as numbers, and if it has more, its last eight. */
    private record Shared(String text, int length, long first, long second, long third, long last) {}

    private record Stretch(String text, int from, int to) {}

    TokenValues(int inputLength) {
        int cells = cellsFor(inputLength);
        table = cells == 0 ? null : new Shared[cells];
    }

    private static int cellsFor(int inputLength) {
        int cells = Math.min(MOST_CELLS, Integer.highestOneBit(inputLength / 32));
        return cells < FEWEST_CELLS ? 0 : cells;
    }

    /** This object, or a new one if a text of this length deserves a larger table. */
    TokenValues orLarger(int inputLength) {
        return cellsFor(inputLength) > (table == null ? 0 : table.length) ? new TokenValues(inputLength) : this;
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
        int score = scores[place & (PLACES - 1)];
        if (score < 0) {
            scores[place & (PLACES - 1)] = score == -1 ? GIVE_UP - TRIAL : score + 1;
        } else if (length > 0 && length <= LONGEST && start <= text.length() - 8 && table != null) {
            return share(table, text, start, end, place & (PLACES - 1), decodes);
        }
        String fresh = text.substring(start, end);
        return decodes && mayHaveBackslash(text, start, end) ? Unquoting.decode(fresh) : fresh;
    }

    // A few numbers compare faster than a loop starts, and need no branch on the length, which is hard to predict.
    private @Nullable String share(
            @Nullable Shared[] table, String text, int start, int end, int place, boolean decodes) {
        int length = end - start;
        long first = four(text, start) & mask(length);
        long second = four(text, start + 4) & mask(length - 4);
        long third = length > 8 ? four(text, end - 8) : 0;
        long last = length > 8 ? four(text, end - 4) : 0;
        long hash = ((first * 31 + second) * 31 + last) * 0x9E3779B97F4A7C15L;
        int cell = (int) (hash >>> 53) & (table.length - 1);
        Shared known = table[cell];
        int score = scores[place];
        if (known != null
                && known.first == first
                && known.last == last
                && known.second == second
                && known.third == third
                && known.length == length
                && (length <= 16 || known.text.regionMatches(8, text, start + 8, length - 16))) {
            if (score > 0) {
                scores[place] = score - 1;
            }
            return known.text;
        }
        scores[place] = score < GIVE_UP ? score + MISS : -REST;
        String fresh = text.substring(start, end);
        if (fresh.indexOf('\\') >= 0) {
            return decodes ? Unquoting.decode(fresh) : fresh;
        }
        table[cell] = new Shared(fresh, length, first, second, third, last);
        return fresh;
    }

    private static long four(String text, int at) {
        return (long) text.charAt(at + 3) << 48
                | (long) text.charAt(at + 2) << 32
                | (long) text.charAt(at + 1) << 16
                | text.charAt(at);
    }

    /** The bits of so many characters, of none to four. */
    private static long mask(int characters) {
        int half = 8 * Math.max(0, Math.min(characters, 4));
        return ~(-1L << half << half);
    }

    /** One search serves many tokens. It only moves on, so that no order of calls makes it read a text twice. */
    private boolean mayHaveBackslash(String text, int start, int end) {
        if (table == null) {
            return true;
        }
        Stretch known = plain;
        // Comparing the contents would cost more than all else.
        @SuppressWarnings({"ReferenceEquality", "StringEquality"})
        boolean isOtherText = known != null && known.text != text;
        if (known == null || isOtherText || known.to < start) {
            int next = text.indexOf('\\', start);
            known = new Stretch(text, start, next < 0 ? text.length() : next);
            plain = known;
        }
        return start < known.from || known.to < end;
    }
}
