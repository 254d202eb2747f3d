package dev.ichor.processor.peg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import org.junit.jupiter.api.Test;

class LayoutErrorsTest {
    private static final Parser PARSER = new TestGrammar("""
            NAME  := [a-z]+
            items := (@samecol item)+
            item  := NAME (':' @indent(items))?
            """, Engine.PEG).interpret();

    private static String message(String text) {
        return catchThrowableOfType(ParseException.class, () -> PARSER.parse(text))
                .error()
                .message();
    }

    @Test
    void anErrorNamesTheColumnsThatWouldDo() {
        assertThat(message("a:\n    b\n  c"))
                .endsWith("end of input; wrong indentation: it is at column 3, but column 1 or 5 is needed");
        assertThat(message("a:\n  b:\n  c"))
                .isEqualTo("unexpected \"c\"; wrong indentation: it is at column 3, but column 4 or more is needed");
        assertThat(message("a:"))
                .isEqualTo("unexpected end of input, expected a line with its indentation at column 2 or more");
    }

    @Test
    void aTokenThatFitsNoColumnIsNotBlamedOnItsOwn() {
        assertThat(message("a\n  ?")).doesNotContain("indentation");
    }

    @Test
    void theEndOfAnUnfinishedTextHasAColumn() {
        assertThat(PARSER.expectedAt("a:\n  ", 5)).containsExactly("NAME");
        assertThat(PARSER.expectedAt("a:\n", 3)).isEmpty();
        assertThat(PARSER.expectedAt("a:\n  b\n  ", 9)).containsExactly("\":\"", "NAME", "end of input");
        assertThat(PARSER.expectedAt("a:\n  b\n ", 8)).containsExactly("\":\"", "end of input");
    }
}
