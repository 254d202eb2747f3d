package dev.ichor.runtime.spi;

import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.text.Doubles;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A token of the stream, or of the trivia. */
final class TokenView implements Token {
    final TokenStore tokens;
    private final TokenRow row;

    /** Its index in the row. */
    final int index;

    /** A soft keyword takes the kind that it was captured as. */
    final int kind;

    /** The token of the stream that it is, or that it stands before. */
    private final int position;

    TokenView(TokenStore tokens, TokenRow row, int index, int kind, int position) {
        this.tokens = tokens;
        this.row = row;
        this.index = index;
        this.kind = kind;
        this.position = position;
    }

    /** The trivia before a token of the stream. */
    static List<Token> triviaBefore(TokenStore tokens, int position) {
        if (tokens.isAdjacent(position)) {
            return List.of();
        }
        TokenRow row = tokens.trivia();
        return views(
                tokens, row, row.firstFrom(tokens.gapStart(position)), row.firstFrom(tokens.start(position)), position);
    }

    private static List<Token> views(TokenStore tokens, TokenRow row, int first, int end, int position) {
        Token[] trivia = new Token[end - first];
        for (int i = 0; i < trivia.length; i++) {
            trivia[i] = new TokenView(tokens, row, first + i, row.kinds[first + i], position);
        }
        return List.of(trivia);
    }

    /** Whether it is in the stream of this store, or is one of its inner tokens. */
    boolean isIn(TokenStore store) {
        return row == store.stream;
    }

    private boolean isInStream() {
        return row == tokens.stream;
    }

    static Token of(TokenStore tokens, TokenRow row, int index, int kind, int position) {
        return new TokenView(tokens, row, index, kind, position);
    }

    @Override
    public String kind() {
        return tokens.schema().kindNames[kind];
    }

    @Override
    public List<Token> leadingTrivia() {
        if (isInStream() && tokens.isInner(index)) {
            TokenRow trivia = tokens.triviaOfInner(index);
            return trivia == null ? List.of() : views(tokens, trivia, 0, trivia.count, position);
        }
        return isInStream() ? triviaBefore(tokens, position) : List.of();
    }

    @Override
    public boolean isMissing() {
        return isInStream() && row.isRepaired(index);
    }

    @Override
    public boolean isSkipped() {
        return !isInStream() && row.isRepaired(index);
    }

    @Override
    public String text() {
        return tokens.text.substring(row.start(index), row.end(index));
    }

    @Override
    public long asLong() {
        long value = TokenValues.digits(tokens.text, row.start(index), row.end(index));
        return value < 0 ? Token.super.asLong() : value;
    }

    @Override
    public double asDouble() {
        double value = Doubles.read(tokens.text, row.start(index), row.end(index));
        return Double.isNaN(value) ? Token.super.asDouble() : value;
    }

    @Override
    public String unquoted() {
        String value = tokens.values().unquoted(tokens.text, row.start(index), row.end(index), kind);
        return value == null ? Token.super.unquoted() : value;
    }

    @Override
    public String sharedText() {
        return tokens.values().shared(tokens.text, row.start(index), row.end(index), kind);
    }

    @Override
    public Span span() {
        return SpanView.of(tokens.lines, row.start(index), row.end(index));
    }

    @Override
    public int from() {
        return position;
    }

    @Override
    public int to() {
        return isInStream() ? position + 1 : position;
    }

    @Override
    public int length() {
        return row.end(index) - row.start(index);
    }

    @Override
    public char charAt(int at) {
        return tokens.text.charAt(row.start(index) + Objects.checkIndex(at, length()));
    }

    @Override
    public String subSequence(int start, int end) {
        Objects.checkFromToIndex(start, end, length());
        return tokens.text.substring(row.start(index) + start, row.start(index) + end);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TokenView token
                && tokens == token.tokens
                && (isInStream() ? index == token.index : row.start(index) == token.row.start(token.index))
                && isInStream() == token.isInStream();
    }

    @Override
    public int hashCode() {
        return row.start(index);
    }

    @Override
    public String toString() {
        return text();
    }
}
