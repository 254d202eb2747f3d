package dev.ichor.runtime;

/** Refuses an input. Its message is that of its error, with the place and an excerpt. */
public final class ParseException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    // The error holds the whole input, which a serialised exception should not carry.
    private final transient ParseError error;

    /** Makes an exception for an error, such as one of {@link Tree#errors()}. */
    public ParseException(ParseError error) {
        super(error.toString());
        this.error = error;
    }

    /** Returns the error. */
    public ParseError error() {
        return error;
    }
}
