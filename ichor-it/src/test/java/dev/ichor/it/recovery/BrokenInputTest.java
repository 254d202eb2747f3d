package dev.ichor.it.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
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
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * How well {@code recover} repairs real text with seeded breaks. It prints the times, and asserts nothing of them. The
 * system property {@code ichor.json} names a folder of other JSON files, and {@code ichor.seed} another seed.
 */
class BrokenInputTest {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final int SEED = Integer.getInteger("ichor.seed", 1);
    private static final int BREAKS = 2_000;
    private static final int FILES_WITH_FIVE = 400;

    static List<Arguments> samples() throws IOException {
        List<String> sql = read(RESOURCES, "library.sql");
        List<String> json =
                read(Path.of(System.getProperty("ichor.json", RESOURCES + "/dev/ichor/it/recovery")), ".json");
        return List.of(
                arguments(java(), read(RESOURCES.resolve("programs"), ".java")),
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
        checkRates(language, texts, BREAKS, FILES_WITH_FIVE);
    }

    @Tag("slow")
    @Test
    void repairsTheSourcesOfTheJdk() throws IOException {
        Path sources = Path.of(System.getProperty("ichor.jdk25", "none"), "lib/src.zip");
        assumeTrue(Files.exists(sources), "needs JDK 25 with its sources");
        try (FileSystem zip = FileSystems.newFileSystem(sources)) {
            checkRates(java(), read(zip.getPath("/"), ".java"), BREAKS, FILES_WITH_FIVE);
        }
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0}")
    @MethodSource("samples")
    void aMegabyteOfRandomTokensEnds(Language language, List<String> texts) {
        String soup = new Breaker(language.parser, texts.get(0), new Random(SEED)).randomTokens(1 << 20);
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
        assertThat(five).as("five errors for five breaks, in percent").isGreaterThanOrEqualTo(80);
    }

    /** The percentage of broken texts that give this many errors. */
    private static double rate(
            Language language, List<String> texts, int count, Function<Breaker, String> damage, int errors) {
        Random random = new Random(SEED);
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

    /** The files under a folder in a seeded order, and no more of them than there are breaks. */
    private static List<String> read(Path folder, String ending) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = new ArrayList<>(all.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList());
        }
        Collections.shuffle(files, new Random(SEED));
        List<String> texts = new ArrayList<>();
        for (Path file : files.subList(0, Math.min(files.size(), BREAKS))) {
            texts.add(Files.readString(file));
        }
        return texts;
    }
}
