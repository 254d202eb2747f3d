package dev.ichor.runtime.spi;

import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * One input and its tokens. The stream ends with an empty token of the kind {@link Schema#END}. Any other empty token
 * was inserted by recovery.
 */
public final class TokenStore {
    final AbstractParser parser;
    final String text;
    final Lines lines;
    final Budget budget;
    final TokenRow stream;

    // Few callers ask for trivia, so it is lexed again when one does, unless the lexer chose to keep it.
    private volatile @Nullable TokenRow trivia;

    TokenStore(AbstractParser parser, Source source, Budget budget) {
        this.parser = parser;
        this.text = source.text();
        this.lines = new Lines(source);
        this.budget = budget;
        this.stream = new TokenRow(text.length());
    }

    /** Returns the index of the token that ends the stream, which is the number of tokens before it. */
    public int size() {
        return stream.count - 1;
    }

    /** Returns the kind of a token. */
    public int kind(int token) {
        return stream.kinds[token];
    }

    /** Returns the offset at which a token starts. */
    public int start(int token) {
        return stream.starts[token];
    }

    int end(int token) {
        return stream.ends[token];
    }

    /** Returns the text of a token. */
    public String text(int token) {
        return text.substring(start(token), end(token));
    }

    /** Returns the text of a range of tokens, with the trivia between them. */
    public String text(int from, int to) {
        return from == to ? "" : text.substring(start(from), end(to - 1));
    }

    /** Returns the span of a range of tokens. An empty range lies at the next token. */
    public Span span(int from, int to) {
        return new SpanView(lines, start(from), from == to ? start(from) : end(to - 1));
    }

    /** Returns a token as one of this kind, which differs from its own if it is a soft keyword. */
    public Token token(int token, int kind) {
        return new TokenView(this, stream, token, kind, token);
    }

    /** Returns whether no trivia stands before a token. */
    public boolean isAdjacent(int token) {
        return start(token) == gapStart(token);
    }

    /** Returns whether trivia of this kind stands before a token. */
    public boolean hasTrivia(int token, int kind) {
        if (isAdjacent(token)) {
            return false;
        }
        TokenRow row = trivia();
        int first = row.firstFrom(gapStart(token));
        int next = first;
        while (next < row.count && row.starts[next] < start(token) && row.kinds[next] != kind) {
            next++;
        }
        budget.spend((next - first) / 8, start(token));
        return next < row.count && row.starts[next] < start(token);
    }

    /** Returns the column of a token. */
    public int column(int token) {
        return lines.column(start(token));
    }

    /** The offset at which the trivia before a token starts. */
    int gapStart(int token) {
        return token == 0 ? Lines.textStart(text) : end(token - 1);
    }

    /** Skip tokens, and the tokens that recovery skipped. */
    TokenRow trivia() {
        TokenRow known = trivia;
        if (known == null) {
            known = parser.lexTrivia(lines.source);
            trivia = known;
        }
        return known;
    }

    void keepTrivia(TokenRow row) {
        trivia = row;
    }

    /** Cuts the stream off at a token, and ends it with this one. */
void putAt(int token, int kind, int start, int end) {
stream.count = token;
stream.add(kind, start, end);
if (kind != Schema.END) { endAt(token + 1); }
}

/** As {@link #putAt}, with an empty token right after the one before it. */
void insertAt(int token, int kind) { putAt(token, kind, gapStart(token), gapStart(token)); }

/** Cuts the stream off at a token. */
void endAt(int token) { putAt(token, Schema.END, text.length(), text.length()); }

Schema schema() {
        return parser.schema();
    }
}
