package dev.ichor.runtime;

import java.util.List;

/** The unmodifiable stream of tokens that rules see. With their trivia they spell the input. */
public interface Tokens extends List<Token> {
    /** Returns the trivia after the last token. */
    List<Token> trailingTrivia();

    /** Returns the text of the tokens from the index {@code from} up to, but without, {@code to}. */
    Text text(int from, int to);
}
