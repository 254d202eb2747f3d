package dev.ichor.runtime.spi;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * All that a lexer knows between two tokens. It holds no offset, so from equal states the same text gives the same
 * tokens. Its stacks are shared and never change, which makes it cheap to take and to compare.
 */
final class LexState {
    /** The state of a lexer that has none. */
    static final LexState NONE = new LexState(new Frame(0, new String[0], null), new Block("", null), false, false);

    final Frame modes;
    final Block blocks;

    /** Whether the last token lets a line end count. */
    final boolean mayEndLine;

    /** Whether the indentation of the next token is still to be compared with the open blocks. */
    final boolean startsLine;

    LexState(Frame modes, Block blocks, boolean mayEndLine, boolean startsLine) {
        this.modes = modes;
        this.blocks = blocks;
        this.mayEndLine = mayEndLine;
        this.startsLine = startsLine;
    }

    /** The same state, in which the indentation of the next token is taken as right. */
    LexState settled() {
        return startsLine ? new LexState(modes, blocks, mayEndLine, false) : this;
    }

    /** The top of the stack of modes. */
    static final class Frame {
        final int mode;

        /** For each name, the text that was handed to this mode. */
        final @Nullable String[] remembered;

        final @Nullable Frame below;

        /** Of the whole stack, so that unequal stacks are told apart without a walk. */
        private final int hash;

        /** The number of frames below it. */
        final int depth;

        Frame(int mode, @Nullable String[] remembered, @Nullable Frame below) {
            this.mode = mode;
            this.remembered = remembered;
            this.below = below;
            depth = below == null ? 0 : below.depth + 1;
            hash = mix(below == null ? 0 : below.hash, 31 * Arrays.hashCode(remembered) + mode);
        }
    }

    /** The innermost open block. Each indentation starts with those below it. */
    static final class Block {
        final String indentation;
        final @Nullable Block below;
        private final int hash;

        Block(String indentation, @Nullable Block below) {
            this.indentation = indentation;
            this.below = below;
            hash = mix(below == null ? 0 : below.hash, indentation.length());
        }
    }

    private static int mix(int below, int own) {
        return Integer.rotateLeft(below * 0x9E3779B9, 13) + own + 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LexState state
                && mayEndLine == state.mayEndLine
                && startsLine == state.startsLine
                && same(modes, state.modes)
                && same(blocks, state.blocks);
    }

    @SuppressWarnings("ReferenceEquality") // The walk ends where the two stacks share their rest.
    private static boolean same(@Nullable Frame a, @Nullable Frame b) {
        for (; a != b; a = a.below, b = b.below) {
            if (a == null
                    || b == null
                    || a.hash != b.hash
                    || a.mode != b.mode
                    || !Arrays.equals(a.remembered, b.remembered)) {
                return false;
            }
        }
        return true;
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    private static boolean same(@Nullable Block a, @Nullable Block b) {
        for (; a != b; a = a.below, b = b.below) {
            if (a == null || b == null || a.hash != b.hash || !a.indentation.equals(b.indentation)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return 4 * (31 * modes.hash + blocks.hash) + (mayEndLine ? 2 : 0) + (startsLine ? 1 : 0);
    }
}
