package dev.ichor.runtime.spi;

import java.util.BitSet;

/** The furthest token at which a parse failed, and the kinds that it tried there. */
final class Failure {
    int token;
    final BitSet expected = new BitSet();

    /** Notes a failure that adds no kind, and returns whether it is at the furthest token. */
    boolean at(int position) {
        if (position > token) {
            token = position;
            expected.clear();
        }
        return position == token;
    }

    /** Notes that a kind was expected at a token. */
    void expect(int position, int kind) {
        if (at(position)) {
            expected.set(kind);
        }
    }
}
