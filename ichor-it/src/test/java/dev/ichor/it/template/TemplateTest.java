package dev.ichor.it.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.it.Twins;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
    private static final String NESTED = "\"a ${f(\"b ${c}\")}\"";

    private final TemplateParser parser = new TemplateParser();
    private final Twins twins = Twins.of(Template.class, parser);
    private final Renderer renderer = new Renderer(Map.of("x", "ex"));

    @Test
    void stringsAndExpressionsNest() {
        assertThat(twins.outcome(NESTED))
                .isEqualTo(
                        "(expr#template parts:[(part TEXT:\"a \") (part expr:(expr#call NAME:\"f\" expr:(expr#template"
                                + " parts:[(part TEXT:\"b \") (part expr:(expr#variable NAME:\"c\"))])))])");
    }

    @Test
    void rendersThroughOrdinaryActions() {
        assertThat(parser.run("\"<${ upper(\"${x}}\" + x) }>\" + \"\" + \"$\"", renderer))
                .isEqualTo("<EX}EX>$");
        assertThatThrownBy(() -> parser.run("\"a ${\"b ${y}\"}\"", renderer))
                .hasMessageStartingWith("input:1:11: no variable is called y");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            "a ${b + }"        => 1:10: unexpected "}", expected "\\"" or NAME
            x + "${"${f(b}"}"  => 1:14: unexpected "}", expected "(", ")" or "+"
            "${b c}"           => 1:6: unexpected "c", expected "(", "+" or "}"
            x + "${b} c        => 1:12: unexpected end of input, expected "${", "\\"" or TEXT
            """)
    void anErrorInsideAStringHasItsOwnPlace(String text, String error) {
        assertThat(twins.outcome(text)).isEqualTo("input:" + error);
        assertThat(parser.recover(text).errors()).hasSize(1);
    }
}
