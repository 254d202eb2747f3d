package dev.ichor.processor.lr.flat;

/** Bounds the building of one table. It counts, so a grammar is refused on every machine or on none. */
public final class Effort {
    static final int MOST_STATES = 100_000;

    /** A step keeps about a dozen bytes at most, so these fit a 512 MB heap beside the compiler. */
    static final long MOST_STEPS = 20_000_000;

    private long steps;

    /** The table would be too large; the message says in what. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;

        Exceeded(String what) {
            super(what, null, false, false);
        }
    }

    public void spend(long more) {
        steps += more;
        if (steps > MOST_STEPS) {
            throw new Exceeded("takes more than " + MOST_STEPS + " steps to build");
        }
    }

    public void checkStates(int count) {
        if (count > MOST_STATES) {
            throw new Exceeded("has more than " + MOST_STATES + " states");
        }
    }
}
