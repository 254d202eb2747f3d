package dev.ichor.processor.conformance;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.testing.TestGrammar;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the conformance cases. */
public final class Cases {
    private static final Path FOLDER = Path.of("src/test/resources/cases");
    private static final Pattern HEADER = Pattern.compile("=== (.*) \\[([a-z0-9 -]+)]");
    private static final Pattern EXAMPLE = Pattern.compile("(\"(?:[^\"\\\\]|\\\\.)*+\") => (.+)", Pattern.DOTALL);
    private static final Pattern FAULT = Pattern.compile("(refused|warns) [a-z-]+( \\d+)?");
    private static final Map<String, Notation> NOTATIONS = Map.of(
            "abnf",
            Notation.ABNF,
            "bnf",
            Notation.BNF,
            "iso-ebnf",
            Notation.ISO_EBNF,
            "w3c-ebnf",
            Notation.W3C_EBNF,
            "ford-peg",
            Notation.PEG,
            "antlr",
            Notation.ANTLR);
    private static final ObjectMapper JSON = new ObjectMapper();

    private Cases() {}

    /** The cases that the system properties {@code ichor.engine} and {@code ichor.cases} select; by default, all. */
    public static List<Case> selected() {
        String engine = System.getProperty("ichor.engine");
        Pattern title = Pattern.compile(System.getProperty("ichor.cases", ""));
        List<Case> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".cases"))
                    .sorted()
                    .toList()) {
                read(file, cases);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        cases.removeIf(one -> !title.matcher(one.title()).find()
                || (engine != null && !engine.equals(one.grammar().engineName())));
        if (cases.isEmpty()) {
            throw new IllegalArgumentException("no case is selected");
        }
        return cases;
    }

    private static void read(Path file, List<Case> cases) throws IOException {
        List<String> lines = Files.readAllLines(file);
        int start = 0;
        for (int end = 1; end <= lines.size(); end++) {
            if (end == lines.size() || lines.get(end).startsWith("=== ")) {
                readCase(file.getFileName() + ":" + (start + 1), lines.subList(start, end), cases);
                start = end;
            }
        }
    }

    private static void readCase(String place, List<String> lines, List<Case> cases) throws IOException {
        Matcher header = HEADER.matcher(lines.get(0));
        int divider = lines.indexOf("---");
        if (!header.matches() || divider < 0) {
            throw new IllegalArgumentException(place + ": a case needs a header with its engines, and a line of ---");
        }
        List<Case.Example> examples = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        List<String> claims = lines.subList(divider + 1, lines.size());
        for (String line : claims) {
            Matcher example = EXAMPLE.matcher(line);
            if (example.matches()) {
                examples.add(new Case.Example(JSON.readValue(example.group(1), String.class), example.group(2)));
            } else if (FAULT.matcher(line).matches()) {
                faults.add(line);
            } else if (!line.isBlank() && !line.equals("accepted")) {
                throw new IllegalArgumentException(place + ": cannot read the line " + line);
            }
        }
        String text = String.join("\n", lines.subList(1, divider)) + "\n";
        List<String> words = new ArrayList<>(List.of(header.group(2).split(" ")));
        if (words.containsAll(List.of("peg", "lr", "glr")) && !words.contains("ll")) {
            words.add("ll");
        }
        Notation notation = words.stream()
                .filter(NOTATIONS::containsKey)
                .map(NOTATIONS::get)
                .findFirst()
                .orElse(Notation.AETHER);
        for (String word : words) {
            if (!NOTATIONS.containsKey(word)) {
                TestGrammar grammar = new TestGrammar(text, Engine.valueOf(word.toUpperCase(Locale.ROOT)), notation);
                cases.add(new Case(
                        place + ": " + header.group(1), grammar, examples, faults, claims.contains("accepted")));
            }
        }
    }
}
