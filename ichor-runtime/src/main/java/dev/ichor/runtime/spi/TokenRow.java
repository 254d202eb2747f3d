package dev.ichor.runtime.spi;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tokens in source order, as two parallel arrays of which the first {@code count} cells are used. */
final class TokenRow {
    /** The bit of a range that marks the work of recovery. No offset is negative, so none has it. */
    private static final long REPAIRED = 1L << 31;

    private static final int FIRST_CAPACITY = 512;

    char[] kinds;
    int count;

    /** The offset at which each token starts, over that at which it ends. */
    private long[] ranges;

    /** What stands for the ranges, once they have turned out to be those of single characters. */
    private @Nullable CharacterRanges characters;

    private final int textLength;

    private final Budget budget;

    TokenRow(int textLength, Budget budget) {
        this.textLength = textLength;
        this.budget = budget;
        int capacity = Math.min(textLength / 2 + 4, FIRST_CAPACITY);
        kinds = new char[capacity];
        ranges = new long[capacity];
    }

    /** Whether nearly every token is one character. A short row never says so. */
    boolean isOfCharacters() {
        return characters != null;
    }

    private long range(int index) {
        return characters == null ? ranges[index] : characters.get(index);
    }

    /** An empty row for the same text. */
    TokenRow another() {
        return new TokenRow(textLength, budget);
    }

    int start(int index) {
        return NodeStore.high(range(index));
    }

    int end(int index) {
        return (int) range(index) & Integer.MAX_VALUE;
    }

    /** Marks the last token of the stream as inserted by recovery, or that of the trivia as skipped by it. */
    void markRepaired(int index) {
        setLast(index, range(index) | REPAIRED);
    }

    boolean isRepaired(int index) {
        return (range(index) & REPAIRED) != 0;
    }

    void add(int kind, int start, int end) {
        int index = count;
        if (index >= kinds.length) {
            grow(index, end);
        }
        kinds[index] = (char) kind;
        setLast(index, NodeStore.cell(start, end));
        count = index + 1;
    }

    private void grow(int size, int reached) {
        if (size == FIRST_CAPACITY && characters == null && end(size - 1) - start(0) < size + size / 8) {
            long[] known = ranges;
            ranges = new long[0];
            characters = new CharacterRanges();
            for (int index = 0; index < size; index++) {
                setLast(index, known[index]);
            }
        }
        resize(Growth.next(size, Growth.guess(size, reached, textLength)));
    }

    private void setLast(int index, long range) {
        if (characters == null) {
            ranges[index] = range;
        } else if (!characters.setLast(index, range)) {
            spellOut();
        }
    }

    private void spellOut() {
        if (characters != null) {
            claim((long) Long.BYTES * kinds.length);
            ranges = allRanges(kinds.length);
            characters = null;
        }
    }

    private long[] allRanges(int capacity) {
        if (characters == null) {
            return Arrays.copyOf(ranges, capacity);
        }
        long[] all = new long[capacity];
        for (int index = 0; index < capacity; index++) {
            all[index] = characters.get(index);
        }
        return all;
    }

    /** Adds the tokens of another row, from one of them on. */
    void addAll(TokenRow other, int first) {
        for (int index = first; index < other.count; index++) {
            add(other.kinds[index], other.start(index), other.end(index));
        }
    }

    /** Writes a token, which may be the one after all that were written, and leaves the count. */
    void put(int index, int kind, int start, int end) {
        spellOut();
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
        TokenRow copy = new TokenRow(textLength, budget);
        // The copy starts as large as this row, and then gives back the room that it does not need.
        claim((long) kinds.length * (Character.BYTES + Long.BYTES));
        copy.kinds = kinds;
        copy.ranges = characters == null ? ranges : allRanges(count);
        copy.count = count;
        copy.resize(count);
        return copy;
    }

    private void resize(int capacity) {
        claim((capacity - kinds.length) * (characters == null ? Character.BYTES + Long.BYTES : (long) Character.BYTES));
        kinds = Arrays.copyOf(kinds, capacity);
        ranges = characters == null ? allRanges(capacity) : ranges;
    }

    private void claim(long bytes) {
        budget.claim(bytes, count == 0 ? 0 : start(count - 1));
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
