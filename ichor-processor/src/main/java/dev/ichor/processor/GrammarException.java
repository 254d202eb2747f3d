package dev.ichor.processor;

/** Refuses a grammar that was given to the {@link Interpreter}. Its message lists the errors, each with an excerpt. */
public final class GrammarException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    GrammarException(String message) {
        super(message);
    }
}
