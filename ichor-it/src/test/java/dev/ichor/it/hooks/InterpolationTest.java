package dev.ichor.it.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.it.Twins;
import dev.ichor.runtime.ActionException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterpolationTest {
    private static final String NESTED = "\"a ${f(\"b ${c}\")}\"";

    private final InterpolationParser parser = new InterpolationParser();
    private final Twins twins = Twins.of(Interpolation.class, parser);
    private final InterpolationActions actions = new InterpolationActions() {
        @Override
        public String template(List<String> parts) {
            return String.join("", parts);
        }

        @Override
        public String concat(String left, String right) {
            return left + right;
        }

        @Override
        public String call(String name, String expr) {
            return name + "(" + expr + ")";
        }

        @Override
        public String variable(String name) {
            if (!name.equals("x")) {
                throw new ActionException("no variable is called " + name);
            }
            return "ex";
        }
    };

    @Test
    void aStringIsOneTokenWhoseValueIsANode() {
        assertThat(parser.tokenize(NESTED)).hasSize(1);
        assertThat(twins.outcome(NESTED))
                .isEqualTo("(expr STRING:(template parts:[\"a \" (expr#call NAME:\"f\" expr:(expr STRING:(template"
                        + " parts:[\"b \" (expr#variable NAME:\"c\")])))]))");
    }

    @Test
    void theNodesInsideHaveTrueSpans() {
        assertThat(parser.parse("\n " + NESTED).nodes())
                .map(node -> node.span().line() + ":" + node.span().column() + " " + node.text())
                .containsExactly(
                        "2:2 " + NESTED,
                        "2:2 " + NESTED,
                        "2:7 f(\"b ${c}\")",
                        "2:9 \"b ${c}\"",
                        "2:9 \"b ${c}\"",
                        "2:14 c");
    }

    @Test
    void rendersThroughOrdinaryActions() {
        assertThat(parser.run("\"<${ upper(\"${x}}\" + x) }>\" + \"\" + \"$\"", actions))
                .isEqualTo("<upper(ex}ex)>$");
        assertThatThrownBy(() -> parser.run("\"a ${\"b ${y}\"}\"", actions))
                .hasMessageStartingWith("input:1:11: no variable is called y");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            "a ${b + }"        => 1:10: unexpected "}", expected NAME or STRING in the STRING that starts at 1:1
            x + "${"${f(b}"}"  => 1:14: unexpected "}", expected "(", ")" or "+" in the STRING that starts at 1:8
            "${b c}"           => 1:6: unexpected "c", expected "(" or "+" in the STRING that starts at 1:1
            "${""              => 1:6: unexpected end of input, expected "+" in the STRING that starts at 1:1
            "${b}              => 1:1: unexpected "\\"", expected NAME or STRING
            x + "${b} c        => 1:5: unexpected "\\"", expected NAME or STRING
            """)
    void anErrorInsideAStringHasItsOwnPlace(String text, String error) {
        assertThat(twins.outcome(text)).isEqualTo("input:" + error);
    }
}
