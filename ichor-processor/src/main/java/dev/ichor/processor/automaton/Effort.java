package dev.ichor.processor.automaton;

/** Bounds the work on some automata, as one can be exponentially large. It is a count, so builds are repeatable. */
public final class Effort {
    private long left;

    /** About a second's work. */
    public Effort() {
        this(50_000_000);
    }

    public Effort(long steps) {
        this.left = steps;
    }

    /** Pays for some work, and says whether there was enough left. */
    public boolean afford(long steps) {
        left -= steps;
        return left >= 0;
    }
}
