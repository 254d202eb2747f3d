package dev.ichor.it.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.it.Twins;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Source;
import org.junit.jupiter.api.Test;

class HooksInModesTest {
    private final Twins twins = new Twins(new WordedParser(), Interpreter.load(Source.of("worded", Worded.TEXT)));

    @Test
    void theKindThatARefinerGivesMovesTheLexer() {
        assertThat(twins.outcome("a raw b 1; c"))
                .isEqualTo("(all WORD:[\"a\" \"c\"] RAW:[\"raw\"] REST:[\" b 1;\"] SUM:[])");
    }

    @Test
    void theDependencyOfATokenHookStartsInMain() {
        assertThat(twins.outcome("=1 + 2 a")).isEqualTo("(all SUM:[\"=1 + 2\"] WORD:[\"a\"] RAW:[] REST:[])");
        assertThat(twins.outcome("1 + 2")).startsWith("input:1:1: unexpected \"1\"");
    }
}
