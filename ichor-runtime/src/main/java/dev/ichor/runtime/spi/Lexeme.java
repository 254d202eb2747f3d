package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/** A token as recovery reads it: with its trivia, and with all that is needed to lex again from before or after it. */
final class Lexeme {
    static final int[] NO_TRIVIA = {};

    /** The indent of a token that is not the first on its line. */
    static final int MID_LINE = -1;

    final int kind;
    final int start;
    final int end;

    /** Where its trivia starts. */
    final int from;

    /** A kind, a start and an end for each piece of trivia. */
    final int[] trivia;

    /** The state of the lexer before it. */
    final LexState before;

    /** The number of tokens before it, which a refiner may look at. */
    final int index;

    /** The state of the lexer after it. */
    LexState after;

    /** The number of blanks before it, if it is the first on its line. */
    int indent = MID_LINE;

    /** Whether a longer token starts here and is still open at the end of the text, as a comment may be. */
    boolean neverClosed;

    /** For an empty token of lines or blocks, the next token. The lexer gives these together. */
    @Nullable
    Lexeme following;

    Lexeme(int kind, int start, int end, int from, int[] trivia, LexState before, int index) {
        this.kind = kind;
        this.start = start;
        this.end = end;
        this.from = from;
        this.trivia = trivia;
        this.before = before;
        this.after = before;
        this.index = index;
    }

    /** Whether it is an empty token of lines or blocks, or marks a wrong indentation. */
    boolean isLayout() {
        return start == end && kind != Schema.END;
    }

    /** The first token from here on that has text, or else the end of the input. */
    Lexeme solid() {
        Lexeme token = this;
        while (token.isLayout() && token.following != null) {
            token = token.following;
        }
        return token;
    }

    /** The trivia from here up to the first token that has text. An empty token may have taken it. */
    int[] leadingTrivia() {
        Lexeme token = this;
        while (token.trivia.length == 0 && token.following != null) {
            token = token.following;
        }
        return token.trivia;
    }

    /** Whether no text is left but trivia. */
    boolean isAtEnd() {
        return solid().kind == Schema.END;
    }
}
