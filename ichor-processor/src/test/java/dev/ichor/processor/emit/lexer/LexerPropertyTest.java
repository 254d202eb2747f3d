package dev.ichor.processor.emit.lexer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LexerPropertyTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.lexers", 60);
    private static final int INPUTS = 100;

    @Test
    void generatedAndInterpretedLexersAgreeWithTheNaiveOne(@TempDir Path folder) throws Exception {
        RandomTokens random = new RandomTokens(new Random(Long.getLong("ichor.seed", 1)));
        List<String> texts = Stream.generate(random::grammar).limit(GRAMMARS).toList();
        List<Lexers> all = Lexers.of(texts, folder);
        int withRandomToken = 0;
        for (int i = 0; i < GRAMMARS; i++) {
            for (int n = 0; n < INPUTS; n++) {
                String input = random.input();
                List<String> expected = new NaiveLexer(all.get(i).grammar(), input).tokens();
                assertThat(tokens(all.get(i).generated(), input))
                        .as("generated, on %s:%n%s", input, texts.get(i))
                        .isEqualTo(expected);
                assertThat(tokens(all.get(i).interpreted(), input))
                        .as("interpreted, on %s:%n%s", input, texts.get(i))
                        .isEqualTo(expected);
                withRandomToken += expected.stream().anyMatch(token -> token.startsWith("T")) ? 1 : 0;
            }
        }
        assertThat(withRandomToken).isGreaterThan(GRAMMARS * INPUTS / 3);
    }

    static List<String> tokens(Parser parser, String input) {
        Tokens tokens;
        try {
            tokens = parser.tokenize(input);
        } catch (ParseException e) {
            return List.of("error " + e.error().span().start());
        }
        List<String> shown = new ArrayList<>();
        for (Token token : tokens) {
            token.leadingTrivia().forEach(trivia -> shown.add("trivia " + shown(trivia)));
            shown.add(shown(token));
        }
        tokens.trailingTrivia().forEach(trivia -> shown.add("trivia " + shown(trivia)));
        return shown;
    }

    private static String shown(Token token) {
        return token.kind() + " " + token.span().end();
    }
}
