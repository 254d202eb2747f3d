package dev.ichor.runtime.spi;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The furthest token at which a parse failed, and the kinds that it tried there. */
final class Failure {
    int token;
    final BitSet expected = new BitSet();

    /** The lexer's state before that token, if it is at hand. */
    @Nullable
    LexState state;

    /** What the engine adds to the message, with its leading punctuation. */
    String note = "";
}
