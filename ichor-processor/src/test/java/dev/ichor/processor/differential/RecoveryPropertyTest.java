package dev.ichor.processor.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Shape;
import dev.ichor.processor.recovery.EditorChecks;
import dev.ichor.processor.recovery.Soundness;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds recovery, navigation and completion to their promises, over seeded random grammars on every engine. */
class RecoveryPropertyTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.grammars", 90);
    private static final String NO_TOKEN = "\u0001";

    @Test
    void recoveryAndCompletionAreSound() {
        Tally tally = new Tally();
        for (int seed = Tally.FIRST_SEED; seed < Tally.FIRST_SEED + GRAMMARS; seed++) {
            tally.trial(seed).ifPresent(trial -> {
                Grammar grammar = model(trial.grammar());
                boolean hasLayout = trial.grammar().source().text().matches("(?s).*@(indent|samecol).*");
                tally.check(trial, input -> {
                    checkRecovery(trial.interpreter(), grammar, input);
                    // Joined inputs are longer, and most have several errors.
                    checkRecovery(
                            trial.interpreter(),
                            grammar,
                            input + " " + trial.inputs().get(input.length() % 8));
                    checkCompletion(trial.interpreter(), grammar.engine(), hasLayout, input);
                });
            });
        }
        tally.conclude();
    }

    @Test
    void completionOffersTheNextTokenOfASentenceInItsPlace() {
        Tally tally = new Tally();
        for (int seed = Tally.FIRST_SEED; seed < Tally.FIRST_SEED + GRAMMARS; seed++) {
            tally.trial(seed).ifPresent(trial -> tally.check(trial, input -> checkOffers(trial, input)));
        }
        tally.conclude();
    }

    private static void checkOffers(Trial trial, String input) {
        Parser parser = trial.interpreter();
        if (!parser.matches(input)) {
            return;
        }
        Tree tree = parser.parse(input);
        // A dot names no token, and a test of what follows the token cannot be decided yet.
        boolean isExact = trial.grammar().engine() != Engine.PEG
                || !trial.grammar().text().matches("(?s).*\nr0 :=.*([ (]\\.|[!&]).*");
        for (Token token : tree.tokens()) {
            if (token.length() > 0
                    && (token.from() == 0 || !token.leadingTrivia().isEmpty())) {
                assertThat(EditorChecks.offers(parser, tree, token) || !isExact)
                        .as("%s is offered at %d", token, token.span().start())
                        .isTrue();
            }
        }
    }

    private static Grammar model(TestGrammar grammar) {
        Pipeline.Options options = new Pipeline.Options(grammar.engine(), grammar.notation(), List.of());
        return Pipeline.load(List.of(grammar.source()), options, new Faults())
                .orElseThrow()
                .grammar();
    }

    private static void checkRecovery(Parser parser, Grammar grammar, String input) {
        Tree tree = Soundness.recover(parser, input);
        for (int offset = input.startsWith("\uFEFF") ? 1 : 0; offset < input.length(); offset += 1 + offset / 2) {
            EditorChecks.navigate(tree, offset);
        }
        assertThat(tree.nodes()).allSatisfy(node -> {
            for (Shape.Capture capture : shape(grammar, node).captures()) {
                assertThat(node.captures().list(capture.name()))
                        .hasSizeBetween(
                                capture.multiplicity() == Shape.Multiplicity.REQUIRED ? 1 : 0,
                                capture.multiplicity() == Shape.Multiplicity.LIST ? Integer.MAX_VALUE : 1);
            }
        });
    }

    private static Shape shape(Grammar grammar, Node node) {
        return grammar.rules().stream()
                .filter(rule -> rule.name().equals(node.rule()))
                .flatMap(rule -> rule.forms().stream())
                .filter(form -> form.label().equals(node.label()))
                .findFirst()
                .orElseThrow()
                .shape();
    }

    /** At each offset, the set is what a parse of the text so far expects at its end. */
    private static void checkCompletion(Parser parser, Engine engine, boolean hasLayout, String input) {
        for (int offset = 0; offset <= input.length(); offset += 1 + offset / 8) {
            List<String> expected = parser.expectedAt(input, offset);
            try {
                Tree tree = parser.parse(input.substring(0, offset));
                assertThat(expected).as("after a sentence, at %d", offset).contains("end of input");
                if (engine != Engine.PEG) {
                    checkPrefixes(parser, tree, input);
                }
            } catch (ParseException e) {
                ParseError error = e.error();
                boolean atEnd = error.span().start() == offset;
                if (atEnd && hasLayout) {
                    checkWithColumn(parser, input.substring(0, offset), error, expected);
                } else {
                    assertThat(expected).as("at %d", offset).isEqualTo(atEnd ? error.expected() : List.of());
                }
            }
        }
    }

    /** The end of a text has no column, but the token that is typed there will. Then layout tests let more through. */
    private static void checkWithColumn(Parser parser, String text, ParseError atEnd, List<String> expected) {
        // A soft keyword is not listed beside its word.
        assertThat(atEnd.expected())
                .as("at %d", text.length())
                .allMatch(kind -> expected.contains(kind) || (kind.matches("\"\\w+\"") && expected.contains("NAME")));
        List<ParseError> typed = parser.recover(text + NO_TOKEN).errors();
        if (!typed.isEmpty()
                && typed.get(0).span().start() == text.length()
                && !typed.get(0).message().contains("end of input")) {
            assertThat(expected)
                    .as("at %d", text.length())
                    .allMatch(kind -> atEnd.expected().contains(kind)
                            || typed.get(0).expected().contains(kind));
        }
    }

    /** Where the sets are exact, each literal that a sentence has was expected, if only as the word that it stands in for. */
    private static void checkPrefixes(Parser parser, Tree sentence, String input) {
        for (Token token : sentence.tokens()) {
            String before = input.substring(0, token.span().start());
            boolean lexesAlike = token.from() == 0 || !token.leadingTrivia().isEmpty();
            if (token.kind().startsWith("\"") && lexesAlike && before.isBlank() == (token.from() == 0)) {
                assertThat(parser.expectedAt(input, before.length()))
                        .as("before %s", token)
                        .anyMatch(shown -> shown.equals(token.kind()) || shown.matches("[A-Z_0-9]+"));
            }
        }
    }
}
