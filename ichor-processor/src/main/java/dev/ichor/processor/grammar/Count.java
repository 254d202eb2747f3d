package dev.ichor.processor.grammar;

/** How often a repetition matches its body, both bounds included. */
public record Count(int min, int max) {
    public static final int UNBOUNDED = Integer.MAX_VALUE;
    public static final Count OPTIONAL = new Count(0, 1);
    public static final Count ANY = new Count(0, UNBOUNDED);
    public static final Count SOME = new Count(1, UNBOUNDED);

    public boolean isLoop() {
        return max == UNBOUNDED;
    }
}
