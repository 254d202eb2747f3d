package dev.ichor.runtime.spi;

import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.text.Doubles;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A token as a {@link OnePass} knows it. If an action asks for its place in the stream, the text is lexed again. */
final class LoggedToken implements Token {
    private final TokenStore tokens;
    private final int kind;
    private final int start;
    private final int end;
    private final int slot;

    LoggedToken(TokenStore tokens, int kind, int start, int end, int slot) {
        this.tokens = tokens;
        this.kind = kind;
        this.start = start;
        this.end = end;
        this.slot = slot;
    }

    @Override
    public String kind() {
        return tokens.schema().kindNames[kind];
    }

    @Override
    public List<Token> leadingTrivia() {
        return TokenView.triviaBefore(tokens.filled(), from());
    }

    @Override
    public boolean isMissing() {
        return false;
    }

    @Override
    public boolean isSkipped() {
        return false;
    }

    @Override
    public String text() {
        return tokens.text.substring(start, end);
    }

    @Override
    public long asLong() {
        long value = TokenValues.digits(tokens.text, start, end);
        return value < 0 ? Token.super.asLong() : value;
    }

    @Override
    public double asDouble() {
        double value = Doubles.read(tokens.text, start, end);
        return Double.isNaN(value) ? Token.super.asDouble() : value;
    }

    @Override
    public String unquoted() {
        String value = tokens.values().unquoted(tokens.text, start, end, slot);
        return value == null ? Token.super.unquoted() : value;
    }

    @Override
    public String sharedText() {
        return tokens.values().shared(tokens.text, start, end, slot);
    }

    @Override
    public Span span() {
        return SpanView.of(tokens.lines, start, end);
    }

    @Override
    public int from() {
        return tokens.filled().stream.firstFrom(start);
    }

    @Override
    public int to() {
        return from() + 1;
    }

    @Override
    public int length() {
        return end - start;
    }

    @Override
    public char charAt(int at) {
        return tokens.text.charAt(start + Objects.checkIndex(at, length()));
    }

    @Override
    public String subSequence(int from, int to) {
        Objects.checkFromToIndex(from, to, length());
        return tokens.text.substring(start + from, start + to);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LoggedToken token && tokens == token.tokens && start == token.start;
    }

    @Override
    public int hashCode() {
        return start;
    }

    @Override
    public String toString() {
        return text();
    }
}
