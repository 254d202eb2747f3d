package dev.ichor.processor.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.GrammarException;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Compares {@code ll} with a naive search where most inputs have many parses. Each grammar also runs behind an alternative
 * that wastes so many steps that the engine turns to its tables. It takes the properties of {@link DifferentialTest}.
 */
class OrderedSearchTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.grammars", 60);
    private static final int RULES = 3;
    private static final List<String> TOKENS = List.of("a", "b", "+", "*");

    private static final String WASTEFUL = """
            start := (any any any | any any | any) any* none{9} any any any '!' | r0 #whole
            any := 'a' | 'b' | '+' | '*'
            none := () #one | () #two | () #three
            """;

    @Test
    void theFirstParseWins() {
        int parsed = 0;
        for (int seed = Tally.FIRST_SEED; seed < Tally.FIRST_SEED + GRAMMARS; seed++) {
            parsed += compare(new Dice(seed));
        }
        assertThat(parsed).as("inputs that parsed").isGreaterThan(3 * GRAMMARS);
    }

    private static int compare(Dice dice) {
        String text =
                IntStream.range(0, RULES).mapToObj(rule -> rule(dice, rule)).collect(Collectors.joining());
        Parser plain;
        try {
            plain = new TestGrammar(text, Engine.LL).interpret();
        } catch (GrammarException refused) {
            return 0;
        }
        Parser careful = new TestGrammar(WASTEFUL + text, Engine.LL).interpret();
        WrittenGrammar written = new WrittenGrammar(text);
        ReferenceLexer lexer = new ReferenceLexer(written);
        RandomInputs inputs = new RandomInputs(written, dice);
        int parsed = 0;
        for (int i = 0; i < 16; i++) {
            String input = inputs.next();
            Optional<String> expected =
                    input.length() > 30 ? Optional.empty() : new ReferenceSearch(written, lexer, input).outcome();
            String outcome = Outcomes.of(plain, input);
            assertThat(outcome).as("%s on %s", text, input).isEqualTo(expected.orElse(outcome));
            assertThat(careful.matches(input)).as("%s on %s", text, input).isEqualTo(outcome.startsWith("("));
            if (outcome.startsWith("(")) {
                assertThat(Outcomes.of(careful, input))
                        .as("%s on %s", text, input)
                        .isEqualTo("(start#whole r0:" + outcome + ")");
                parsed++;
            }
        }
        return parsed;
    }

    private static String rule(Dice dice, int rule) {
        String self = "r" + rule;
        List<String> alternatives = new ArrayList<>(List.of(token(dice)));
        for (int i = dice.upTo(2); i >= 0; i--) {
            String start = rule + 1 < RULES && dice.percent(50) ? "r" + (rule + 1) : token(dice);
            alternatives.add(dice.upTo(alternatives.size()), start + item(dice, rule) + item(dice, rule));
        }
        if (rule + 1 == RULES && dice.percent(25)) {
            alternatives.add(dice.upTo(alternatives.size()), "()");
        }
        for (int level = dice.percent(50) ? 1 + dice.upTo(2) : 0; level > 0; level--) {
            String operator = switch (dice.upTo(3)) {
                case 0 -> token(dice) + " " + self + " @prec(";
                case 1 -> self + " " + token(dice) + " @prec(";
                default -> self + " " + token(dice) + " " + self + dice.pick(" @left(", " @right(", " @nonassoc(");
            };
            alternatives.add(dice.upTo(alternatives.size()), operator + level + ")");
        }
        return IntStream.range(0, alternatives.size())
                .mapToObj(i -> alternatives.get(i) + " #l" + rule + i)
                .collect(Collectors.joining(" | ", self + " := ", "\n"));
    }

    /** A call of the rule itself is optional, as at the end of an alternative it would need a level. */
    private static String item(Dice dice, int rule) {
        int callee = dice.upTo(RULES - 1);
        return " "
                + switch (dice.upTo(5)) {
                    case 0 -> token(dice) + dice.pick("", "?", "*", "+");
                    case 1 ->
                        "t:(" + token(dice) + " | " + token(dice) + " " + token(dice) + ")"
                                + dice.pick("", "?", "{0,2}");
                    case 2 -> "(" + token(dice) + " r" + callee + ")" + dice.pick("?", "*");
                    case 3, 4 -> "r" + callee + (callee <= rule ? "?" : dice.pick("", "?"));
                    default -> "";
                };
    }

    private static String token(Dice dice) {
        return "'" + dice.pick(TOKENS) + "'";
    }
}
