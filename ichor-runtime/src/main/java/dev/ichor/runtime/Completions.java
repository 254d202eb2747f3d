package dev.ichor.runtime;

import java.util.List;
import java.util.Optional;

/** What may be written at a place in a text. {@link Parser#complete} returns it. */
public interface Completions {
    /** Returns the word that ends at the offset or spans it, or else an empty span at the offset. */
    Span replaced();

    /**
     * Returns the tokens that may stand at the start of {@link #replaced()}, sorted by their kinds. Inside a comment or
     * a string there are none.
     */
    List<Candidate> candidates();

    /** A token that may come next. */
    interface Candidate {
        /** Returns its kind, as {@link Token#kind()} does. */
        String kind();

        /** Returns its text, if the token is one literal. */
        Optional<String> literal();

        /**
         * Returns whether in some reading the token would lie inside a match of a rule, at any depth.
         *
         * @throws IllegalArgumentException if the grammar has no such rule
         */
        boolean within(String rule);

        /**
         * Returns whether in some reading the token would lie inside a capture of a rule, at any depth.
         *
         * @throws IllegalArgumentException if the grammar has no such rule, or the rule no such capture
         */
        boolean within(String rule, String capture);
    }
}
