package dev.ichor.runtime;

import java.util.List;

/**
 * A token, which is also the sequence of its characters. Trivia and tokens that recovery skipped are not in the stream,
 * so their token range is empty, and lies at the next token that is.
 */
public non-sealed interface Token extends Match, CharSequence {
    /** Returns the token's name, or for an unnamed literal, that literal in JSON quotes. */
    String kind();

    /** Returns what stands between the previous token and this one: skip tokens, and any that recovery skipped. */
    List<Token> leadingTrivia();

    /** Returns whether recovery inserted this token. Its text is then empty. */
    boolean isMissing();

    /** Returns whether recovery passed over this token. */
    boolean isSkipped();
}
