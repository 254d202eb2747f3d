package dev.ichor.runtime;

/** Thrown by an action to end the run with a {@link ParseException} that is placed at the action's node or token. */
public final class ActionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Makes an exception whose message the user of the parser will read. */
    public ActionException(String message) {
        super(message);
    }

    /** Makes an exception whose error is placed at a span, and not at the action's node or token. */
    public ActionException(Span span, String message) {
        super(message);
        // The evaluator finds the place here. It also shows in a stack trace, and survives serialisation.
        addSuppressed(new ParseException(ParseError.at(span, String.valueOf(message))));
    }
}
