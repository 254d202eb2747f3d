package dev.ichor.processor.diag;

import dev.ichor.runtime.Span;
import dev.ichor.runtime.text.Excerpt;
import dev.ichor.runtime.text.Quoting;

/** Writes a fault as a user reads it. */
public final class FaultRenderer {
    private FaultRenderer() {}

    /** Place, code and message on one line, then the excerpt with its caret, then the notes; with no last line end. */
    public static String render(Fault fault) {
        Span span = fault.place().span();
        String heading = span.source().name() + ":" + span.line() + ":" + span.column() + ": "
                + (fault.code().isError() ? "error" : "warning") + ": ["
                + fault.code().id() + "] " + fault.message();
        StringBuilder text = new StringBuilder(Quoting.printable(heading))
                .append('\n')
                .append(Excerpt.of(span.source().text(), span.start(), span.line()));
        fault.notes().forEach(note -> text.append("\n  ").append(Quoting.printable(note)));
        return text.toString();
    }
}
