package dev.ichor.processor.java;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingTest {
    private static final String QUOTES = "\"\"\"";

    private static Optional<Spelling> of(String literal, String value) {
        return Spelling.of(literal, 0, literal.length(), value);
    }

    @Test
    void tracesEveryKindOfEscape() {
        String literal = "\"a\\n\\\\u\\101\\" + "uu0042\\0z\"";
        Spelling spelling = of(literal, "a\n\\uAB\0z").orElseThrow();

        assertThat(spelling.origin(1)).isEqualTo(2);
        assertThat(spelling.origin(4)).isEqualTo(literal.indexOf("\\101"));
        assertThat(spelling.origin(7)).isEqualTo(literal.indexOf('z'));
        assertThat(spelling.origin(8)).isEqualTo(literal.length() - 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void tracesATextBlock(String lineEnd) {
        String literal =
                String.join(lineEnd, QUOTES + " ", "    a  ", "", "     b\\", "    c\\s\\\\s", "    " + QUOTES);
        String value = "a\n\n bc \\s\n";
        Spelling spelling = of(literal, value).orElseThrow();

        for (char letter : "abc".toCharArray()) {
            assertThat(spelling.origin(value.indexOf(letter))).isEqualTo(literal.indexOf(letter));
        }
        assertThat(spelling.escapedSpaces()).containsExactly(value.indexOf('c') + 1);
    }

    @Test
    void givesUpOnLiteralsThatTheCompilerJoined() {
        assertThat(of("\"a\" + \"b\"", "ab")).isEmpty();
        assertThat(of(QUOTES + "\na" + QUOTES + "+\"\"", "a")).isEmpty();
    }
}
