package dev.ichor.runtime.spi;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Span;
import java.util.List;

/** An error as plain data. */
record PlacedError(Kind kind, Span span, String message, List<String> expected) implements ParseError {
    @Override
    public String toString() {
        // An action's message may quote the input.
        return span + ": " + Errors.printable(message) + "\n" + Errors.excerpt(span);
    }
}
