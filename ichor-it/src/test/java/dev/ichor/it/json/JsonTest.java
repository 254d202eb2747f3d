package dev.ichor.it.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the JSON parser to Jackson's values, and to Nicolas Seriot's JSONTestSuite. */
class JsonTest {
    private static final ObjectMapper JACKSON = new ObjectMapper();

    enum On {
        PEG,
        LR,
        GLR;

        Object parse(String text) {
            return switch (this) {
                case PEG -> Json.parsePeg(text);
                case LR -> Json.parseLr(text);
                case GLR -> Json.parseGlr(text);
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void givesJacksonsValues(On engine) throws IOException {
        String text = """
        {"a": [1, -2.5e3, true, false, null, {}, []], "b\\n": "\\u00e9\\ud83d\\ude00 \\"\\\\\\/\\b\\f\\r\\t", "c": 1, "c": null}
        """;
        assertThat(engine.parse(text)).isEqualTo(withDoubles(JACKSON.readValue(text, Object.class)));
    }

    @ParameterizedTest
    @EnumSource
    void placesAnError(On engine) {
        assertThatThrownBy(() -> engine.parse("[1,\n 2 3]"))
                .isInstanceOf(ParseException.class)
                .hasMessageStartingWith("input:2:4: unexpected \"3\", expected \",\" or \"]\"");
    }

    @ParameterizedTest
    @EnumSource
    void acceptsWhatTheSuiteDemands(On engine) throws IOException {
        List<Path> files = suite("y_");
        assertThat(files).hasSize(95);
        for (Path file : files) {
            assertThat(withDoubles(engine.parse(Source.read(file).text())))
                    .as("%s", file.getFileName())
                    .isEqualTo(withDoubles(JACKSON.readValue(file.toFile(), Object.class)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void refusesWhatTheSuiteForbids(On engine) throws IOException {
        List<Path> files = suite("n_");
        assertThat(files).hasSize(188);
        for (Path file : files) {
            assertRefusal(
                    file, catchThrowable(() -> engine.parse(Source.read(file).text())));
        }
    }

    @ParameterizedTest
    @EnumSource
    void answersWhatTheSuiteLeavesOpen(On engine) throws IOException {
        List<Path> files = suite("i_");
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            Throwable thrown =
                    catchThrowable(() -> engine.parse(Source.read(file).text()));
            if (thrown != null) {
                assertRefusal(file, thrown);
            }
        }
    }

    private static void assertRefusal(Path file, Throwable thrown) {
        if (thrown instanceof IOException) {
            assertThat(thrown).hasMessageContaining("not UTF-8");
        } else {
            assertThat(thrown).as("%s", file.getFileName()).isInstanceOf(ParseException.class);
            assertThat(thrown.getMessage()).containsPattern("^input:\\d+:\\d+: ");
        }
    }

    private static List<Path> suite(String prefix) throws IOException {
        String suites = System.getProperty("ichor.suites", "");
        assumeTrue(!suites.isEmpty(), "the system property ichor.suites is not set");
        try (Stream<Path> files = Files.list(Path.of(suites, "json", "test_parsing"))) {
            return files.filter(file -> file.getFileName().toString().startsWith(prefix))
                    .sorted()
                    .toList();
        }
    }

    /** Jackson reads a whole number as an integer, and so {@code -0} as 0. */
    private static Object withDoubles(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((name, each) -> copy.put(name, withDoubles(each)));
            return copy;
        } else if (value instanceof List<?> list) {
            return list.stream().map(JsonTest::withDoubles).toList();
        }
        return value instanceof Number number ? (Object) (number.doubleValue() + 0.0) : value;
    }
}
