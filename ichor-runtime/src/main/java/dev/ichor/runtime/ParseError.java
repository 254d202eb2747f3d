package dev.ichor.runtime;

import java.util.List;

/** Why an input was refused, and where. */
public interface ParseError {
    /** What refused the input. */
    enum Kind {
        /** The grammar. */
        SYNTAX,
        /** One of the {@link Limits}. */
        LIMIT,
        /** An action, by throwing an {@link ActionException}. */
        ACTION
    }

    /** Returns what refused the input. */
    Kind kind();

    /** Returns where the error lies. */
    Span span();

    /** Returns what is wrong, without the place. */
    String message();

    /** Returns the tokens that could stand at a syntax error, in {@code String} order. */
    List<String> expected();

    /** Returns the place, the message, and an excerpt with a caret. */
    @Override
    String toString();
}
