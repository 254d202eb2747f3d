package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.diag.Place;
import java.util.List;

/**
 * A piece of a {@code .g4} file.
 *
 * @param text as it was written; for a broken piece, what is wrong with it
 * @param comments the lines of the comment directly above it
 */
record Lexeme(Sort sort, String text, Place place, int end, List<String> comments) {
    enum Sort {
        WORD,
        NUMBER,
        LITERAL,
        /** Characters in brackets. */
        SET,
        /** Code in brackets, after the name of a parser rule or a keyword. */
        ARGUMENTS,
        /** Code in braces. */
        ACTION,
        SIGN,
        BROKEN,
        END
    }

    /** Whether it is this word or sign. */
    boolean is(String spelling) {
        return (sort == Sort.WORD || sort == Sort.SIGN) && text.equals(spelling);
    }
}
