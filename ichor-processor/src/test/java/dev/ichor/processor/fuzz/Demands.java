package dev.ichor.processor.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.ambiguity.Ambiguities;
import dev.ichor.processor.cli.cases.Coverage;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.recovery.Soundness;
import dev.ichor.runtime.Completions;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Tree;
import java.util.List;
import java.util.Optional;

/** What any parser must do with any text. */
final class Demands {
    /** Small, so that no sample takes long. */
    static final Limits LIMITS = Limits.defaults().withMaxWork(150_000);

    private final Grammar grammar;
    private final Parser parser;
    private final Optional<Ambiguities> ambiguities;
    private final Coverage coverage;

    Demands(Grammar grammar, Parser parser) {
        this.grammar = grammar;
        this.parser = parser.withLimits(LIMITS);
        ambiguities = grammar.engine() == Engine.PEG ? Optional.empty() : Optional.of(new Ambiguities(grammar));
        coverage = new Coverage(grammar);
    }

    void check(String input, int offset) {
        unlessLimited(() -> checkTree(input, offset));
        unlessLimited(() -> completions(parser, input, offset));
    }

    void checkTree(String input, int offset) {
        Tree tree = Soundness.recover(parser, input);
        assertThat(tree.errors().isEmpty()).isEqualTo(parser.matches(input));
        tree.tokenAt(offset)
                .ifPresent(token -> assertThat(offset)
                        .isBetween(token.span().start(), token.span().end() - 1));
        assertThat(tree.nodesAt(offset))
                .allMatch(node ->
                        node.span().start() <= offset && offset < node.span().end());
        coverage.add(tree);
        if (tree.tokens().size() < 60) {
            ambiguities.ifPresent(search ->
                    assertThat(search.in(tree)).allMatch(each -> !each.taken().equals(each.other())));
        }
    }

    /** Checks the completions at an offset, and returns all that they say of the first rule and of the last. */
    List<String> completions(Parser of, String input, int offset) {
        Completions completions = of.complete(input, offset);
        assertThat(offset)
                .isBetween(
                        completions.replaced().start(), completions.replaced().end());
        assertThat(completions.candidates())
                .map(Completions.Candidate::kind)
                .isSorted()
                .doesNotHaveDuplicates();
        String first = grammar.rule(0).name();
        String last = grammar.rule(grammar.writtenRules().size() - 1).name();
        return completions.candidates().stream()
                .map(each -> each.kind() + each.literal() + each.within(first) + each.within(last))
                .toList();
    }

    static void unlessLimited(Runnable check) {
        try {
            check.run();
        } catch (ParseException e) {
            if (e.error().kind() != ParseError.Kind.LIMIT) {
                throw e;
            }
        }
    }
}
