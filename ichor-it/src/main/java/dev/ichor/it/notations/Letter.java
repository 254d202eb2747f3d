package dev.ichor.it.notations;

import static java.util.stream.Collectors.joining;

import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.Node;
import java.util.function.UnaryOperator;

/** Fills in a form letter, whose grammar is in the W3C's EBNF. It reads the tree, and needs no actions. */
@Grammar(file = "letter.ebnf")
public interface Letter {
    /** Returns the letter with a value for each field, or throws a {@link dev.ichor.runtime.ParseException}. */
    static String fill(CharSequence letter, UnaryOperator<String> values) {
        return new LetterParser()
                .parse(letter)
                .nodes()
                .map(node -> filled(node, values))
                .collect(joining());
    }

    private static String filled(Node node, UnaryOperator<String> values) {
        return switch (node.rule()) {
            case "prose" -> node.text();
            case "name" -> values.apply(node.text());
            default -> "";
        };
    }
}
