package dev.ichor.bench;

import dev.ichor.processor.IchorProcessor;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Parses Turtle to a tree, by the W3C's own grammar. That is no part of this project, so the report generates the parser
 * when it runs, and each forked JVM loads it from a folder.
 */
final class Turtle implements Contender {
    /** The valid files of the W3C's tests, over and over; and seeded statements of short prefixed names. */
    static final List<String> INPUTS = List.of("turtle tests", "turtle names");

    private static final Path FOLDER = Path.of("target", "turtle");
    private static final Path WRAPPER = Path.of("src/test/resources/turtle/turtle.aether");

    private final Parser parser;

    Turtle() throws ReflectiveOperationException {
        try {
            ClassLoader loader = new URLClassLoader(new URL[] {FOLDER.toUri().toURL()}, Turtle.class.getClassLoader());
            parser = loader.loadClass("TurtleParser")
                    .asSubclass(Parser.class)
                    .getConstructor()
                    .newInstance();
        } catch (IOException e) {
            throw new ClassNotFoundException("TurtleParser", e);
        }
    }

    @Override
    public Object parse(String text) {
        return parser.parse(text);
    }

    /** Generates the parser and saves the inputs, from a folder with {@code turtle.bnf} and {@code valid}. */
    static void prepare(Path suite) throws IOException {
        Files.createDirectories(FOLDER.resolve("src"));
        for (Path file : List.of(WRAPPER, suite.resolve("turtle.bnf"))) {
            Files.write(FOLDER.resolve("src").resolve(file.getFileName()), Files.readAllBytes(file));
        }
        Path source = Files.writeString(
                FOLDER.resolve("src/Turtle.java"),
                "@dev.ichor.annotations.Grammar(file = \"turtle.aether\") public interface Turtle {}");
        String[] arguments = {"-processor", IchorProcessor.class.getName(), "-d", FOLDER.toString(), source.toString()};
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) != 0) {
            throw new IllegalStateException("the parser of Turtle does not compile");
        }
        Files.writeString(FOLDER.resolve(INPUTS.get(0)), tests(suite.resolve("valid")));
        Files.writeString(FOLDER.resolve(INPUTS.get(1)), names());
    }

    static String text(String input) throws IOException {
        return Files.readString(FOLDER.resolve(input));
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
