package dev.ichor.processor.antlr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs public grammars beside ANTLR's interpreter, on inputs for which the suite has no results. */
@Tag("slow")
class BesideAntlrTest {
    private static final int BREAKS_OF_A_GRAMMAR = 12;

    /** ANTLR's interpreter can take seconds on a longer one. */
    private static final int LONGEST_EXAMPLE = 8_000;

    /** {@code -Dichor.javaFiles=2000} takes more. Both sides take the grammar's two predicates as true. */
    @Test
    void theSourcesOfTheJdkGiveAntlrsTrees() throws Exception {
        Path grammar = Suite.folder().resolve("java/java/JavaParser.g4");
        Path sources = Path.of(System.getProperty("ichor.jdk25", System.getProperty("java.home")), "lib", "src.zip");
        assumeTrue(Files.exists(sources), "the JDK has no sources");
        Parser parser = Interpreter.load(Source.read(grammar));
        Peer antlr = Peer.read(grammar, "compilationUnit");
        int count = Integer.getInteger("ichor.javaFiles", 8);
        int accepted = 0;
        try (FileSystem zip = FileSystems.newFileSystem(sources);
                Stream<Path> paths = Files.walk(zip.getPath("/"))) {
            List<Path> files =
                    new ArrayList<>(paths.filter(path -> path.toString().endsWith(".java"))
                            .sorted()
                            .toList());
            Collections.shuffle(files, new Random(25));
            for (Path file : files.subList(0, count)) {
                String text = Files.readString(file);
                String shape =
                        parser.matches(text) ? Suite.shape(parser.parse(text).root()) : "";
                assertThat(shape.equals(antlr.parse(text).shape()))
                        .as("%s gives ANTLR's tree", file)
                        .isTrue();
                accepted += shape.isEmpty() ? 0 : 1;
            }
        }
        System.out.printf("java/java: %d files of the JDK as ANTLR, which accepts %d%n", count, accepted);
        assertThat(accepted).isGreaterThan(count / 2);
    }

    @Test
    void aBreakOfOneTokenMostlyGivesOneError() throws Exception {
        int breaks = 0;
        int ichorOnce = 0;
        int antlrOnce = 0;
        for (Suite.Entry entry : Suite.entries(8)) {
            Parser parser = Interpreter.builder().root(entry.root()).load(Source.read(entry.grammar()));
            Peer antlr = Peer.read(entry.grammar(), entry.root());
            int missed = breaks - ichorOnce;
            for (String text : breaks(entry, parser)) {
                if (!parser.matches(text)) {
                    int errors = antlr.parse(text).errors();
                    assertThat(errors)
                            .as("ANTLR's errors in %s, for %s", text, entry)
                            .isPositive();
                    breaks++;
                    antlrOnce += errors == 1 ? 1 : 0;
                    ichorOnce += givesOneError(parser, text) ? 1 : 0;
                }
            }
            if (breaks - ichorOnce > missed + 1) {
                System.out.println(entry + ": " + (breaks - ichorOnce - missed) + " breaks give several errors");
            }
        }
        System.out.printf(
                "Of %d breaks, one error: Ichor %.1f%%, ANTLR %.1f%%%n",
                breaks, 100.0 * ichorOnce / breaks, 100.0 * antlrOnce / breaks);
        assertThat(breaks).isPositive();
        assertThat((double) ichorOnce / breaks).isGreaterThanOrEqualTo(0.9);
    }

    private static boolean givesOneError(Parser parser, String text) {
        try {
            List<ParseError> errors = parser.recover(text).errors();
            return errors.size() == 1 && errors.get(0).kind() == ParseError.Kind.SYNTAX;
        } catch (ParseException limit) {
            return false;
        }
    }

    /** Valid examples in which a token is left out, put in, or replaced by another of the example. */
    private static List<String> breaks(Suite.Entry entry, Parser parser) {
        List<String> texts = entry.examples().stream()
                .filter(example -> example.isWhole() && !example.result().equals(Suite.REFUSED))
                .map(Suite.Example::text)
                .filter(text -> text.length() <= LONGEST_EXAMPLE
                        && !parser.tokenize(text).isEmpty())
                .toList();
        Random random = new Random(entry.name().hashCode());
        List<String> broken = new ArrayList<>();
        for (int i = 0; i < BREAKS_OF_A_GRAMMAR && !texts.isEmpty(); i++) {
            String text = texts.get(random.nextInt(texts.size()));
            Tokens tokens = parser.tokenize(text);
            Token token = tokens.get(random.nextInt(tokens.size()));
            String other = tokens.get(random.nextInt(tokens.size())).text();
            // Only a grammar that skips blanks can have one between two tokens.
            boolean spaced = tokens.stream()
                    .flatMap(each -> each.leadingTrivia().stream())
                    .anyMatch(trivia -> trivia.text().contains(" "));
            String gap = spaced ? " " : "";
            String middle = List.of("", other + gap + token.text(), other).get(i % 3);
            broken.add(text.substring(0, token.span().start())
                    + gap
                    + middle
                    + gap
                    + text.substring(token.span().end()));
        }
        return broken;
    }
}
