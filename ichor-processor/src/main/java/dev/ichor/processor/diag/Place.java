package dev.ichor.processor.diag;

import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.spi.Errors;
import java.util.Optional;

/**
 * A position in one of the texts that make up a grammar.
 *
 * @param use for a position in a template, where the template was used
 */
public record Place(Source source, int offset, Optional<Place> use) {
    public Place(Source source, int offset) {
        this(source, offset, Optional.empty());
    }

    public Place usedAt(Place use) {
        return new Place(source, offset, Optional.of(use));
    }

    /** The empty span here, which knows its line and column. */
    public Span span() {
        return Errors.spanAt(source, offset);
    }
}
