package dev.ichor.processor.ambiguity;

/**
 * One thing directly inside a node, over a range of tokens. Two readings differ if their alternatives or pieces do.
 *
 * @param rule for a node its rule, which is never a variant; else 0
 * @param slot what captures it, or {@code Slot.NONE}
 */
public record Piece(Sort sort, int rule, int slot, int from, int to) {
    /** A text capture is two empty pieces around what it holds. */
    public enum Sort {
        TOKEN,
        NODE,
        TEXT_START,
        TEXT_END
    }
}
