package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/** Turns one input into tokens. A subclass knows the grammar's tokens. */
public abstract class Lexer {
    /** The input. */
    protected final String text;

    /** The limits of this parse. */
    protected final Budget budget;

    private final TokenStore tokens;
    private final TokenRow stream;
    private @Nullable TokenRow trivia;

    /** Makes a lexer that fills this store. */
    protected Lexer(TokenStore tokens) {
        this.tokens = tokens;
        this.text = tokens.text;
        this.budget = tokens.budget;
        this.stream = tokens.stream;
    }

    /**
     * Reports each token that starts from {@code offset} on and before {@code stop}. Returns where the next one would
     * start, which is before {@code stop} if no token matches there.
     */
    protected abstract int lex(int offset, int stop);

    /** Adds a token to the stream. */
    protected final void token(int kind, int start, int end) {
        stream.add(kind, start, end);
    }

    /** Passes over a skip token. */
    protected final void trivia(int kind, int start, int end) {
        if (trivia != null) {
            trivia.add(kind, start, end);
        }
    }

    /** Makes the store keep its trivia from this pass. */
    protected final void keepTrivia() {
        trivia = new TokenRow(text.length());
        tokens.keepTrivia(trivia);
    }

    /**
     * Lexes the whole input. A code point at which no token matches becomes an invalid token, and ends the stream unless
     * the lexer is to go on for recovery.
     */
    final void run(boolean goOn) {
        int length = text.length();
        int offset = lex(Lines.textStart(text), length);
        while (offset < length) {
            int end = text.offsetByCodePoints(offset, 1);
            token(Schema.INVALID, offset, end);
            offset = goOn ? lex(end, length) : length;
        }
        token(Schema.END, length, length);
    }
}
