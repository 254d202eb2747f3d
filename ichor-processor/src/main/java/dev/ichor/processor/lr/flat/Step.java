package dev.ichor.processor.lr.flat;

/**
 * One step of a capture plan. A position is the index of a symbol, or for a text's edge that of the symbol after it.
 */
public sealed interface Step {
    int position();

    /** Captures a token. A token that is not captured has no step. */
    record Token(int position, int slot) implements Step {}

    /** Makes a node a child. It has a step even when its slot is {@code Slot.NONE}. */
    record Node(int position, int slot) implements Step {}

    /** Takes over what a helper captured. */
    record Splice(int position) implements Step {}

    /** Starts a text. Texts nest, and one may end in a helper that is spliced later. */
    record OpenText(int position) implements Step {}

    /** Captures the text that started last and has not ended. */
    record CloseText(int position, int slot) implements Step {}
}
