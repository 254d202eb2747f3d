package dev.ichor.processor.automaton;

/** Bounds the work on some automata, as one can be exponentially large. It is a count, so builds are repeatable. */
public final class Allowance {
    /** A few seconds' work at most. */
    public static final long USUAL = 50_000_000;

    private long left;

    public Allowance() {
        this(USUAL);
    }

    public Allowance(long steps) {
        this.left = steps;
    }

    /** Pays for some work, and says whether there was enough left. */
    public boolean afford(long steps) {
        left -= steps;
        return left >= 0;
    }
}
