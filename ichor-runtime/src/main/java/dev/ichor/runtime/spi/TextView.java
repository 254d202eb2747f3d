package dev.ichor.runtime.spi;

import dev.ichor.runtime.Span;
import dev.ichor.runtime.Text;

/** A range of tokens. */
record TextView(TokenStore tokens, int first, int end) implements Text {
    @Override
    public String text() {
        return tokens.text(first, end);
    }

    @Override
    public Span span() {
        return tokens.span(first, end);
    }

    @Override
    public int from() {
        return tokens.from(first);
    }

    @Override
    public int to() {
        return tokens.to(first, end);
    }

    @Override
    public String toString() {
        return text();
    }
}
