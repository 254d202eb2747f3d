package dev.ichor.processor.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.runtime.Completions;
import dev.ichor.runtime.Completions.Candidate;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.util.List;
import java.util.Optional;

/** Holds navigation and completion to the tree of a text, whatever its grammar. */
public final class EditorChecks {
    private EditorChecks() {}

    /** Checks the way from an offset to its token and nodes, and from there up to the root. */
    public static void navigate(Tree tree, int offset) {
        List<Node> nodes =
                tree.nodes().filter(node -> holds(node.span(), offset)).toList();
        assertThat(tree.nodesAt(offset)).as("the nodes at %d", offset).isEqualTo(nodes);
        Token token = tree.tokenAt(offset).orElseThrow();
        assertThat(holds(token.span(), offset)).as("the token at %d", offset).isTrue();
        for (int i = 0; i < nodes.size(); i++) {
            assertThat(tree.parent(nodes.get(i))).isEqualTo(i == 0 ? Optional.empty() : Optional.of(nodes.get(i - 1)));
            for (Match child : nodes.get(i).children()) {
                assertThat(tree.parent(child)).as("the parent of %s", child).contains(nodes.get(i));
            }
        }
    }

    /**
     * Completes before a token of a valid text, and returns whether that token is offered. If so, it must be said to
     * lie in each rule and capture that holds it in the tree.
     */
    public static boolean offers(Parser parser, Tree tree, Token token) {
        int offset = token.span().start();
        Completions completions = parser.complete(token.span().source(), offset);
        assertThat(completions.candidates()).map(Candidate::kind).isSorted().doesNotHaveDuplicates();
        String kind = tree.tokenAt(offset).orElseThrow().kind();
        Optional<Candidate> offer = completions.candidates().stream()
                .filter(candidate -> candidate.kind().equals(kind))
                .findFirst();
        if (offer.isEmpty() || completions.replaced().start() != offset) {
            return false;
        }
        for (Node node : tree.nodesAt(offset)) {
            assertThat(offer.get().within(node.rule()))
                    .as("%s at %d within %s", kind, offset, node.rule())
                    .isTrue();
            for (String name : node.captures().names()) {
                if (node.captures().list(name).stream().anyMatch(match -> holds(match.span(), offset))) {
                    assertThat(offer.get().within(node.rule(), name))
                            .as("%s at %d within %s of %s", kind, offset, name, node.rule())
                            .isTrue();
                }
            }
        }
        return true;
    }

    private static boolean holds(Span span, int offset) {
        return span.start() <= offset && offset < span.end();
    }
}
