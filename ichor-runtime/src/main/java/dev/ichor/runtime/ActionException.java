package dev.ichor.runtime;

/** Thrown by an action to end the run with a {@link ParseException} that is placed at the action's node or token. */
public final class ActionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Makes an exception whose message the user of the parser will read. */
    public ActionException(String message) {
        super(message);
    }
}
