package dev.ichor.processor.peg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Precedence climbing gives the trees and errors of a table whose conflicts are settled as yacc does. */
class LevelsTest {
    /** Each operator, with {@code e} for an operand. */
    private static final List<String> OPERATORS =
            List.of("e + e", "e * e", "e < e", "e ? e : e", "- e", "# x . e", "e !", "e [ e ]");

    private static final List<String> ASSOCIATIVITIES = List.of("left", "right", "nonassoc");

    @Test
    void operatorsNestAsOnLr() {
        Random random = new Random(1);
        int parsed = 0;
        for (int round = 0; round < 100; round++) {
            List<String> levels =
                    random.ints(4, 0, 3).mapToObj(ASSOCIATIVITIES::get).toList();
            StringBuilder grammar = new StringBuilder("e := 'x'");
            for (String operator : OPERATORS) {
                int level = random.nextInt(levels.size());
                grammar.append("\n | %s @%s(%d)"
                        .formatted(operator.replaceAll("[^e ]", "'$0'"), levels.get(level), level + 1));
            }
            Parser lr = new TestGrammar(grammar.toString(), Engine.LR).interpret();
            Parser peg = new TestGrammar(grammar.toString(), Engine.PEG).interpret();
            for (int i = 0; i < 40; i++) {
                String input = expression(random, 1 + random.nextInt(3));
                String expected = Outcomes.of(lr, input);
                assertThat(Outcomes.of(peg, input))
                        .as("%s of%n%s", input, grammar)
                        .isEqualTo(expected);
                parsed += expected.startsWith("(") ? 1 : 0;
            }
        }
        assertThat(parsed).isBetween(2_000, 3_800);
    }

    private static String expression(Random random, int depth) {
        if (depth == 0) {
            return "x";
        }
        StringBuilder text = new StringBuilder();
        for (char part : OPERATORS.get(random.nextInt(OPERATORS.size())).toCharArray()) {
            text.append(part == 'e' ? expression(random, depth - 1) : String.valueOf(part));
        }
        return text.toString();
    }
}
