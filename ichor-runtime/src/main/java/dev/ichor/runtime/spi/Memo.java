package dev.ichor.runtime.spi;

import java.util.Arrays;

/**
 * What rules did at places that backtracking has come back to (Ford, "Packrat Parsing", 2002). It is a hash table whose
 * entries lie in the order in which they were made, so its size follows the backtracking and not the input.
 */
final class Memo {
    // The cells of an entry. Address 0 stands for none.
    private static final int NEXT = 0;
    private static final int KEY = 1;
    private static final int FROM = 2;
    private static final int INDENT = 3;
    static final int TO = 4;
    static final int NODE = 5;
    static final int CEILING = 6;

    /** Twice the number of tokens that the engine had been fed, plus 1 inside a predicate. */
    static final int STAMP = 7;

    private static final int SIZE = 8;

    /** At a million entries the table starts afresh: the old ones lie far behind, and memory stays bounded. */
    private static final int MOST_CELLS = SIZE << 20;

    int[] cells = new int[32 * SIZE];
    private int[] buckets = new int[32];
    private int size = SIZE;
    private final Budget budget;

    Memo(Budget budget) {
        this.budget = budget;
    }

    /** No entry starts after this token. Most calls come to a new one, and need no look at the table. */
    private int lastFrom = -1;

    /** A rule, the lowest rank of operator that it may take, and whether a {@code ~} hides the next token from it. */
    static int key(int rule, int floor, boolean hidden) {
        int key = rule | floor << 15;
        return hidden ? ~key : key;
    }

    private int bucket(int key, int from, int indent) {
        return (from * 37 + key + (key >> 15) * 101 + indent * 1021) & (buckets.length - 1);
    }

    /** The newest entry for a match, or 0. */
    int find(int key, int from, int indent) {
        int entry = from > lastFrom ? 0 : buckets[bucket(key, from, indent)];
        while (entry != 0
                && (cells[entry + KEY] != key || cells[entry + FROM] != from || cells[entry + INDENT] != indent)) {
            entry = cells[entry + NEXT];
        }
        return entry;
    }

    /** Adds a match, or a failure, whose {@code to} is negative. */
    void add(int key, int from, int indent, int to, int node, int ceiling, int stamp) {
        if (size == MOST_CELLS) {
            size = SIZE;
            Arrays.fill(buckets, 0);
        } else if (size == cells.length) {
            budget.claim((long) Integer.BYTES * (size + buckets.length), 0);
            cells = Arrays.copyOf(cells, 2 * size);
            buckets = new int[2 * buckets.length];
            for (int entry = SIZE; entry < size; entry += SIZE) {
                link(entry);
            }
        }
        int entry = size;
        size += SIZE;
        lastFrom = Math.max(lastFrom, from);
        cells[entry + KEY] = key;
        cells[entry + FROM] = from;
        cells[entry + INDENT] = indent;
        cells[entry + TO] = to;
        cells[entry + NODE] = node;
        cells[entry + CEILING] = ceiling;
        cells[entry + STAMP] = stamp;
        link(entry);
    }

    private void link(int entry) {
        int bucket = bucketOf(entry);
        cells[entry + NEXT] = buckets[bucket];
        buckets[bucket] = entry;
    }

    private int bucketOf(int entry) {
        return bucket(cells[entry + KEY], cells[entry + FROM], cells[entry + INDENT]);
    }

    /** Drops the entries that may depend on more than the first tokens. */
    void keepOnly(int tokens) {
        lastFrom = Math.min(lastFrom, tokens);
        while (size > SIZE && cells[size - SIZE + STAMP] >>> 1 > tokens) {
            size -= SIZE;
            buckets[bucketOf(size)] = cells[size + NEXT];
        }
    }
}
