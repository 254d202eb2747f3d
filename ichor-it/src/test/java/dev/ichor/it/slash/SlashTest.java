package dev.ichor.it.slash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.it.Twins;
import dev.ichor.processor.Interpreter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SlashTest {
    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void aSlashAfterAnOperandDivides(Engine engine) {
        Twins twins = new Twins(
                new SlashParser(), Interpreter.builder().engine(engine).load(Twins.grammar(Slash.class)));

        assertThat(twins.outcome("a /b/ c"))
                .isEqualTo("(expr#divide left:(expr#divide left:(expr NAME:\"a\") right:(expr NAME:\"b\"))"
                        + " right:(expr NAME:\"c\"))");
        assertThat(twins.outcome("a + /(b\\/)+ c*/"))
                .isEqualTo("(expr#add left:(expr NAME:\"a\")" + " right:(expr#regex REGEX:\"/(b\\\\/)+ c*/\"))");
        assertThat(twins.outcome("(a) / /b/ / c"))
                .containsOnlyOnce("#regex")
                .startsWith("(expr#divide left:(expr#divide");
        assertThat(twins.outcome("a + /b"))
                .startsWith("input:1:5: unexpected \"/\"")
                .endsWith("REGEX is never closed");
    }
}
