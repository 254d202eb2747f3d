package dev.ichor.processor.emit.lexer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.recovery.Soundness;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random lexers with state. {@code -Dichor.lexers} runs more of them, and {@code -Dichor.seed} others. */
class ModalLexerPropertyTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.lexers", 40);
    private static final int INPUTS = 200;

    private final Random random = new Random(Long.getLong("ichor.seed", 14));

    @Test
    void generatedAndInterpretedLexersAgreeWithTheNaiveOne(@TempDir Path folder) throws Exception {
        List<RandomModes> written =
                Stream.generate(() -> RandomModes.of(random)).limit(GRAMMARS).toList();
        List<Lexers> all = Lexers.of(written.stream().map(RandomModes::text).toList(), folder);
        Map<String, Integer> inputsWith = new HashMap<>();
        for (int i = 0; i < GRAMMARS; i++) {
            for (int n = 0; n < INPUTS; n++) {
                String input = RandomModes.input(random);
                List<String> expected =
                        new NaiveModalLexer(written.get(i), all.get(i).grammar(), input).tokens();
                for (Parser lexer : all.get(i).both()) {
                    assertThat(LexerPropertyTest.tokens(lexer, input))
                            .as("on %s:%n%s", shown(input), written.get(i).text())
                            .isEqualTo(expected);
                }
                expected.stream()
                        .map(token -> token.substring(0, token.lastIndexOf(' ')))
                        .distinct()
                        .forEach(kind -> inputsWith.merge(kind, 1, Integer::sum));
            }
        }
        for (String kind : List.of("error", "NL", "trivia NL", "DEDENT", "KEY", "T0", "T1", "T2")) {
            assertThat(inputsWith.get(kind)).as(kind).isGreaterThan(GRAMMARS);
        }
    }

    @Test
    void allEnginesAgreeAndRecover() {
        for (int i = 0; i < GRAMMARS / 2; i++) {
            String grammar = RandomModes.of(random).text();
            List<Parser> parsers = TestGrammar.ENGINES.stream()
                    .map(engine -> new TestGrammar(grammar, engine).interpret())
                    .toList();
            for (int n = 0; n < INPUTS / 10; n++) {
                String input = RandomModes.input(random);
                int offset = random.nextInt(input.length() + 1);
                assertThat(parsers).as("on %s:%n%s", shown(input), grammar).allSatisfy(parser -> {
                    assertThat(Outcomes.of(parser, input)).isEqualTo(Outcomes.of(parsers.get(0), input));
                    assertThat(parser.expectedAt(input, offset))
                            .isEqualTo(parsers.get(0).expectedAt(input, offset));
                    Soundness.recover(parser, input);
                });
            }
        }
    }

    private static String shown(String input) {
        return '"' + input.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + '"';
    }
}
