package dev.ichor.processor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.cli.cases.CaseFile;
import dev.ichor.processor.cli.cases.TestCase;
import dev.ichor.processor.conformance.Case;
import dev.ichor.processor.conformance.Cases;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.differential.Observations;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Streams;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Recovered;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.text.Quoting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * The targets for the engines: on any text a parser meets the {@link Demands}, and generated code does what the
 * interpreter does. A sample is a byte that picks a grammar, a byte that picks one check and an offset for it, and the input.
 */
public final class ParserFuzzer {
    private static final int MOST_GRAMMARS = 64;
    private static final int CHECKS = 8;
    private static final Path EXAMPLES = Path.of("../ichor-it/src");

    private record Subject(TestGrammar grammar, List<String> seeds) {}

    private record Twins(TestGrammar grammar, Parser interpreted, Parser generated, Demands demands) {}

    private static final List<Twins> TWINS = new ArrayList<>();

    private ParserFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        List<TestGrammar> grammars = subjects(Engine.valueOf(arguments[0])).stream()
                .map(Subject::grammar)
                .toList();
        List<GeneratedParser> compiled = GeneratedParser.compile(grammars);
        for (int i = 0; i < grammars.size(); i++) {
            TestGrammar grammar = grammars.get(i);
            Parser generated = compiled.get(i).parser().withLimits(Demands.LIMITS);
            TWINS.add(new Twins(
                    grammar,
                    grammar.interpret().withLimits(Demands.LIMITS),
                    generated,
                    new Demands(load(grammar).grammar(), generated)));
        }
    }

    public static void fuzzerTestOneInput(byte[] data) {
        if (data.length < 2) {
            return;
        }
        Twins twins = TWINS.get(Byte.toUnsignedInt(data[0]) % TWINS.size());
        // UTF-8 cannot spell a lone surrogate, so one stands for each malformed byte.
        String input = new String(data, 2, data.length - 2, UTF_8).replace('\uFFFD', '\uD83D');
        int choice = Byte.toUnsignedInt(data[1]);
        int offset = input.length() - choice / CHECKS % (input.length() + 1);
        try {
            Demands.unlessLimited(() -> check(twins, input, choice % CHECKS, offset));
        } catch (AssertionError | RuntimeException e) {
            String quoted = Quoting.printable(Quoting.quote(input));
            System.err.println(twins.grammar().text() + "---\n" + quoted + " at " + offset);
            throw e;
        }
    }

    /** The two count their work differently, so a limit that either reaches ends the comparison. */
    private static void check(Twins twins, String input, int check, int offset) {
        switch (check) {
            case 0, 1 -> twins.demands().checkTree(input, offset);
            case 2 -> compareRecoveries(twins, input);
            case 3 -> {
                Streams.check(twins.interpreted(), input);
                Streams.checkValues(twins.generated(), input);
            }
            case 4 -> compareRepairs(twins, parser -> twins.demands().completions(parser, input, offset));
            default -> compareParses(twins, input);
        }
    }

    private static void compareParses(Twins twins, String input) {
        boolean matches = twins.interpreted().matches(input);
        assertThat(Observations.of(twins.generated(), input)).isEqualTo(Observations.of(twins.interpreted(), input));
        if (matches) {
            assertThat(GeneratedParser.run(twins.generated(), input))
                    .hasToString(
                            recoverAndRun(twins, input).value().orElseThrow().toString());
        } else {
            assertThat(catchThrowable(() -> GeneratedParser.run(twins.generated(), input)))
                    .isInstanceOf(ParseException.class);
        }
    }

    private static void compareRecoveries(Twins twins, String input) {
        Recovered<?> recovered = recoverAndRun(twins, input);
        assertThat(recovered.value()).isPresent();
        compareRepairs(twins, parser -> parser.recover(input).toString());
    }

    /** A search takes a share of the work that is left, so near a limit the two may repair in different ways. */
    private static void compareRepairs(Twins twins, Function<Parser, Object> result) {
        if (!result.apply(twins.generated()).equals(result.apply(twins.interpreted()))) {
            assertThat(result.apply(twins.generated().withLimits(Limits.defaults())))
                    .isEqualTo(result.apply(twins.interpreted().withLimits(Limits.defaults())));
        }
    }

    private static Recovered<?> recoverAndRun(Twins twins, String input) {
        return GeneratedParser.recoverAndRun(twins.generated(), input);
    }

    static List<byte[]> seeds(Engine engine) throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        List<Subject> subjects = subjects(engine);
        for (int i = 0; i < subjects.size(); i++) {
            for (String input : subjects.get(i).seeds()) {
                seeds.add(((char) i + "" + (char) (seeds.size() % CHECKS) + input).getBytes(UTF_8));
            }
        }
        return seeds;
    }

    private static boolean compiles(TestGrammar grammar) {
        Faults faults = new Faults(/* keepsWarnings= */ false);
        Pipeline.checkTypes(load(grammar), faults);
        return !faults.hasErrors();
    }

    private static Pipeline.Loaded load(TestGrammar grammar) {
        Pipeline.Options options = new Pipeline.Options(grammar.engine(), grammar.notation(), List.of());
        return Pipeline.load(List.of(grammar.source()), options, new Faults(/* keepsWarnings= */ false))
                .orElseThrow();
    }

    /** The example languages that suit an engine, the conformance cases of modes and blocks, and those with most inputs. */
    private static List<Subject> subjects(Engine engine) throws IOException {
        List<String> examples = switch (engine) {
            case AUTO, PEG -> List.of("json", "java", "python", "blocks");
            case LR -> List.of("json", "sql");
            case GLR -> List.of("json", "sql", "minic");
            case LL -> List.of("json", "minic", "lisp");
        };
        List<Subject> subjects = new ArrayList<>();
        for (String name : examples) {
            String path = "/resources/dev/ichor/it/" + name + "/" + name;
            CaseFile cases = new CaseFile(Source.read(EXAMPLES.resolve("test" + path + ".cases")));
            subjects.add(new Subject(
                    new TestGrammar(Files.readString(EXAMPLES.resolve("main" + path + ".aether")), engine),
                    cases.cases().stream().map(TestCase::input).toList()));
        }
        Cases.selected().stream()
                .filter(one ->
                        one.grammar().engine() == engine && !one.examples().isEmpty())
                .sorted(Comparator.comparing((Case one) -> !one.title().matches("(modes|lines)\\.cases.*"))
                        .thenComparing(one -> -one.examples().size()))
                .filter(one -> compiles(one.grammar()))
                .limit(MOST_GRAMMARS - subjects.size())
                .forEach(one -> subjects.add(new Subject(
                        one.grammar(),
                        one.examples().stream().map(Case.Example::input).toList())));
        return subjects;
    }
}
