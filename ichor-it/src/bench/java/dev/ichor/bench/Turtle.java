package dev.ichor.bench;

import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Parses Turtle to a tree, by the W3C's own grammar. That is no part of this project, so it is {@link Prepared}.
 */
final class Turtle implements Contender {
    /** The valid files of the W3C's tests, over and over; and seeded statements of short prefixed names. */
    static final List<String> INPUTS = List.of("turtle tests", "turtle names");

    private static final Path WRAPPER = Path.of("src/test/resources/turtle/turtle.aether");

    private final Parser parser;

    Turtle() throws ReflectiveOperationException {
        parser = Prepared.parser("Turtle");
    }

    @Override
    public Object parse(String text) {
        return parser.parse(text);
    }

    /** Generates the parser and saves the inputs, from a folder with {@code turtle.bnf} and {@code valid}. */
    static void prepare(Path suite) throws IOException {
        Prepared.generate("Turtle", WRAPPER, suite.resolve("turtle.bnf"));
        Prepared.save(INPUTS.get(0), List.of(tests(suite.resolve("valid"))));
        Prepared.save(INPUTS.get(1), List.of(names()));
    }

    private static String tests(Path folder) throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                all.append(Files.readString(file)).append('\n');
            }
        }
        return all.toString().repeat(Documents.USUAL_SIZE / all.length() + 1);
    }

    private static String names() {
        Random random = new Random(12);
        StringBuilder text = new StringBuilder("@prefix ex: <http://example.org/> .\n");
        while (text.length() < Documents.USUAL_SIZE) {
            text.append("ex:item").append(random.nextInt(100_000));
            text.append(" a ex:Item ;\n  ex:label \"part ").append(random.nextInt(1000));
            text.append("\"@en ;\n  ex:weight ").append(random.nextInt(100)).append(".5 ;\n");
            text.append("  ex:near ex:item").append(random.nextInt(100_000));
            text.append(", [ ex:rank ").append(random.nextInt(10)).append(" ] .\n");
        }
        return text.toString();
    }
}
