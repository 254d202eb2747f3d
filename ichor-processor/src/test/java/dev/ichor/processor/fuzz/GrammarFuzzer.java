package dev.ichor.processor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.conformance.Case;
import dev.ichor.processor.conformance.Cases;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A target for Jazzer: any text, in any notation and on every engine, gives placed faults or a parser that answers. A
 * sample is a digit that picks the notation, the grammar, and after each line of {@code ---} an input.
 */
public final class GrammarFuzzer {
    private static final String DIVIDER = "\n---\n";
    private static final List<Notation> NOTATIONS = List.of(Notation.values());

    private GrammarFuzzer() {}

    /** Writes the seeds into the folder that is named. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        List<String> seeds = seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(folder.resolve("seed-" + i), seeds.get(i).getBytes(UTF_8));
        }
    }

    public static void fuzzerTestOneInput(byte[] data) {
        check(new String(data, UTF_8));
    }

    /** The conformance cases, as samples. */
    static List<String> seeds() {
        return Cases.selected().stream().map(GrammarFuzzer::sample).distinct().toList();
    }

    static String mark(Notation notation) {
        return Integer.toString(NOTATIONS.indexOf(notation));
    }

    private static String sample(Case one) {
        StringBuilder sample = new StringBuilder()
                .append(mark(one.grammar().notation()))
                .append(one.grammar().text());
        one.examples().forEach(example -> sample.append(DIVIDER).append(example.input()));
        return sample.toString();
    }

    /** Returns the sample's grammar on each engine that accepts it. */
    static List<TestGrammar> check(String sample) {
        List<TestGrammar> accepted = new ArrayList<>();
        if (!sample.isEmpty()) {
            Notation notation = NOTATIONS.get(Math.floorMod(sample.charAt(0) - '0', NOTATIONS.size()));
            List<String> parts = List.of(sample.substring(1).split(DIVIDER, -1));
            for (Engine engine : TestGrammar.ENGINES) {
                TestGrammar grammar = new TestGrammar(parts.get(0), engine, notation);
                if (accepts(grammar, parts.subList(1, parts.size()))) {
                    accepted.add(grammar);
                }
            }
        }
        return accepted;
    }

    private static boolean accepts(TestGrammar grammar, List<String> inputs) {
        Faults faults = new Faults();
        Pipeline.Options options = new Pipeline.Options(grammar.engine(), grammar.notation(), List.of());
        Optional<Pipeline.Loaded> loaded = Pipeline.load(List.of(grammar.source()), options, faults);
        assertThat(loaded.isEmpty()).as("refused, if and only if it has errors").isEqualTo(faults.hasErrors());
        // Hooks would name classes that the fuzzer has made up.
        Optional<Parser> parser = loaded.flatMap(
                plan -> Pipeline.interpret(plan, Optional.empty(), ClassLoader.getPlatformClassLoader(), faults));
        if (parser.isPresent()) {
            Parser limited = parser.get().withLimits(Limits.defaults().withMaxWork(100_000));
            inputs.forEach(input -> checkAnswer(limited, input));
            assertThat(Pipeline.generate(loaded.get(), Declarations.empty("p", "Subject"), faults)
                            .isEmpty())
                    .as("no code, if and only if it has errors")
                    .isEqualTo(faults.hasErrors());
        }
        faults.list().forEach(GrammarFuzzer::checkPlaced);
        return !faults.hasErrors();
    }

    private static void checkPlaced(Fault fault) {
        assertThat(FaultRenderer.render(fault))
                .containsPattern("^grammar\\.txt:\\d+:\\d+: (error|warning): \\[")
                .doesNotContainPattern("[\\p{Cc}&&[^\\n\\t]]");
    }

    private static void checkAnswer(Parser parser, String input) {
        try {
            boolean matches = parser.matches(input);
            assertThat(Outcomes.of(parser, input))
                    .matches(outcome -> outcome.startsWith("error") != matches || outcome.startsWith("limit"));
            Tree tree = parser.recover(input);
            assertThat(tree.errors().isEmpty()).isEqualTo(matches);
            assertThat(Outcomes.spelled(tree.tokens())).isEqualTo(Outcomes.withoutByteOrderMark(input));
        } catch (ParseException e) {
            assertThat(e.error().kind()).as(e.getMessage()).isEqualTo(ParseError.Kind.LIMIT);
        }
    }
}
