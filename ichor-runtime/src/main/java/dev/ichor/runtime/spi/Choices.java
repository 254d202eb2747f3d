package dev.ichor.runtime.spi;

/**
 * The actions that a part of a derivation takes at forks, each as the bits of its rank in its fork. All other steps are
 * forced, so this is all that GLR has to keep of a derivation, and a part that meets no fork costs nothing.
 *
 * <p>It is a rope (Boehm, Atkinson and Plass): derivations share their parts, and are joined in constant time. A part
 * that is compared again and again is made flat, and is then read a word at a time.
 */
final class Choices {
    private static final long[] NO_WORDS = {};

    static final Choices NONE = new Choices(0, 0);

    /** A longer rope stays one, so that a comparison can skip what two derivations share. */
    private static final int LONGEST_FLAT = 4096;

    private static final int OPENINGS_BEFORE_FLAT = 3;

    /** In bits. */
    private final int length;

    /** Its first 64 bits, the first highest. They are all of most, and settle most comparisons. */
    private final long start;

    /** The two halves, until it is flat. It then is both of its own. */
    private Choices left;

    private Choices right;

    /** The bits of a flat one that is longer than its start. */
    private long[] words = NO_WORDS;

    private int openings;

    private Choices(long start, int length) {
        this.left = this;
        this.right = this;
        this.start = start;
        this.length = length;
    }

    private Choices(Choices left, Choices right) {
        this.left = left;
        this.right = right;
        this.start = left.startBefore(right);
        // Only the empty matches of a grammar that doubles them thirty times get past an int, and no such tree fits.
        this.length = (int) Math.min((long) left.length + right.length, Integer.MAX_VALUE);
    }

    /** One choice, in as many bits as {@link #width} gives for its fork. */
    static Choices of(int rank, int width) {
        return new Choices((long) rank << -width, width);
    }

    /** The bits that tell apart the actions of a fork of this size. */
    static int width(int forkSize) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(forkSize - 1);
    }

    /** These choices, and then those. */
    Choices then(Choices next) {
        if (this == NONE || next == NONE) {
            return this == NONE ? next : this;
        }
        if (right.length > Long.SIZE - next.length) {
            return new Choices(this, next);
        }
        // The last word is filled up, so that a fork that stays open for long keeps little more than its bits.
        Choices last = new Choices(right.startBefore(next), right.length + next.length);
        return isFlat() ? last : new Choices(left, last);
    }

    private long startBefore(Choices next) {
        return length < Long.SIZE ? start | next.start >>> length : start;
    }

    private boolean isFlat() {
        return left == this;
    }

    /**
     * The tie-break: whether this derivation beats another of the same symbols. They take the same steps up to a fork
     * at which they part, and a fork lists its shift first and then its reductions by number. So the lesser bits win.
     */
    boolean precedes(Choices other, Budget budget, int offset) {
        // Neither can be a proper start of the other, or a rule would derive just itself.
        if (start != other.start) {
            return Long.compareUnsigned(start, other.start) < 0;
        }
        Cursor first = new Cursor(this);
        Cursor second = new Cursor(other);
        while (!first.isDone() && !second.isDone()) {
            budget.spend(1, offset);
            if (first.part == second.part && first.at == second.at) {
                int shared = first.rest();
                first.skip(shared);
                second.skip(shared);
            } else if (first.part.isFlat() && second.part.isFlat()) {
                int count = Math.min(Long.SIZE, Math.min(first.rest(), second.rest()));
                long mine = first.take(count);
                long theirs = second.take(count);
                if (mine != theirs) {
                    return Long.compareUnsigned(mine, theirs) < 0;
                }
            } else if (second.part.isFlat() || (!first.part.isFlat() && first.part.length >= second.part.length)) {
                first.openOrFlatten(budget, offset);
            } else {
                second.openOrFlatten(budget, offset);
            }
        }
        return false;
    }

    /** Makes it flat, and returns the steps that this took. */
    private int flatten() {
        long[] flat = new long[(length + Long.SIZE - 1) / Long.SIZE];
        int steps = 4 * flat.length;
        Cursor cursor = new Cursor(this);
        for (int at = 0; at < length; steps += 3) {
            int room = Long.SIZE - at % Long.SIZE;
            int count = Math.min(room, cursor.descend());
            flat[at / Long.SIZE] |= cursor.take(count) << (room - count);
            at += count;
        }
        words = flat;
        left = this;
        right = this;
        return steps;
    }

    /** Reads a rope from left to right. */
    static final class Cursor {
        private Choices part;

        /** The bits of the part that have been read. Only a flat one is read. */
        private int at;

        /** What follows the part. A join never makes it flat, as parts that two ropes share would be lost. */
        private Choices later = NONE;

        Cursor(Choices choices) {
            part = choices;
        }

        boolean isDone() {
            return part == NONE;
        }

        /** Takes the next choice, and returns its rank. */
        int nextRank(int forkSize) {
            descend();
            return (int) take(width(forkSize));
        }

        private int rest() {
            return part.length - at;
        }

        /** Goes down to a flat part, and returns how many bits that has left. */
        private int descend() {
            while (!part.isFlat()) {
                open();
            }
            return rest();
        }

        private void open() {
            later = later == NONE ? part.right : new Choices(part.right, later);
            part = part.left;
        }

        private void openOrFlatten(Budget budget, int offset) {
            if (part.length <= LONGEST_FLAT && ++part.openings == OPENINGS_BEFORE_FLAT) {
                budget.spend(part.flatten(), offset);
            } else {
                open();
            }
        }

        /** Reads from 1 to 64 bits of a flat part. */
        private long take(int count) {
            int word = at / Long.SIZE;
            int used = at % Long.SIZE;
            long bits = (word == 0 ? part.start : part.words[word]) << used;
            if (used + count > Long.SIZE) {
                bits |= part.words[word + 1] >>> -used;
            }
            skip(count);
            return bits >>> -count;
        }

        private void skip(int count) {
            at += count;
            if (at == part.length) {
                part = later;
                later = NONE;
                at = 0;
            }
        }
    }
}
