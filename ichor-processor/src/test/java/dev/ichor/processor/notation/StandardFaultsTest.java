package dev.ichor.processor.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ichor.processor.GrammarException;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardFaultsTest {
    @ParameterizedTest
    @CsvSource({"g.abnf, a ::=", "g.bnf, <a> :=", "g.bnf, a =", "g.ebnf, <a> ::=", "g.peg, [1] A ="})
    void aRuleInAnotherNotationIsCalledThat(String file, String head) {
        assertThat(report(file, head + " \"x\"")).contains(":1:1: ", '"' + head + '"', "set the notation");
    }

    @Test
    void aFloodOfOneFaultIsCutShortAndHidesNoOther() {
        String report = report("g.abnf", "a = \"x\" ".repeat(20_000) + "b = c");
        assertThat(report.lines().filter(line -> line.contains("[duplicate-name]")))
                .hasSize(201);
        assertThat(report).containsOnlyOnce("not listed").contains("[undefined-name]");
    }

    private static String report(String file, String text) {
        return catchThrowableOfType(GrammarException.class, () -> Interpreter.load(Source.of(file, text)))
                .getMessage();
    }
}
