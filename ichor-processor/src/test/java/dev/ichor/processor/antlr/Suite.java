package dev.ichor.processor.antlr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The public grammars of antlr/grammars-v4, with what ANTLR makes of their examples. The property {@code ichor.g4} is
 * {@code all}, or a regular expression that is sought in the grammars' paths; without it, tests take a seeded part.
 */
final class Suite {
    static final String REFUSED = "refused";

    /** The result is {@link #REFUSED} or the digest of a tree. The cut is "-", or the offsets of what is left out. */
    record Example(Path file, String cut, String result) {
        String text() {
            String text = read(file);
            if (isWhole()) {
                return text;
            }
            String[] offsets = cut.split("-", 2);
            return text.substring(0, Integer.parseInt(offsets[0])) + text.substring(Integer.parseInt(offsets[1]));
        }

        boolean isWhole() {
            return cut.equals("-");
        }
    }

    record Entry(String name, Path grammar, String root, List<Example> examples) {
        /** The grammar files in its folder, by name. */
        Map<String, String> files() {
            Map<String, String> files = new TreeMap<>();
            try (Stream<Path> all = Files.list(grammar.getParent())) {
                all.filter(path -> path.toString().endsWith(".g4"))
                        .forEach(path -> files.put(path.getFileName().toString(), read(path)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return files;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private Suite() {}

    /** Skips the test if there is no suite. */
    static Path folder() {
        String suites = System.getProperty("ichor.suites", "");
        assumeTrue(!suites.isEmpty(), "the system property ichor.suites is not set");
        return Path.of(suites, "antlr");
    }

    /** Those that the property asks for, or else so many of them. */
    static List<Entry> entries(int most) {
        Path folder = folder();
        Map<String, Entry> entries = new LinkedHashMap<>();
        read(folder.resolve("results.tsv")).lines().skip(1).forEach(line -> {
            String[] cells = line.split("\t", -1);
            entries.computeIfAbsent(
                            cells[0], name -> new Entry(name, folder.resolve(name), cells[1], new ArrayList<>()))
                    .examples()
                    .add(new Example(folder.resolve(cells[2]), cells[3], cells[4]));
        });
        List<Entry> all = new ArrayList<>(entries.values());
        String chosen = System.getProperty("ichor.g4");
        if (chosen != null) {
            Pattern wanted = Pattern.compile(chosen.equals("all") ? "" : chosen);
            return all.stream()
                    .filter(entry -> wanted.matcher(entry.name()).find())
                    .toList();
        }
        Collections.shuffle(all, new Random(4));
        return all.subList(0, Math.min(most, all.size()));
    }

    /** As the suite writes it; a limit is no refusal. */
    static String result(Parser parser, String text) {
        try {
            byte[] tree = shape(parser.parse(text).root()).getBytes(UTF_8);
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(tree), 0, 8);
        } catch (ParseException e) {
            return e.error().kind() == ParseError.Kind.SYNTAX
                    ? REFUSED
                    : e.error().message();
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    /** A node is {@code (rule child child)}, and a token is its index. */
    static String shape(Node root) {
        StringBuilder text = new StringBuilder();
        append(root, text);
        return text.toString();
    }

    private static void append(Match match, StringBuilder text) {
        if (match instanceof Node node) {
            text.append('(').append(node.rule());
            node.children().forEach(child -> append(child, text.append(' ')));
            text.append(')');
        } else {
            text.append(match.from());
        }
    }

    static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
