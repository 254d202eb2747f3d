package dev.ichor.processor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.conformance.Case;
import dev.ichor.processor.conformance.Cases;
import dev.ichor.processor.differential.Observations;
import dev.ichor.processor.recovery.Soundness;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A target for Jazzer: on any text, a generated parser does what the interpreter does, and recovers soundly. A sample is
 * a byte that picks one of the grammars, and the input.
 */
public final class ParserFuzzer {
    private static final int MOST_GRAMMARS = 128;
    private static final int SEED_LENGTH = 600;
    private static final Path EXAMPLES = Path.of("../ichor-it/src");

    private record Subject(TestGrammar grammar, List<String> seeds) {}

    private record Twins(TestGrammar grammar, Parser interpreted, Parser generated) {}

    private static final List<Twins> TWINS = new ArrayList<>();

    private ParserFuzzer() {}

    /** Writes the seeds into the folder that is named. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        List<Subject> subjects = subjects();
        for (int i = 0; i < subjects.size(); i++) {
            for (String seed : subjects.get(i).seeds()) {
                byte[] text = seed.getBytes(UTF_8);
                Files.write(
                        folder.resolve("seed-" + i + "_" + seed.hashCode()),
                        ByteBuffer.allocate(text.length + 1)
                                .put((byte) i)
                                .put(text)
                                .array());
            }
        }
    }

    public static void fuzzerInitialize() throws IOException {
        List<TestGrammar> grammars = subjects().stream().map(Subject::grammar).toList();
        List<GeneratedParser> generated = GeneratedParser.compile(grammars);
        for (int i = 0; i < grammars.size(); i++) {
            TWINS.add(new Twins(
                    grammars.get(i),
                    grammars.get(i).interpret(),
                    generated.get(i).parser()));
        }
    }

    public static void fuzzerTestOneInput(byte[] data) {
        if (data.length == 0) {
            return;
        }
        Twins twins = TWINS.get(Math.floorMod(data[0], TWINS.size()));
        // UTF-8 cannot spell a lone surrogate, so one stands for each malformed byte.
        String input = new String(data, 1, data.length - 1, UTF_8).replace('\uFFFD', '\uD83D');
        try {
            check(twins, input);
        } catch (ParseException e) {
            assertThat(e.error().kind()).as("%s: %s", twins.grammar(), e).isEqualTo(ParseError.Kind.LIMIT);
        } catch (AssertionError e) {
            throw new AssertionError(twins.grammar() + " on " + input, e);
        }
    }

    /** The two count their work differently, so a limit that either reaches ends the comparison. */
    private static void check(Twins twins, String input) {
        boolean matches = twins.interpreted().matches(input);
        assertThat(Soundness.recover(twins.generated(), input).errors().isEmpty())
                .isEqualTo(matches);
        assertThat(Observations.of(twins.generated(), input)).isEqualTo(Observations.of(twins.interpreted(), input));
        if (matches) {
            assertThat(GeneratedParser.run(twins.generated(), input)).isNotNull();
        }
    }

    /** The example languages, and the conformance cases that have the most inputs. */
    private static List<Subject> subjects() throws IOException {
        List<Subject> subjects = new ArrayList<>();
        addExample("json", TestGrammar.ENGINES, "test/resources/dev/ichor/it/recovery/branches.json", subjects);
        addExample("sql", List.of(Engine.LR, Engine.GLR), "test/resources/dev/ichor/it/sql/library.sql", subjects);
        addExample("java", List.of(Engine.PEG), "main/java/dev/ichor/it/java/Rename.java", subjects);
        Cases.selected().stream()
                .sorted((one, other) -> other.examples().size() - one.examples().size())
                .limit(MOST_GRAMMARS - subjects.size())
                .forEach(one -> subjects.add(new Subject(
                        one.grammar(),
                        one.examples().stream().map(Case.Example::input).toList())));
        return subjects;
    }

    private static void addExample(String name, List<Engine> engines, String sample, List<Subject> subjects)
            throws IOException {
        String grammar =
                Files.readString(EXAMPLES.resolve("main/resources/dev/ichor/it/" + name + "/" + name + ".aether"));
        String text = Files.readString(EXAMPLES.resolve(sample));
        List<String> seeds = new ArrayList<>();
        for (String paragraph : text.split("\n\n", -1)) {
            seeds.add(paragraph.substring(0, Math.min(paragraph.length(), SEED_LENGTH)));
        }
        engines.forEach(engine -> subjects.add(new Subject(new TestGrammar(grammar, engine), seeds)));
    }
}
