package dev.ichor.processor.diag;

import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.spi.Errors;

/** A position in one of the texts that make up a grammar. */
public record Place(Source source, int offset) {
    /** The empty span here, which knows its line and column. */
    public Span span() {
        return Errors.spanAt(source, offset);
    }
}
