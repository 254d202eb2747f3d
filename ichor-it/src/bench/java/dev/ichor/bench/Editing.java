package dev.ichor.bench;

import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** How long an editor waits for the errors or the completions of a long file, after seeded edits to it. */
final class Editing {
    static final String TITLES =
            "After an edit, ms | lines | parse | bound | errors, median | 95% | completions, median | 95%";

    private static final int LINES = 5_000;
    private static final int WARM_UP = 100;
    private static final int EDITS = 300;
    private static final String KEYS = "abcxyz019 .,;:()[]{}<>=+-*/\"'\n";

    /** A text, and where the cursor stands in it. */
    private record Edit(String text, int offset) {}

    private final Parser parser;
    private final String text;
    private final List<Token> tokens;
    private final Random random = new Random(17);

    /** Takes, of the files under a folder, the one that is nearest to 5,000 lines. */
    Editing(Parser parser, Path folder, String ending) throws IOException {
        this.parser = parser;
        try (Stream<Path> files = Files.walk(folder)) {
            text = files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .map(Editing::readIfLong)
                    .filter(parser::matches)
                    .min(Comparator.comparingLong(file -> Math.abs(file.lines().count() - LINES)))
                    .orElseThrow();
        }
        tokens = parser.tokenize(text);
    }

    private static String readIfLong(Path file) {
        try {
            return Files.size(file) < 20L * LINES ? "" : Files.readString(file);
        } catch (IOException notText) {
            return "";
        }
    }

    /** The cells under {@link #TITLES}. The bound is three parses of the valid file, plus 50 ms. */
    Double[] measure() {
        double[] parses = new double[EDITS];
        double[] errors = new double[EDITS];
        double[] completions = new double[EDITS];
        for (int i = -WARM_UP; i < EDITS; i++) {
            Edit edit = edit();
            int slot = Math.max(i, 0);
            parses[slot] = millis(() -> parser.parse(text));
            errors[slot] = millis(() -> parser.recover(edit.text).errors());
            completions[slot] =
                    millis(() -> parser.complete(edit.text, edit.offset).candidates());
        }
        double parse = percentile(parses, 50);
        return new Double[] {
            (double) text.lines().count(),
            parse,
            3 * parse + 50,
            percentile(errors, 50),
            percentile(errors, 95),
            percentile(completions, 50),
            percentile(completions, 95)
        };
    }

    /** At a token: a key is pressed, the token is deleted, or its line is typed only so far. */
    private Edit edit() {
        Token token = tokens.get(random.nextInt(tokens.size()));
        int start = token.span().start();
        int end = token.span().end();
        return switch (random.nextInt(3)) {
            case 0 -> replace(end, end, String.valueOf(KEYS.charAt(random.nextInt(KEYS.length()))));
            case 1 -> replace(start, end, "");
            default -> replace(end, Math.max(end, text.indexOf('\n', end)), "");
        };
    }

    private Edit replace(int start, int end, String typed) {
        return new Edit(text.substring(0, start) + typed + text.substring(end), start + typed.length());
    }

    private static double millis(Runnable job) {
        long start = System.nanoTime();
        job.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private static double percentile(double[] times, int percent) {
        return Arrays.stream(times).sorted().toArray()[times.length * percent / 100];
    }
}
