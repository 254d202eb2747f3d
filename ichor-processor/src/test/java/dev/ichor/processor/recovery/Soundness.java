package dev.ichor.processor.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Outcomes;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Tree;

/** What holds for every tree that {@code recover} returns. */
public final class Soundness {
    private Soundness() {}

    /** Recovers, and checks that the tree is lossless and whole, and that its first error is that of a plain parse. */
    public static Tree recover(Parser parser, String input) {
        Tree tree = parser.recover(input);
        assertThat(Outcomes.spelled(tree.tokens())).isEqualTo(Outcomes.withoutByteOrderMark(input));
        assertThat(tree.root().from()).isZero();
        assertThat(tree.root().to()).isEqualTo(tree.tokens().size());
        String outcome = tree.errors().isEmpty()
                ? tree.toString()
                : Outcomes.of(tree.errors().get(0));
        assertThat(outcome).isEqualTo(Outcomes.of(parser, input));
        assertThat(tree.errors()).map(error -> error.span().start()).isSorted();
        assertThat(tree.errors())
                .map(ParseError::message)
                .as(input)
                .allMatch(message -> message.matches(".* \\((missing|skipped) .*\\)"));
        assertThat(tree.nodes()).allMatch(node -> {
            int next = node.from();
            for (Match child : node.children()) {
                next = child.from() == next ? child.to() : -1;
            }
            return next == node.to();
        });
        return tree;
    }
}
