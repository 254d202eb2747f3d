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

    /** Says what was expected in place of a token of this kind. The store has it as text that is no token. */
    void explain(Failure failure, int kind) {
        expected(failure.expected);
    }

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

    /** Whether the latest tokens have only been looked at by a predicate, which has not decided yet. */
    boolean isLookingAhead() {
        return false;
    }

    /**
     * Makes all the states of this parse give up on a token soon, or be exact again. That is for an engine to which a
     * wrong token costs more, the more is open. What it takes in a hurry, it would always take.
     */
    void hurry(boolean hurried) {}

    /** Whether a soft keyword is expected here in its own right, and not only as the word that it stands in for. */
    boolean takesAsItself(int standIn, int word) {
        return true;
    }

    /**
     * Adds what the next token of the store, which this engine takes, lies inside in any reading. Returns false if the
     * engine cannot tell. Completion then makes up a tree, which shows one reading.
     */
    boolean locate(int kind, Enclosures into) {
        return false;
    }
}
