package dev.ichor.runtime;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The immutable result of a parse. It is lossless: its tokens and their trivia spell the input, a byte order mark
 * aside. Nothing on it recurses on the Java stack.
 */
public interface Tree {
    /** Returns the match of the root rule. */
    Node root();

    /** Returns the tokens of the whole input. */
    Tokens tokens();

    /** Returns the errors that {@link Parser#recover} found, in source order. */
    List<ParseError> errors();

    /** Returns every node, each before its children. */
    Stream<Node> nodes();

    /**
     * Computes a value from the leaves up. The function gets the root and each captured match, with the values of that
     * match's captures in source order.
     */
    <T extends @Nullable Object> T fold(BiFunction<Match, List<T>, T> function);

    /** Returns the canonical dump, such as {@code (expr#negate expr:(expr NAME:"x"))}. */
    @Override
    String toString();
}
