package dev.ichor.runtime;

import java.util.List;
import java.util.Optional;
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
     * Returns the token or trivia that holds the character at an offset. There is none outside the text, or at a byte
     * order mark.
     */
    default Optional<Token> tokenAt(int offset) {
        Stream<Token> all =
                tokens().stream().flatMap(token -> Stream.concat(token.leadingTrivia().stream(), Stream.of(token)));
        return Stream.concat(all, tokens().trailingTrivia().stream())
                .filter(token -> holds(token, offset))
                .findFirst();
    }

    /** Returns the nodes whose spans hold the character at an offset, outermost first. */
    default List<Node> nodesAt(int offset) {
        return nodes().filter(node -> holds(node, offset)).toList();
    }

    /** Returns the node that has a match as a child or a capture. The root and trivia have none. */
    default Optional<Node> parent(Match match) {
        return nodes().filter(node -> node.children().contains(match)
                        || node.captures().names().stream()
                                .anyMatch(name -> node.captures().list(name).contains(match)))
                .reduce((outer, inner) -> inner);
    }

    private static boolean holds(Match match, int offset) {
        return match.span().start() <= offset && offset < match.span().end();
    }

    /**
     * Computes a value from the leaves up. The function gets the root and each captured match, with the values of that
     * match's captures in source order.
     */
    <T extends @Nullable Object> T fold(BiFunction<Match, List<T>, T> function);

    /** Returns the canonical dump, such as {@code (expr#negate expr:(expr NAME:"x"))}. */
    @Override
    String toString();
}
