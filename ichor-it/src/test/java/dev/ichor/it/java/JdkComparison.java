package dev.ichor.it.java;

import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Compares the Java parser with the running JDK's javac, on that JDK's own sources. It is a program because only JDK 25
 * can parse them, whichever JDK runs the tests.
 */
final class JdkComparison {
    private static final JavaParser PARSER = new JavaParser();
    private static final int MUTATIONS = 2_000;

    private JdkComparison() {}

    /** With {@code files} compares each file, and with {@code mutations} the verdicts on broken ones. */
    public static void main(String[] args) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(Path.of(System.getProperty("java.home"), "lib", "src.zip"));
                Stream<Path> paths = Files.walk(zip.getPath("/"))) {
            List<Path> files = paths.filter(path -> path.toString().endsWith(".java"))
                    .sorted()
                    .toList();
            if (args[0].equals("files")) {
                compareFiles(files);
            } else {
                compareMutations(files);
            }
        }
    }

    private static void compareFiles(List<Path> files) throws IOException {
        int accepted = 0;
        int agreed = 0;
        for (Path file : files) {
            Source source = Source.read(file);
            Javac javac = Javac.parse(source);
            if (javac.error().isEmpty()) {
                Optional<String> difference = difference(source, javac.outline());
                difference.ifPresent(text -> System.out.println(file + ": " + text));
                accepted++;
                agreed += difference.isEmpty() ? 1 : 0;
            }
        }
        System.out.println("agreed on " + agreed + " of " + accepted);
    }

    /** How the Java parser's reading of a valid file differs from javac's. */
    static Optional<String> difference(Source source, Outline expected) {
        try {
            Tree tree = PARSER.parse(source);
            if (!spell(tree.tokens()).equals(source.text())) {
                return Optional.of("the tokens do not spell the file");
            }
            Outline outline = Outline.of(PARSER.evaluate(tree, new JavaActions() {}));
            return outline.equals(expected) ? Optional.empty() : Optional.of(outline + ", but javac has " + expected);
        } catch (ParseException e) {
            return Optional.of(e.getMessage());
        }
    }

    private static String spell(Tokens tokens) {
        StringBuilder text = new StringBuilder();
        for (Token token : tokens) {
            token.leadingTrivia().forEach(text::append);
            text.append(token);
        }
        tokens.trailingTrivia().forEach(text::append);
        return text.toString();
    }

    private static void compareMutations(List<Path> files) throws IOException {
        Random random = new Random(25);
        Map<String, Integer> differences = new TreeMap<>();
        int agreed = 0;
        for (int i = 0; i < MUTATIONS; i++) {
            Source mutant = mutate(Source.read(files.get(random.nextInt(files.size()))), random);
            Optional<String> error = Javac.parse(mutant).error();
            if (PARSER.matches(mutant) == error.isEmpty()) {
                agreed++;
            } else {
                differences.merge(
                        error.map(code -> "only javac refuses: " + code).orElse("only javac accepts"), 1, Integer::sum);
            }
        }
        differences.forEach((kind, count) -> System.out.println(count + " " + kind));
        System.out.println("agreed on " + agreed + " of " + MUTATIONS);
    }

    /** Deletes a token, or puts another of the same file before it or in its place. */
    private static Source mutate(Source source, Random random) {
        Tokens tokens = PARSER.tokenize(source);
        Span span = tokens.get(random.nextInt(tokens.size())).span();
        String other = tokens.get(random.nextInt(tokens.size())).text();
        int edit = random.nextInt(3);
        String text = source.text();
        return Source.of(
                source.name(),
                text.substring(0, span.start()) + " " + (edit == 0 ? "" : other) + " "
                        + text.substring(edit == 1 ? span.start() : span.end()));
    }
}
