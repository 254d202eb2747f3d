package dev.ichor.it.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ichor.it.java.JavaParser;
import dev.ichor.it.json.JsonGlrParser;
import dev.ichor.it.json.JsonLrParser;
import dev.ichor.it.json.JsonPegParser;
import dev.ichor.it.sql.SqlGlrParser;
import dev.ichor.it.sql.SqlParser;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** How well {@code recover} repairs real text with seeded breaks. It prints the times, and asserts nothing of them. */
class BrokenInputTest {
    static List<Arguments> samples() throws IOException {
        List<String> sql = Corpus.sql();
        List<String> json = Corpus.json();
        return List.of(
                arguments(java(), Corpus.programs()),
                arguments(new Language(new SqlParser(), "sql/sql.aether"), sql),
                arguments(new Language(new SqlGlrParser(), "sql/sql.aether"), sql),
                arguments(new Language(new JsonPegParser(), "json/json.aether"), json),
                arguments(new Language(new JsonLrParser(), "json/json.aether"), json),
                arguments(new Language(new JsonGlrParser(), "json/json.aether"), json));
    }

    private static Language java() throws IOException {
        return new Language(new JavaParser(), "java/java.aether");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("samples")
    void repairsAFewBreaks(Language language, List<String> texts) {
        checkRates(language, texts, 40, 10);
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0}")
    @MethodSource("samples")
    void repairsManyBreaks(Language language, List<String> texts) {
        // Only JSON has enough text here to repay many rounds of five breaks.
        checkRates(language, texts, Corpus.SAMPLES, Corpus.SAMPLES / (isJson(language) ? 5 : 15));
    }

    @Tag("slow")
    @Test
    void repairsTheSourcesOfTheJdk() throws IOException {
        checkRates(java(), Corpus.jdk(), Corpus.SAMPLES, Corpus.SAMPLES / 5);
    }

    @Tag("slow")
    @Test
    void lostBracesInOneLongLineStayWithinTheLimits() throws IOException {
        String method = "void m() { " + "int x = f(1, 2) + y; ".repeat(10);
        Tree tree = java().parser.recover("class A { " + method.repeat(10_000) + "}");
        assertThat(tree.errors()).hasSizeBetween(9_900, 10_000);
    }

    @Tag("slow")
    @Test
    void tenThousandLostBracesStayWithinTheLimits() throws IOException {
        String method = """
                int method(int a, int b) {
                    if (a > b) {
                        total += compute(a, b) * 2;
                    for (int i = 0; i < b; i++) { total += values[i] + a; }
                    return total + other(a, "some text here", b);
                }
            """;
        assertThat(java().parser
                        .recover("class A {\n" + method.repeat(10_000) + "}\n")
                        .errors())
                .hasSize(10_000);
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0}")
    @MethodSource("samples")
    void aMegabyteOfRandomTokensEnds(Language language, List<String> texts) {
        String soup = new Breaker(language.parser, texts.get(0), new Random(Corpus.SEED)).randomTokens(1 << 20);
        long start = millis();
        try {
            Tree tree = language.parser.recover(soup);
            System.out.println(language + ": " + tree.errors().size() + " errors in " + (millis() - start) + " ms");
            language.check(tree, soup);
        } catch (ParseException e) {
            System.out.println(language + ": a limit after " + (millis() - start) + " ms");
            assertThat(e.error().kind()).isEqualTo(ParseError.Kind.LIMIT);
        }
    }

    @Tag("slow")
    @Test
    void thousandsOfErrorsStayWithinTheLimits() throws IOException {
        Tree tree = java().parser.recover("class A { void f() {\n" + "x = g(1, 2)\n".repeat(3_000) + "} }");
        assertThat(tree.errors())
                .hasSize(3_000)
                .allMatch(error -> error.message().endsWith("(missing \";\")"));
    }

    private static void checkRates(Language language, List<String> texts, int singles, int fives) {
        List<String> longTexts = texts.stream()
                .filter(text -> language.parser.tokenize(text).size() >= Breaker.LONG_ENOUGH)
                .toList();
        double one = rate(language, texts, singles, Breaker::breakOnce, 1);
        double five = rate(language, longTexts, fives, Breaker::breakFarApart, Breaker.FAR_BREAKS);
        assertThat(one).as("one error for one break, in percent").isGreaterThanOrEqualTo(90);
        assertThat(five)
                .as("five errors for five breaks, in percent")
                .isGreaterThanOrEqualTo(fives > 10 && isJson(language) ? 95 : 80);
    }

    private static boolean isJson(Language language) {
        return language.toString().startsWith("Json");
    }

    /** The percentage of broken texts that give this many errors. */
    private static double rate(
            Language language, List<String> texts, int count, Function<Breaker, String> damage, int errors) {
        Random random = new Random(Corpus.SEED);
        long[] times = new long[count];
        int exact = 0;
        for (int i = 0; i < count; i++) {
            String broken = damage.apply(new Breaker(language.parser, texts.get(i % texts.size()), random));
            long start = millis();
            Tree tree = language.parser.recover(broken);
            times[i] = millis() - start;
            language.check(tree, broken);
            exact += tree.errors().size() == errors ? 1 : 0;
        }
        Arrays.sort(times);
        double rate = 100.0 * exact / count;
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f%% of %d texts give %d; median %d ms, 99%% within %d ms, slowest %d ms%n",
                language,
                rate,
                count,
                errors,
                times[count / 2],
                times[count * 99 / 100],
                times[count - 1]);
        return rate;
    }

    /** The processor time of this thread. */
    private static long millis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
    }
}
