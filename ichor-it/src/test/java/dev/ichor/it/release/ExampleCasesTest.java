package dev.ichor.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.cli.Main;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs {@code ichor test --coverage} on each example grammar. Its cases lie at the same path among the test resources. */
@Tag("slow")
class ExampleCasesTest {
    private static final Path GRAMMARS = Path.of("src/main/resources");
    /** Their hooks take a context, which the command line cannot give. */
    private static final List<String> WITH_CONTEXT = List.of("prolog.aether", "typedefs.aether");

    static Stream<Path> grammars() throws IOException {
        return Programs.files(GRAMMARS, "").stream()
                .filter(file -> !WITH_CONTEXT.contains(file.getFileName().toString()));
    }

    @ParameterizedTest
    @MethodSource("grammars")
    void itsCasesPassAndUseEveryAlternative(Path grammar) throws Exception {
        Path cases = Path.of(
                "src/test/resources", GRAMMARS.relativize(grammar).toString().replaceFirst("\\w+$", "cases"));
        String output = Command.java(
                        Command.THIS_JDK,
                        Path.of("").toAbsolutePath(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "test",
                        grammar,
                        cases,
                        "--coverage")
                .success();
        assertThat(output).contains(" 0 failed\n", " not used\n");
        // Python's grammar repeats this alternative for the sake of messages alone.
        assertThat(output.lines().filter(line -> line.contains("no input uses")))
                .allMatch(line -> line.endsWith("simple := value #expressionStatement"));
    }
}
