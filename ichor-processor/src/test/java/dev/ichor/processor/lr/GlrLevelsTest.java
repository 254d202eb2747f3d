package dev.ichor.processor.lr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Levels mean the same in a table that forks as on {@code lr}. An operand with two readings makes the table fork. */
class GlrLevelsTest {
    /** Each operator as an alternative, and as text with a dot for each operand. */
    private static final List<List<String>> OPERATORS = List.of(
            List.of("e '+' e", ".+."),
            List.of("e op:('*' | '/') e", "./."),
            List.of("e '~'? '<' e", ".<."),
            List.of("e op:'=' '='* e", ".==."),
            List.of("e '?' e ':' e", ".?.:."),
            List.of("'-' e", "-."),
            List.of("e '!'", ".!"),
            List.of("e '[' e? ']'", ".[.]"),
            List.of("e e", ".."));

    private static final List<String> ASSOCIATIVITIES = List.of("left", "right", "nonassoc");

    @Test
    void operatorsNestAsOnLr() {
        Random random = new Random(1);
        int parsed = 0;
        for (int round = 0; round < 60; round++) {
            List<String> levels =
                    random.ints(4, 0, 3).mapToObj(ASSOCIATIVITIES::get).toList();
            StringBuilder grammar = new StringBuilder("e := atom");
            for (List<String> operator : OPERATORS) {
                int level = random.nextInt(levels.size());
                grammar.append("\n | %s @%s(%d)".formatted(operator.get(0), levels.get(level), level + 1));
            }
            grammar.append("\none := 'x'\nother := 'x'\natom := one");
            Parser lr = load(Engine.LR, grammar.toString());
            Parser glr = load(Engine.GLR, grammar + " | other");
            for (int i = 0; i < 30; i++) {
                String input = expression(random, 1 + random.nextInt(3));
                String expected = outcome(lr, input);
                assertThat(outcome(glr, input)).as("%s of%n%s", input, grammar).isEqualTo(expected);
                parsed += expected.startsWith("(") ? 1 : 0;
            }
        }
        assertThat(parsed).isBetween(900, 1_700);
    }

    private static String expression(Random random, int depth) {
        if (depth == 0) {
            return "x";
        }
        StringBuilder text = new StringBuilder();
        for (char part : OPERATORS.get(random.nextInt(OPERATORS.size())).get(1).toCharArray()) {
            text.append(part == '.' ? expression(random, depth - 1) : String.valueOf(part));
        }
        return text.toString();
    }

    private static Parser load(Engine engine, String grammar) {
        return Interpreter.builder().engine(engine).load(Source.of("levels.aether", grammar));
    }

    private static String outcome(Parser parser, String input) {
        try {
            return parser.parse(input).toString();
        } catch (ParseException e) {
            return e.getMessage();
        }
    }
}
