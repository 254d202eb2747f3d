package dev.ichor.runtime;

/** How much one parse may cost. Past a limit it ends with a {@link ParseException} of the kind {@code LIMIT}. */
public final class Limits {
    private static final Limits DEFAULTS = new Limits(1 << 28, 100_000, 200_000_000L, 100, Long.MAX_VALUE);

    private final int maxLength;
    private final int maxDepth;
    private final long fixedWork;
    private final int workPerCharacter;
    private final long maxMemory;

    private Limits(int maxLength, int maxDepth, long fixedWork, int workPerCharacter, long maxMemory) {
        this.maxLength = maxLength;
        this.maxDepth = maxDepth;
        this.fixedWork = fixedWork;
        this.workPerCharacter = workPerCharacter;
        this.maxMemory = maxMemory;
    }

    /** Returns 2^28 characters, a depth of 100,000, 200 million steps plus 100 for each character, and any memory. */
    public static Limits defaults() {
        return DEFAULTS;
    }

    /** Returns a copy that allows this many UTF-16 units of input. */
    public Limits withMaxLength(int maxLength) {
        requireNotNegative("maxLength", maxLength);
        return new Limits(maxLength, maxDepth, fixedWork, workPerCharacter, maxMemory);
    }

    /** Returns a copy that allows this many nested matches of rules on {@code peg} and {@code ll}, or of recursive tokens. */
    public Limits withMaxDepth(int maxDepth) {
        requireNotNegative("maxDepth", maxDepth);
        return new Limits(maxLength, maxDepth, fixedWork, workPerCharacter, maxMemory);
    }

    /**
     * Returns a copy that allows this many steps of lexing, backtracking, forking and repair, however long the input
     * is. A step takes at most about 10 ns. It is a count, so the outcome is the same on every machine.
     */
    public Limits withMaxWork(long maxWork) {
        requireNotNegative("maxWork", maxWork);
        return new Limits(maxLength, maxDepth, maxWork, 0, maxMemory);
    }

    /**
     * Returns a copy that lets Ichor allocate this many bytes for the tokens, the tree and the stacks of one parse. The
     * text and what actions make are not counted. It is a count, so the outcome is the same on every machine.
     */
    public Limits withMaxMemory(long bytes) {
        requireNotNegative("maxMemory", bytes);
        return new Limits(maxLength, maxDepth, fixedWork, workPerCharacter, bytes);
    }

    /** Returns the bytes that one parse may allocate, or {@link Long#MAX_VALUE} if there is no bound. */
    public long maxMemory() {
        return maxMemory;
    }

    /** Returns the longest input that is allowed. */
    public int maxLength() {
        return maxLength;
    }

    /** Returns the deepest nesting that is allowed. */
    public int maxDepth() {
        return maxDepth;
    }

    /** Returns the steps that an input of this length may take. */
    public long maxWork(int length) {
        return fixedWork + (long) workPerCharacter * length;
    }

    private static void requireNotNegative(String name, long value) {
        if (value < 0) {
            throw new IllegalArgumentException(name + " must not be negative, but is " + value);
        }
    }
}
