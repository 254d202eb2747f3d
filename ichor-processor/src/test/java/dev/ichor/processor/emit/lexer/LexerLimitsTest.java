package dev.ichor.processor.emit.lexer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Inputs and grammars that would make a careless lexer hang, overflow its stack or fail to compile. */
class LexerLimitsTest {
    private static final Limits LITTLE_WORK = Limits.defaults().withMaxWork(5_000_000);

    private static Lexers rescans;
    private static Lexers nested;
    private static Lexers backtracks;
    private static Lexers doubling;
    private static Lexers chain;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        List<Lexers> all = Lexers.of(
                List.of(
                        """
            A := 'a'
            P := [a-z]+ ':'
            STRING := '"' ([^"\\\\] | '\\\\' .)* '"'
            COMMENT := '/*' (!'*/' .)* '*/'
            LOOK := '<' (&('<'* '>') . | '<')*
            all := (A | P | STRING | COMMENT | LOOK | '/' | '*')*
            """,
                        "COMMENT := '/*' (COMMENT | !'*/' .)* '*/'\nall := (COMMENT | '/' | '*')*",
                        "B := '(' B ')' 'x' | '(' B ')' 'y' | '-'\nall := B",
                        many(40, i -> "T" + i + " := T" + (i + 1) + " 'x' | T" + (i + 1) + " 'y'", "\n")
                                + "\nT40 := 'a'\nall := T0",
                        many(3000, i -> "T" + i + " := 'a' T" + (i + 1), "\n") + "\nT3000 := 'b'\nall := T0"),
                folder);
        rescans = all.get(0);
        nested = all.get(1);
        backtracks = all.get(2);
        doubling = all.get(3);
        chain = all.get(4);
    }

    @Test
    void textThatIsScannedAgainAndAgainCountsAsWork() {
        assertTooMuchWork(rescans, "a".repeat(100_000));
        assertTooMuchWork(rescans, "/* ".repeat(100_000));
        assertTooMuchWork(rescans, "<".repeat(100_000));
        assertTooMuchWork(nested, "/* ".repeat(50_000));
    }

    @Test
    void tokensThatDoubleTheirWorkStillEnd() {
        for (Parser parser : doubling.both()) {
            assertThat(parser.withLimits(LITTLE_WORK).tokenize("a" + "y".repeat(40)))
                    .hasSize(1);
            assertThatThrownBy(() -> parser.withLimits(Limits.defaults().withMaxWork(100))
                            .tokenize("a"))
                    .hasMessageContaining("maxWork");
        }
    }

    @Test
    void aLongTokenCostsOneStepACharacter() {
        String text = '"' + "text \\n ".repeat(500_000) + '"';
        for (Parser parser : rescans.both()) {
            assertThat(parser.withLimits(Limits.defaults().withMaxWork(text.length() + 100))
                            .tokenize(text))
                    .hasSize(1);
        }
    }

    @Test
    void recursiveTokensNestToMaxDepthOnASmallStack() throws Exception {
        for (Parser parser : nested.both()) {
            assertThat(onSmallStack(() -> parser.tokenize(comments(100_000)).size()))
                    .isEqualTo(1);
            assertThatThrownBy(() -> onSmallStack(() -> parser.tokenize(comments(100_001))))
                    .hasCauseInstanceOf(ParseException.class)
                    .hasMessageContaining("maxDepth");
        }
    }

    @Test
    void maxDepthIsExact() {
        for (Parser parser : nested.both()) {
            Parser shallow = parser.withLimits(Limits.defaults().withMaxDepth(3));
            assertThat(shallow.tokenize(comments(3))).hasSize(1);
            assertThatThrownBy(() -> shallow.tokenize(comments(4))).hasMessageContaining("maxDepth (3)");
        }
    }

    @Test
    void manyChildrenAtAnyDepthTakeLinearWork() {
        for (int depth = 10; depth < 70; depth++) {
            String text = "/*".repeat(depth) + "/* */".repeat(2000) + "*/".repeat(depth);
            for (Parser parser : nested.both()) {
                assertThat(parser.withLimits(Limits.defaults().withMaxWork(10L * text.length()))
                                .tokenize(text))
                        .hasSize(1);
            }
        }
    }

    @Test
    void recursiveTokensAreMemoised() {
        String text = "(".repeat(1000) + "-" + ")y".repeat(1000);
        for (Parser parser : backtracks.both()) {
            assertThat(parser.withLimits(LITTLE_WORK).tokenize(text)).hasSize(1);
        }
    }

    @Test
    void aLongChainOfTokensFitsASmallStack() throws Exception {
        for (Parser parser : chain.both()) {
            assertThat(onSmallStack(
                            () -> parser.tokenize("a".repeat(3000) + "b").size()))
                    .isEqualTo(1);
        }
    }

    @Test
    @Tag("slow")
    void hugeLexiconsCompile(@TempDir Path folder) throws Exception {
        String keywords = many(10_000, i -> "'k" + i + "'", " | ");
        List<Lexers> all = Lexers.of(
                List.of(
                        "@case_insensitive\nNAME := [a-zA-Z0-9]+\nall := NAME | " + keywords,
                        "WORD := (" + keywords + ") !DIGIT | " + many(2000, i -> "'k" + i + "' [a-z]* ![0-9]", " | ")
                                + "\nall := WORD",
                        many(
                                        10_000,
                                        i -> "T" + i + " := 'k" + i + "' [\\u" + Integer.toHexString(0x1000 + i) + "]*",
                                        "\n")
                                + "\nall := " + many(10_000, i -> "T" + i, " | ")),
                folder);
        for (Lexers lexers : all) {
            for (Parser parser : lexers.both()) {
                assertThat(parser.tokenize("k7 k1999")).map(Token::text).containsExactly("k7", "k1999");
            }
        }
        for (Parser parser : all.get(0).both()) {
            assertThat(parser.tokenize("K9999 k10000")).map(Token::kind).containsExactly("\"k9999\"", "NAME");
        }
    }

    private static void assertTooMuchWork(Lexers lexers, String text) {
        for (Parser parser : lexers.both()) {
            assertThatThrownBy(() -> parser.withLimits(LITTLE_WORK).tokenize(text))
                    .isInstanceOf(ParseException.class)
                    .hasMessageContaining("maxWork");
        }
    }

    private static String comments(int depth) {
        return "/* ".repeat(depth) + "a/b" + " */".repeat(depth);
    }

    private static String many(int count, IntFunction<String> item, String separator) {
        return IntStream.range(0, count).mapToObj(item).collect(joining(separator));
    }

    private static <T> T onSmallStack(Callable<T> job) throws Exception {
        FutureTask<T> task = new FutureTask<>(job);
        new Thread(null, task, "small stack", 256 * 1024).start();
        return task.get();
    }
}
