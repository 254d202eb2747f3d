package dev.ichor.processor.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.Interpreter;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the ABNF of the TOML specification, unchanged, to the verdicts on the files of toml-test. */
class TomlSuiteTest {
    @Test
    void bothParsersGiveEveryVerdict() throws IOException {
        String suites = System.getProperty("ichor.suites", "");
        assumeTrue(!suites.isEmpty(), "the system property ichor.suites is not set");
        Path folder = Path.of(suites, "toml");
        Source grammar = Source.read(folder.resolve("toml.abnf"));
        Parser interpreted = Interpreter.load(grammar);
        Parser generated = new TestGrammar(grammar.text(), Engine.AUTO, Notation.ABNF).generate();

        List<String> verdicts = Files.readAllLines(folder.resolve("verdicts.tsv"));
        assertThat(verdicts).hasSize(712);
        for (String line : verdicts) {
            String file = line.substring(0, line.indexOf('\t'));
            assertThat(file + "\t" + verdict(folder.resolve(file), generated, interpreted))
                    .isEqualTo(line);
        }
    }

    private static String verdict(Path file, Parser generated, Parser interpreted) {
        String text;
        try {
            text = Source.read(file).text();
        } catch (IOException e) {
            assertThat(e).hasMessageContaining("not UTF-8");
            return "not-utf-8";
        }
        assertThat(Outcomes.of(generated, text)).as("%s", file).isEqualTo(Outcomes.of(interpreted, text));
        boolean accepted = generated.matches(text);
        assertThat(interpreted.matches(text)).as("%s", file).isEqualTo(accepted);
        if (accepted) {
            assertThat(GeneratedParser.run(generated, text).toString()).startsWith("Toml[");
        }
        return accepted ? "accept" : "refuse";
    }
}
