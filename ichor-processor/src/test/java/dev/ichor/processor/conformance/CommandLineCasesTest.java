package dev.ichor.processor.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.cli.Call;
import dev.ichor.processor.testing.TestGrammar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The slow profile runs it a second time on the classes of ichor.jar; {@code -Dichor.launch=true} then starts a JVM for each call. */
class CommandLineCasesTest {
    @TempDir
    Path folder;

    private Call call(List<String> arguments) throws IOException, InterruptedException {
        return Boolean.getBoolean("ichor.launch") && Call.runsFromJar()
                ? Call.launch(folder, Map.of(), arguments)
                : Call.of(folder, "", arguments);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.ichor.processor.conformance.Cases#selected")
    void holds(Case one) throws IOException, InterruptedException {
        Files.writeString(folder.resolve(TestGrammar.NAME), one.grammar().text());
        if (one.speaksOfFaults()) {
            Call check = call(arguments("check", one));
            one.checkFaults(check.err());
            assertThat(check.status()).isEqualTo(one.isRefused() ? 2 : 0);
            assertThat(check.out()).isEmpty();
        }
        // No file can hold a lone surrogate.
        List<Case.Example> examples = one.examples().stream()
                .filter(example -> UTF_8.newEncoder().canEncode(example.input()))
                .toList();
        if (!examples.isEmpty()) {
            checkExamples(one, examples);
        }
    }

    private void checkExamples(Case one, List<Case.Example> examples) throws IOException, InterruptedException {
        List<String> arguments = arguments("parse", one);
        arguments.add("--format=dump");
        for (int i = 0; i < examples.size(); i++) {
            Files.writeString(folder.resolve("input" + i), examples.get(i).input());
            arguments.add("input" + i);
        }
        Call parse = call(arguments);

        assertThat(parse.out())
                .as(parse.err())
                .isEqualTo(examples.stream()
                        .filter(Case.Example::parses)
                        .map(example -> example.result() + "\n")
                        .collect(joining()));
        assertThat(parse.status()).isEqualTo(examples.stream().allMatch(Case.Example::parses) ? 0 : 1);
        for (int i = 0; i < examples.size(); i++) {
            if (!examples.get(i).parses()) {
                String place = examples.get(i).result().split(" ", -1)[1];
                assertThat(parse.err()).contains("input" + i + ":" + place + ": unexpected ");
            }
        }
    }

    private static List<String> arguments(String command, Case one) {
        TestGrammar grammar = one.grammar();
        return new ArrayList<>(List.of(
                command, TestGrammar.NAME, "--engine=" + grammar.engineName(), "--notation=" + grammar.notation()));
    }
}
