package dev.ichor.runtime;

/** Something that a parse matched. It is a view of the tree, so compare it with {@code equals}. */
public sealed interface Match permits Node, Token, Text {
    /** Returns the text from the start of the first token to the end of the last, with the trivia between them. */
    String text();

    /** Returns where it stands. With no token, the span is empty and lies at the next one. */
    Span span();

    /** Returns the index of its first token in {@link Tokens}. */
    int from();

    /** Returns the index after its last token. */
    int to();
}
