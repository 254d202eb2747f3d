package dev.ichor.runtime.spi;

import dev.ichor.runtime.Span;
import dev.ichor.runtime.Text;

/** A range of tokens. */
record TextView(TokenStore tokens, int from, int to) implements Text {
    @Override
    public String text() {
        return tokens.text(from, to);
    }

    @Override
    public Span span() {
        return tokens.span(from, to);
    }

    @Override
    public String toString() {
        return text();
    }
}
