package dev.ichor.it.calculator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.runtime.ParseException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalculatorTest {
    @ParameterizedTest
    @CsvSource({"1 + 2 * 3, 7", "(1 + 2) * 3, 9", "10 - 2 - 3, 5", "2 ^ 3 ^ 2, 512", "-2 ^ 2, -4", "1.5 / -0.5, -3"})
    void evaluates(String expression, double value) {
        assertThat(Calculator.evaluate(expression)).isEqualTo(value);
    }

    @Test
    void placesADivisionByZeroAtItsNode() {
        assertThatThrownBy(() -> Calculator.evaluate("1 + 2 / (3 - 3)"))
                .isInstanceOf(ParseException.class)
                .hasMessageStartingWith("input:1:5: division by zero");
    }
}
