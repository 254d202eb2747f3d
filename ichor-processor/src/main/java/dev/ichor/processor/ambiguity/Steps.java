package dev.ichor.processor.ambiguity;

/** Bounds the work of one search, which can be cubic in the tokens. */
public final class Steps {
    private static final long AT_FIRST = 30_000_000;
    private static final long FOR_EACH_TOKEN = 1_000;

    /** Says that a search was given up. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1L;

        /** The index of the token that it had got to. */
        public final int token;

        private Exceeded(int token) {
            this.token = token;
        }
    }

    private long taken;
    private int furthest;

    Steps() {}

    void take(int token) {
        furthest = Math.max(furthest, token);
        if (++taken > AT_FIRST + FOR_EACH_TOKEN * furthest) {
            throw new Exceeded(token);
        }
    }
}
