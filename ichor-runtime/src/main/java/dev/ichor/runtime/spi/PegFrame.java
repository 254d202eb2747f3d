package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * What an instruction of the {@link PegMachine} has opened and not yet closed. A frame never changes, so that recovery
 * can keep a paused machine without a copy.
 */
final class PegFrame {
    static final PegFrame BOTTOM = new PegFrame(0, 0, 0, 0, null);

    /** The instruction that opened it. */
    final int pc;

    /** The token at which it was opened. */
    final int pos;

    /** The height of the stack of captures then. */
    final int mark;

    /**
     * Depends on the instruction.
     *
     * <pre>
     * CALL        0, or if the result is for the memo, the steps so far with the lowest bit set
     * TRY, AHEAD  the ceiling to go back to
     * LAYOUT      the outer indent
     * ADJACENT    the token that was hidden before
     * OPEN        the rounds of a counted repetition so far
     * </pre>
     */
    final int value;

    /** The bottom frame lies on itself. */
    final PegFrame below;

    PegFrame(int pc, int pos, int mark, int value, @Nullable PegFrame below) {
        this.pc = pc;
        this.pos = pos;
        this.mark = mark;
        this.value = value;
        this.below = below == null ? this : below;
    }
}
