package dev.ichor.processor.diag;

import dev.ichor.runtime.Span;
import dev.ichor.runtime.spi.Errors;

/** Writes a fault as a user reads it. */
public final class FaultRenderer {
    private FaultRenderer() {}

    /** Place, code and message on one line, then the excerpt with its caret, then the notes; with no last line end. */
    public static String render(Fault fault) {
        Span span = Errors.spanAt(fault.place().source(), fault.place().offset());
        String heading = span.source().name() + ":" + span.line() + ":" + span.column() + ": "
                + (fault.code().isError() ? "error" : "warning") + ": ["
                + fault.code().id() + "] " + fault.message();
        StringBuilder text =
                new StringBuilder(Errors.printable(heading)).append('\n').append(Errors.excerpt(span));
        fault.notes().forEach(note -> text.append("\n  ").append(Errors.printable(note)));
        return text.toString();
    }
}
