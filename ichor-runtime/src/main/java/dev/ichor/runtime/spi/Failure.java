package dev.ichor.runtime.spi;

import java.util.BitSet;

/** The furthest token at which a parse failed, and the kinds that it tried there. */
final class Failure {
    int token;
    final BitSet expected = new BitSet();

    /** What the engine adds to the message, with its leading punctuation. */
    String note = "";
}
