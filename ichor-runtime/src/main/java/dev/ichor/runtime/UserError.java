package dev.ichor.runtime;

import dev.ichor.runtime.text.Excerpt;
import dev.ichor.runtime.text.Quoting;
import java.util.List;

/** What {@link ParseError#at} returns. */
record UserError(Span span, String message) implements ParseError {
    @Override
    public Kind kind() {
        return Kind.ACTION;
    }

    @Override
    public List<String> expected() {
        return List.of();
    }

    @Override
    public String toString() {
        return span + ": " + Quoting.printable(message) + "\n"
                + Excerpt.of(span.source().text(), span.start(), span.line());
    }
}
