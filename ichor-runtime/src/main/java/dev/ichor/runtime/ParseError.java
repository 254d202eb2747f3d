package dev.ichor.runtime;

import java.util.List;
import java.util.Objects;

/** Why an input was refused, and where. */
public interface ParseError {
    /** What refused the input. */
    enum Kind {
        /** The grammar. */
        SYNTAX,
        /** One of the {@link Limits}. */
        LIMIT,
        /** An action, by throwing an {@link ActionException}, or a later pass. */
        ACTION
    }

    /** Returns an {@link Kind#ACTION} error for a later pass, such as a type check. It prints like any other. */
    static ParseError at(Span span, String message) {
        return new UserError(Objects.requireNonNull(span, "span"), Objects.requireNonNull(message, "message"));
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
