package dev.ichor.it.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.it.java.JavaParser;
import dev.ichor.it.json.JsonGlrParser;
import dev.ichor.it.json.JsonLrParser;
import dev.ichor.it.json.JsonPegParser;
import dev.ichor.it.python.PythonParser;
import dev.ichor.it.sql.SqlParser;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A line that does not belong in a file, such as a mark of a merge or a line of a log, spoils no other line. */
class ForeignLinesTest {
    @Test
    void aMarkOfAMergeIsOneError() {
        Tree tree = new JavaParser().recover("class A {\n<<<<<<< HEAD\n" + "int x = 1;\n".repeat(20) + "}\n");
        assertThat(tree.errors())
                .singleElement()
                .matches(error -> error.message().endsWith("(skipped \"<<<<<<< HEAD\")"));
    }

    @Test
    void bracketsInALineOfALogCloseNothing() {
        String objects = "  {\"id\": 1},\n".repeat(200);
        String text = "[\n" + objects + "[WARN] retry ] failed: [x] y ]\n" + objects + "  {\"id\" 2}\n]\n";
        for (Parser parser : List.of(new JsonPegParser(), new JsonLrParser(), new JsonGlrParser())) {
            Tree tree = parser.recover(text);
            assertThat(tree.errors()).map(error -> error.span().line()).containsExactly(202, 403);
            assertThat(tree.root().captures().list("values")).hasSize(401);
        }
    }

    @Test
    void inJson() throws IOException {
        checkRate(new JsonLrParser(), Corpus.json());
    }

    @Test
    void inSql() throws IOException {
        checkRate(new SqlParser(), Corpus.sql());
    }

    @Tag("slow")
    @Test
    void inJava() throws IOException {
        checkRate(new JavaParser(), Corpus.jdk());
    }

    @Tag("slow")
    @Test
    void inPython() throws IOException {
        checkRate(new PythonParser(), Corpus.python());
    }

    /** A line that leaves the text valid, as one in a comment does, is not counted. */
    private static void checkRate(Parser parser, List<String> texts) throws IOException {
        List<String> lines = Files.readAllLines(Corpus.RESOURCES.resolve("dev/ichor/it/recovery/foreign-lines.txt"));
        Random random = new Random(Corpus.SEED);
        int contained = 0;
        for (int broken = 0; broken < Corpus.SAMPLES; ) {
            String text = texts.get(random.nextInt(texts.size()));
            String before = text.substring(0, text.lastIndexOf('\n', random.nextInt(text.length())) + 1);
            long line = before.lines().count() + 1;
            Tree tree = parser.recover(
                    before + lines.get(random.nextInt(lines.size())) + "\n" + text.substring(before.length()));
            if (!tree.errors().isEmpty()) {
                broken++;
                contained +=
                        tree.errors().stream().allMatch(error -> error.span().line() == line) ? 1 : 0;
            }
        }
        double rate = 100.0 * contained / Corpus.SAMPLES;
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f%% of %d foreign lines give no error on another line%n",
                parser.getClass().getSimpleName(),
                rate,
                Corpus.SAMPLES);
        assertThat(rate).isGreaterThanOrEqualTo(95);
    }
}
