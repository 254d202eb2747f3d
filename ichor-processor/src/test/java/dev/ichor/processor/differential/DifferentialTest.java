package dev.ichor.processor.differential;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.Streams;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Recovered;
import dev.ichor.runtime.Tree;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

/**
 * Compares generated parsers with the interpreter, over seeded random grammars on every engine. {@code
 * -Dichor.grammars=5000} makes a long run of it, and {@code -Dichor.seed=N} starts it elsewhere.
 */
class DifferentialTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.grammars", 36);
    private static final int PER_JAVAC = 100;

    @Test
    void generatedParsersAgreeWithTheInterpreter() {
        compare(Tally.FIRST_SEED, GRAMMARS);
    }

    @Test
    @Tag("slow")
    @DisabledIfSystemProperty(named = "ichor.grammars", matches = ".*")
    void theyAgreeOnManyMore() {
        compare(Tally.FIRST_SEED + GRAMMARS, 300);
    }

    private static void compare(int firstSeed, int grammars) {
        Tally tally = new Tally();
        int end = firstSeed + grammars;
        for (int first = firstSeed; first < end; first += PER_JAVAC) {
            List<Trial> trials = IntStream.range(first, Math.min(first + PER_JAVAC, end))
                    .boxed()
                    .flatMap(seed -> tally.trial(seed).stream())
                    .toList();
            List<GeneratedParser> generated =
                    GeneratedParser.compile(trials.stream().map(Trial::grammar).toList());
            for (int i = 0; i < trials.size(); i++) {
                Trial trial = trials.get(i);
                GeneratedParser twin = generated.get(i);
                tally.check(trial, input -> compare(trial, twin.parser(), input));
            }
        }
        tally.conclude();
    }

    private static void compare(Trial trial, Parser generated, String input) {
        Parser interpreter = trial.interpreter();
        assertThat(Observations.of(generated, input)).isEqualTo(Observations.of(interpreter, input));
        String outcome = Outcomes.of(generated, input);
        assertThat(generated.matches(input)).as("matches").isEqualTo(outcome.startsWith("("));
        if (outcome.startsWith("(")) {
            Object value = GeneratedParser.run(generated, input);
            assertThat(new TypedTree(trial.written())
                            .fits(value, interpreter.parse(input).root()))
                    .as("run gives %s for %s", value, outcome)
                    .isTrue();
        } else {
            assertThatThrownBy(() -> GeneratedParser.run(generated, input))
                    .isInstanceOfSatisfying(
                            ParseException.class,
                            e -> assertThat(Outcomes.of(e.error())).as("run").isEqualTo(outcome));
        }
        assertThat(Observations.recovery(generated, input)).isEqualTo(Observations.recovery(interpreter, input));
        checkRecovery(generated, input, outcome);
        assertThat(Observations.completion(generated, input)).isEqualTo(Observations.completion(interpreter, input));
        Recovered<?> recovered = GeneratedParser.recoverAndRun(generated, input);
        assertThat(recovered.errors()).isEqualTo(recovered.tree().errors());
        assertThat(new TypedTree(trial.written())
                        .fits(recovered.value().orElseThrow(), recovered.tree().root()))
                .as("recoverAndRun gives %s for %s", recovered.value(), recovered.tree())
                .isTrue();
        Streams.check(generated, input);
        Streams.checkValues(generated, input);
    }

    static void checkRecovery(Parser parser, String input, String outcome) {
        Tree tree = parser.recover(input);
        assertThat(Outcomes.spelled(tree.tokens()))
                .as("what recover spells")
                .isEqualTo(Outcomes.withoutByteOrderMark(input));
        String first = tree.errors().isEmpty()
                ? tree.toString()
                : Outcomes.of(tree.errors().get(0));
        assertThat(first).as("the first error of recover").isEqualTo(outcome);
    }
}
