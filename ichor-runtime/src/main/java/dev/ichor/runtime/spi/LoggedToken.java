package dev.ichor.runtime.spi;

import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.text.Doubles;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A token as a {@link OnePass} knows it. If an action asks for its place in the stream, the text is lexed again. */
final class LoggedToken implements Token {
    private final LoggedText owner;
    private final int kind;
    private final int start;
    private final int end;
    private final int slot;

    LoggedToken(LoggedText owner, int kind, int start, int end, int slot) {
        this.owner = owner;
        this.kind = kind;
        this.start = start;
        this.end = end;
        this.slot = slot;
    }

    @Override
    public String kind() {
        return owner.kindName(kind);
    }

    @Override
    public List<Token> leadingTrivia() {
        return TokenView.triviaBefore(owner.tokens(), from());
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
        return owner.text.substring(start, end);
    }

    @Override
    public long asLong() {
        long value = TokenValues.digits(owner.text, start, end);
        return value < 0 ? Token.super.asLong() : value;
    }

    @Override
    public double asDouble() {
        double value = Doubles.read(owner.text, start, end);
        return Double.isNaN(value) ? Token.super.asDouble() : value;
    }

    @Override
    public String unquoted() {
        String value = owner.values.unquoted(owner.text, start, end, slot);
        return value == null ? Token.super.unquoted() : value;
    }

    @Override
    public String sharedText() {
        return owner.values.shared(owner.text, start, end, slot);
    }

    @Override
    public Span span() {
        return owner.span(start, end);
    }

    @Override
    public int from() {
        return owner.tokens().stream.firstFrom(start - owner.from);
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
        return owner.text.charAt(start + Objects.checkIndex(at, length()));
    }

    @Override
    public String subSequence(int from, int to) {
        Objects.checkFromToIndex(from, to, length());
        return owner.text.substring(start + from, start + to);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LoggedToken token && owner == token.owner && start == token.start;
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
