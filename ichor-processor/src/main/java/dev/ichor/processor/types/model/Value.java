package dev.ichor.processor.types.model;

/**
 * One thing that a capture can hold. A hook's slot has one for each rule that the hook may return.
 *
 * @param slot the id of the slot, or {@link #IMPLICIT} for the text of an alternative that captures nothing else
 * @param target the id of the token or rule; 0 for text
 * @param hooked whether a hook chose it, so that only the node tells which of its slot's values it is
 */
public record Value(int slot, Sort sort, int target, boolean hooked) {
    /** No node stores this slot. */
    public static final int IMPLICIT = -2;

    /** Whose action gives the value. Text has none. */
    public enum Sort {
        TOKEN,
        RULE,
        TEXT
    }
}
