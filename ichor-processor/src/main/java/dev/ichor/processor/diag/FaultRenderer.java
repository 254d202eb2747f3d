package dev.ichor.processor.diag;

import dev.ichor.runtime.Span;
import dev.ichor.runtime.text.Excerpt;
import dev.ichor.runtime.text.Quoting;
import java.util.Optional;

/** Writes a fault as a user reads it. */
public final class FaultRenderer {
    private FaultRenderer() {}

    /** Place, code and message on one line, then the excerpt with its caret, then the notes; with no last line end. */
    public static String render(Fault fault) {
        String kind = fault.code().isError() ? "error" : "warning";
        StringBuilder text = new StringBuilder(
                placed(fault.place(), kind + ": [" + fault.code().id() + "] " + fault.message()));
        for (Optional<Place> use = fault.place().use();
                use.isPresent();
                use = use.get().use()) {
            text.append("\n  ").append(placed(use.get(), "the template is used here"));
        }
        fault.notes().forEach(note -> text.append("\n  ").append(Quoting.printable(note)));
        return text.toString();
    }

    /** A place and a message on one line, then the excerpt with its caret. */
    public static String placed(Place place, String message) {
        Span span = place.span();
        return Quoting.printable(span.source().name() + ":" + span.line() + ":" + span.column() + ": " + message) + "\n"
                + Excerpt.of(span.source().text(), span.start(), span.line());
    }
}
