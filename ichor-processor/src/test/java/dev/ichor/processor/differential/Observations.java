package dev.ichor.processor.differential;

import dev.ichor.processor.testing.Outcomes;
import dev.ichor.runtime.Completions;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** All that a user can see of what a parser makes of an input. */
public final class Observations {
    private Observations() {}

    public static List<String> of(Parser parser, String input) {
        return List.of(
                "tokenize: " + attempt(() -> tokens(parser.tokenize(input))),
                "parse: " + attempt(() -> tree(parser.parse(input))),
                "matches: " + attempt(() -> parser.matches(input)),
                "expectedAt: " + attempt(() -> parser.expectedAt(input, input.length() / 2)));
    }

    static String recovery(Parser parser, String input) {
        return attempt(() -> {
            Tree tree = parser.recover(input);
            return tree(tree) + tree.errors();
        });
    }

    /** The candidates in the middle of an input, each with the rules of its tree that it may lie in. */
    static String completion(Parser parser, String input) {
        return attempt(() -> {
            List<String> rules =
                    parser.recover(input).nodes().map(Node::rule).distinct().toList();
            Completions completions = parser.complete(input, input.length() / 2);
            return completions.replaced() + " "
                    + completions.candidates().stream()
                            .map(candidate -> candidate.kind()
                                    + rules.stream().filter(candidate::within).toList())
                            .toList();
        });
    }

    private static String attempt(Supplier<Object> call) {
        try {
            return call.get().toString();
        } catch (ParseException e) {
            return Outcomes.of(e.error()) + "\n" + e.getMessage();
        }
    }

    private static String tree(Tree tree) {
        return tree + " "
                + tree.nodes()
                        .map(node -> node.rule()
                                + place(node)
                                + node.children().stream()
                                        .map(Observations::place)
                                        .toList())
                        .toList();
    }

    private static String tokens(List<Token> stream) {
        List<String> all = new ArrayList<>();
        for (Token token : stream) {
            token.leadingTrivia().forEach(trivia -> all.add(trivia.kind() + place(trivia)));
            all.add(token.kind() + place(token));
        }
        return all.toString();
    }

    private static String place(Match match) {
        return "@" + match.span().start() + "-" + match.span().end();
    }
}
