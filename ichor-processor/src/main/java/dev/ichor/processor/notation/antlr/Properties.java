package dev.ichor.processor.notation.antlr;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ichor.processor.grammar.chars.CodePointSet;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Unicode's properties, with the names and members that ANTLR gives them. The JDK lacks most, and its version of
 * Unicode would decide the tokens, so they come from a table. That table's head describes it.
 */
final class Properties {
    /** For each name, the lengths of the runs of code points that are out and in. */
    private static final Map<String, String> RUNS = read();

    private Properties() {}

    static Set<String> names() {
        return RUNS.keySet();
    }

    static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace('-', '_');
    }

    static Optional<CodePointSet> members(String name) {
        return Optional.ofNullable(RUNS.get(key(name))).map(Properties::unfold);
    }

    private static CodePointSet unfold(String runs) {
        List<CodePointSet.Range> ranges = new ArrayList<>();
        String[] lengths = runs.strip().split(" ", -1);
        int next = 0;
        for (int i = 0; i + 1 < lengths.length; i += 2) {
            int first = next + Integer.parseInt(lengths[i], 16);
            next = first + Integer.parseInt(lengths[i + 1], 16);
            ranges.add(new CodePointSet.Range(first, next - 1));
        }
        return new CodePointSet(ranges);
    }

    private static Map<String, String> read() {
        Map<String, String> runs = new HashMap<>();
        try (InputStream in = Objects.requireNonNull(Properties.class.getResourceAsStream("unicode.txt"))) {
            for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
                if (!line.startsWith("#")) {
                    String[] halves = line.split(":", 2);
                    for (String name : halves[0].split(" ", -1)) {
                        runs.put(name, halves[1]);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Map.copyOf(runs);
    }
}
