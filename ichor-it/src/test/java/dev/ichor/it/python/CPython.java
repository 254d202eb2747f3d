package dev.ichor.it.python;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** CPython 3.13, whose executable is the system property {@code ichor.python}. Without it, a test is skipped. */
record CPython(Path scratch) {
    /** The Python files of its library that are UTF-8, in a fixed order. */
    List<Path> library() throws Exception {
        try (Stream<Path> paths = Files.walk(Path.of(ask("library", List.of()).get(0)))) {
            List<Path> files = new ArrayList<>();
            for (Path path : paths.filter(path -> path.toString().endsWith(".py"))
                    .sorted()
                    .toList()) {
                read(path).ifPresent(text -> files.add(path));
            }
            return files;
        }
    }

    private static Optional<String> read(Path file) throws IOException {
        try {
            return Optional.of(Files.readString(file));
        } catch (CharacterCodingException otherEncoding) {
            return Optional.empty();
        }
    }

    /** For each text {@code ok}, or the message with which {@code ast.parse} refuses it. */
    List<String> verdicts(List<String> texts) throws Exception {
        List<Path> files = new ArrayList<>();
        for (String text : texts) {
            files.add(Files.writeString(scratch.resolve(files.size() + ".txt"), text));
        }
        return ask("verdict", files);
    }

    /** Puts one of the questions of {@code judge.py} about each file. */
    List<String> ask(String question, List<Path> files) throws IOException, InterruptedException, URISyntaxException {
        String python = System.getProperty("ichor.python", "");
        assumeTrue(!python.isEmpty(), "needs CPython 3.13");
        Path judge = Path.of(CPython.class.getResource("judge.py").toURI());
        Path input = Files.write(
                scratch.resolve("input"), files.stream().map(Path::toString).toList());
        Path output = scratch.resolve("output");
        Process process = new ProcessBuilder(python, "-I", "-X", "utf8", judge.toString(), question)
                .redirectInput(input.toFile())
                .redirectOutput(output.toFile())
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("Python ends").isTrue();
            List<String> answers = Files.readAllLines(output);
            assertThat(process.exitValue()).as(() -> String.join("\n", answers)).isZero();
            return answers;
        } finally {
            process.destroyForcibly();
        }
    }
}
