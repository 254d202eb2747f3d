package dev.ichor.runtime.spi;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * An engine that is paused before it first looks at a token, which is all that recovery knows of one. It builds no
 * nodes and never changes, so the search may try many tokens on the same one. It charges its work to the budget.
 */
abstract class Recognizer {
    /**
     * The engine after a token, or null if that cannot stand here. Only a whole sentence takes the end of the input.
     */
    abstract @Nullable Recognizer feed(int kind);

    /** Adds the expected set at this place. */
    abstract void expected(BitSet into);

    /** The first kinds, at most this many, of a short run of tokens after which the input may end. */
    abstract int[] completion(int most);

    /** Adds the kinds that are worth inserting here. */
    void candidates(BitSet into) {
        expected(into);
    }

    /**
     * How many tokens back the error lies, after the next one is refused. Only an engine that looks ahead finds out
     * late.
     */
    int lag() {
        return 0;
    }
}
