package dev.ichor.bench;

import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Parses TOML to a tree, by the ABNF of its specification. That is no part of this project, so it is {@link Prepared}. */
final class Toml implements Contender {
    /** The first is the valid files of toml-test, over and over. The others are compared with it. */
    static final List<String> INPUTS =
            List.of("toml tests", "toml packages", "toml array of numbers", "toml blanks in an array");

    private final Parser parser;

    Toml() throws ReflectiveOperationException {
        parser = Prepared.parser("Toml");
    }

    @Override
    public Object parse(String text) {
        return parser.parse(text);
    }

    /** Generates the parser and saves the inputs, from a folder with {@code toml.abnf} and {@code valid}. */
    static void prepare(Path suite) throws IOException {
        Prepared.generate("Toml", suite.resolve("toml.abnf"));
        String tests = tests(suite.resolve("valid"));
        Random random = new Random(11);
        List<String> texts = List.of(
                fill("", () -> tests, ""),
                fill("", () -> entry(random), ""),
                fill("values = [0", () -> ", " + random.nextInt(100_000), "]\n"),
                fill("values = [1, 2", () -> " ", "]\n"));
        for (int i = 0; i < texts.size(); i++) {
            Prepared.save(INPUTS.get(i), List.of(texts.get(i)));
        }
    }

    private static String tests(Path folder) throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                all.append(Source.read(file).text().replaceFirst("^\uFEFF", "")).append('\n');
            }
        }
        return all.toString();
    }

    /** An entry of a lock file, which is mostly strings. */
    private static String entry(Random random) {
        return """
                [[package]]
                name = "part-%s"
                version = "%s.%s.0"
                checksum = "%016x%016x"
                dependencies = [
                  "part-%s",
                  "part-%s",
                ]

                """.formatted(
                        random.nextInt(10_000),
                        random.nextInt(5),
                        random.nextInt(30),
                        random.nextLong(),
                        random.nextLong(),
                        random.nextInt(10_000),
                        random.nextInt(10_000));
    }

    private static String fill(String start, Supplier<String> piece, String end) {
        StringBuilder text = new StringBuilder(start);
        while (text.length() < Documents.USUAL_SIZE) {
            text.append(piece.get());
        }
        return text.append(end).toString();
    }
}
