package dev.ichor.processor.notation.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Javac;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the grammar of RDF 1.2 Turtle, unchanged but for a short wrapper, to the W3C's tests of RDF 1.1. */
class TurtleSuiteTest {
    private static final Path WRAPPER = Path.of("../ichor-it/src/test/resources/turtle/turtle.aether");

    /** The invalid files that the grammar accepts, after {@code turtle-syntax-bad-}, by the rule that they break. */
    private static final Map<String, List<String>> AGAINST_THE_PROSE = Map.of(
            "a numeric escape may not stand for a surrogate",
            Stream.of("01", "02", "03", "04", "05", "06", "07", "08", "09", "10")
                    .map("numeric-escape-"::concat)
                    .toList(),
            "a prefix must be declared before it is used",
            List.of("prefix-01", "prefix-02"),
            "with its escapes replaced, an IRI must still be one",
            List.of("uri-escape-01", "uri-escape-02", "uri-escape-03"));

    @Test
    void bothParsersGiveEveryVerdict(@TempDir Path scratch) throws Exception {
        String suites = System.getProperty("ichor.suites", "");
        assumeTrue(!suites.isEmpty(), "the system property ichor.suites is not set");
        Path suite = Path.of(suites, "turtle");
        String standard = Files.readString(suite.resolve("turtle.bnf"));
        String wrapper = Files.readString(WRAPPER);
        Folder folder = new Folder(scratch).save("turtle.bnf", standard);
        assertThat(wrapper.lines()).hasSizeLessThanOrEqualTo(8);
        assertThat(folder.faults(wrapper)).isEmpty();
        Parser interpreted = folder.load(wrapper);
        Parser generated = generate(wrapper, standard);

        for (Path file : files(suite.resolve("valid"), 219)) {
            String text = Files.readString(file);
            assertThat(Outcomes.of(generated, text))
                    .as("%s", file)
                    .startsWith("(turtleDoc")
                    .isEqualTo(Outcomes.of(interpreted, text));
            assertThat(GeneratedParser.run(generated, text).toString()).startsWith("TurtleDoc[");
        }
        List<String> accepted = new ArrayList<>();
        for (Path file : files(suite.resolve("invalid"), 94)) {
            String text = Files.readString(file);
            assertThat(Outcomes.of(generated, text)).as("%s", file).isEqualTo(Outcomes.of(interpreted, text));
            if (generated.matches(text)) {
                accepted.add(file.getFileName().toString().replaceAll("^turtle-syntax-bad-|\\.ttl$", ""));
            }
        }
        assertThat(accepted)
                .containsExactlyInAnyOrderElementsOf(AGAINST_THE_PROSE.values().stream()
                        .flatMap(List::stream)
                        .toList());
    }

    private static Parser generate(String wrapper, String standard) throws ReflectiveOperationException {
        Javac javac = Javac.strictly(
                Map.of(
                        "rdf/turtle.aether", wrapper,
                        "rdf/turtle.bnf", standard,
                        "rdf/Turtle.java",
                                "package rdf; @dev.ichor.annotations.Grammar(file = \"turtle.aether\") public interface Turtle {}"));
        assertThat(javac.report()).isEmpty();
        return javac.loader()
                .loadClass("rdf.TurtleParser")
                .asSubclass(Parser.class)
                .getConstructor()
                .newInstance();
    }

    private static List<Path> files(Path folder, int count) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> all = files.sorted().toList();
            assertThat(all).hasSize(count);
            return all;
        }
    }
}
