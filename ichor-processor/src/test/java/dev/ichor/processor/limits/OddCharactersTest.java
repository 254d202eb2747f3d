package dev.ichor.processor.limits;

import static dev.ichor.runtime.ParseError.Kind.SYNTAX;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Outcomes;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Tree;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Characters that cannot be encoded, or that would steer a terminal. */
@Tag("slow")
@ExtendWith(SmallJvm.class)
class OddCharactersTest {
    private static final Map<String, String> ESCAPES = Map.of(
            "\uD800", "\\ud800", "\uDC00", "\\udc00", "\0", "\\u0000", "\u001B", "\\u001b", "\u009B", "\\u009b",
            "\u202E", "\\u202e");

    @Test
    void eachIsPartOfATokenOrAPlacedErrorThatIsSafeToShow() {
        for (Subject subject : Subject.all(Subject.JSON)) {
            ESCAPES.forEach((odd, escape) -> {
                String string = '"' + odd + '"';
                assertThat(subject.parser().parse(string).tokens())
                        .singleElement()
                        .hasToString(string);
                // Alone, at the very end, and inside a token that is not expected.
                for (String text : new String[] {"[1," + odd + "2]", "[1," + odd, "[1 " + string + "]"}) {
                    ParseError error = subject.refusal(escape, text);
                    assertThat(error.kind()).isEqualTo(SYNTAX);
                    assertThat(error.span().column()).isEqualTo(4);
                    assertThat(error.toString()).contains(escape).doesNotContain(odd);
                    Tree tree = subject.parser().recover(text);
                    assertThat(tree.errors().toString()).contains(escape).doesNotContain(odd);
                    assertThat(Outcomes.spelled(tree.tokens())).isEqualTo(text);
                }
            });
        }
    }
}
