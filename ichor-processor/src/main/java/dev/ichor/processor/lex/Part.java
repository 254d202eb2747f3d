package dev.ichor.processor.lex;

/**
 * A token body, or a piece cut from a large one, that is small enough for one method.
 *
 * @param name the token that it belongs to
 * @param guarded whether calls go through the runtime, which memoises them and keeps the Java stack shallow. Recursive
 *     tokens are guarded, and so is every few links of a long chain of references
 * @param frames at most how many Java frames a match takes before it calls a guarded part
 * @param steps the work to charge for each match, besides the text that it throws away
 */
public record Part(String name, Scan body, boolean guarded, int frames, int steps, MemoryUse memory) {
    /** What a scan may do with remembered text. Each includes those before it. */
    public enum MemoryUse {
        NONE,
        RECALLS,
        REMEMBERS;

        MemoryUse or(MemoryUse other) {
            return compareTo(other) < 0 ? other : this;
        }
    }
}
