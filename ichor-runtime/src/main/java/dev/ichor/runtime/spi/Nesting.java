package dev.ichor.runtime.spi;

import java.util.Arrays;

/**
 * Matches recursive tokens to any depth on a small Java stack. When that gets deep, all matches in progress are broken
 * off and begun again one by one, the innermost first; each then finds the one inside it in the memo.
 */
class Nesting {
    private static final int MOST_FRAMES = 300;

    /** A match that took fewer steps than this is cheaper to repeat than to remember. */
    private static final int CHEAP = 64;

    private static final int STEPS_PER_CALL = 2;
    private static final int STEPS_PER_ENTRY = 20;
    private static final int STEPS_PER_BREAK = 100;
    private static final int BYTES_PER_CELL = Long.BYTES + Integer.BYTES;
    private static final int SMALLEST_MEMO = 16;
    private static final int LARGEST_MEMO = 1 << 22;

    private final Lexer lexer;
    private final Budget budget;

    // The matches in progress, the outermost first, as keys. Those that were broken off are not on the Java stack.
    private long[] open = new long[16];
    private int depth;
    private int frames;
    private long steps;

    // An open-addressing table from keys to ends. A key is a part and an offset, and is never 0.
    private long[] keys = new long[SMALLEST_MEMO];
    private int[] ends = new int[SMALLEST_MEMO];
    private int entries;
    private int furthestEntry;

    Nesting(Lexer lexer) {
        this.lexer = lexer;
        this.budget = lexer.budget;
    }

    int match(int part, int cost, int start) {
        budget.spend(STEPS_PER_CALL, start);
        steps += STEPS_PER_CALL;
        if (depth == 0 && start > furthestEntry && entries > 0) {
            forget();
        }
        long key = key(part, start);
        int index = indexOf(key);
        if (keys[index] == key) {
            return ends[index];
        }
        // One level more may be tried, as the innermost match looks for another inside it.
        if (depth > budget.maxDepth()) {
            throw budget.tooDeep(start);
        }
        if (depth == open.length) {
            open = Arrays.copyOf(open, 2 * depth);
        }
        open[depth++] = key;
        if (depth == 1) {
            return outermost();
        }
        frames += cost;
        if (frames > MOST_FRAMES) {
            throw new BreakOff();
        }
        int end = finish(false);
        frames -= cost;
        return end;
    }

    static long key(int part, int start) {
        return (part + 1L) << 32 | start;
    }

    /** Matches a part without the memo. */
    int scan(int part, int start) {
        return lexer.part(part, start);
    }

    private int outermost() {
        while (true) {
            int waiting = depth - 1;
            frames = 0;
            try {
                int end = finish(waiting > 0);
                if (depth == 0) {
                    return end;
                }
            } catch (BreakOff e) {
                int start = (int) open[waiting];
                budget.spend(STEPS_PER_BREAK * (long) (depth - waiting) + (int) open[depth - 1] - start, start);
            }
        }
    }

    /** Runs the innermost open match, and closes it. */
    private int finish(boolean awaited) {
        long key = open[depth - 1];
        int start = (int) key;
        long before = steps;
        int end = scan((int) (key >>> 32) - 1, start);
        if (end != Lexer.NO_MATCH && depth > budget.maxDepth()) {
            throw budget.tooDeep(start);
        }
        depth--;
        if (awaited || steps - before + Math.max(0, end - start) >= CHEAP) {
            remember(key, end);
        }
        return end;
    }

    /** Counts text that the lexer threw away, which makes the matches in progress worth remembering. */
    void wasted(int length) {
        steps += length;
    }

    private void remember(long key, int end) {
        budget.spend(STEPS_PER_ENTRY, (int) key);
        if (2 * entries == LARGEST_MEMO) {
            forget();
        } else if (2 * entries == keys.length) {
            long[] oldKeys = keys;
            int[] oldEnds = ends;
            budget.claim((long) BYTES_PER_CELL * keys.length, (int) key);
            keys = new long[2 * oldKeys.length];
            ends = new int[keys.length];
            for (int i = 0; i < oldKeys.length; i++) {
                if (oldKeys[i] != 0) {
                    put(oldKeys[i], oldEnds[i]);
                }
            }
        }
        put(key, end);
        entries++;
        furthestEntry = Math.max(furthestEntry, (int) key);
    }

    private void forget() {
        budget.claim((long) BYTES_PER_CELL * (SMALLEST_MEMO - keys.length), 0);
        keys = new long[SMALLEST_MEMO];
        ends = new int[SMALLEST_MEMO];
        entries = 0;
    }

    private void put(long key, int end) {
        int index = indexOf(key);
        keys[index] = key;
        ends[index] = end;
    }

    private int indexOf(long key) {
        int mask = keys.length - 1;
        int index = (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & mask;
        while (keys[index] != 0 && keys[index] != key) {
            index = (index + 1) & mask;
        }
        return index;
    }

    /** Leaves the matches on the Java stack. */
    private static final class BreakOff extends RuntimeException {
        private static final long serialVersionUID = 1;

        BreakOff() {
            super(null, null, false, false);
        }
    }
}
