package dev.ichor.processor.lr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the work of {@code glr} grows, counted in the steps of {@code maxWork}. */
class GlrWorkTest {
    /** Two rules with one body, so that every item forks. */
    private static final String ITEM = "\nitem := one | other\none := 'x'\nother := 'x'";

    /** After each comma, one branch ends the whole list, and dies at the next item. */
    private static final String ARRAY = """
            @noskip
            array  := '[' values? blanks ']'
            values := blanks DIGIT blanks ',' values | blanks DIGIT blanks ','?
            blanks := ' '*
            """;

    private static Parser glr(String grammar) {
        return new TestGrammar(grammar, Engine.GLR).interpret();
    }

    private static Parser within(long steps, Parser parser) {
        return parser.withLimits(Limits.defaults().withMaxWork(steps));
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 100, 200})
    void anOperatorWithoutALevelTakesCubicWork(int operands) {
        Parser parser = within(3L * operands * operands * operands, glr("e := l:e '+' r:e | DIGIT"));
        Node node = parser.parse("1" + "+1".repeat(operands - 1)).root();
        for (int i = 1; i < operands; i++) {
            assertThat(node.captures().one("l").text()).isEqualTo("1");
            node = (Node) node.captures().one("r");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "list := list item | item" + ITEM,
                "list := item list | item" + ITEM,
                "list := item list?" + ITEM,
                "list := item+" + ITEM,
                "list := one+ '!' | other+\none := 'x'\nother := 'x'",
                "list := ones '!' | others\nones := 'x' ones | 'x'\nothers := 'x' others | 'x'\n@root list"
            })
    void aListTakesLinearWork(String grammar) {
        int items = 50_000;
        Parser parser = within(60L * items, glr(grammar));
        assertThat(parser.parse("x".repeat(items)).root().to()).isEqualTo(items);
        assertThat(parser.expectedAt("x".repeat(items), items)).contains("\"x\"", "end of input");
    }

    @Test
    void aBranchThatDiesDoesNotWalkTheWholeList() {
        String text = "[1" + ", 1".repeat(50_000) + "]";
        Parser parser = within(60L * text.length(), glr(ARRAY));
        assertThat(parser.parse(text).nodes().filter(node -> node.rule().equals("values")))
                .hasSize(50_001);
        assertThat(parser.matches(text + "]")).isFalse();
    }

    @Tag("slow")
    @Test
    void aDeepStackIsFreeWhereTheTextIsLongerStill() {
        assertThat(glr(ARRAY).matches("[1" + ",      1".repeat(1_200_000) + "]"))
                .isTrue();
    }

    @Test
    void blanksThatTwoLoopsMayTakeGoToTheFirst() {
        Node array = glr(ARRAY)
                .parse("[1" + ", 1".repeat(1_000) + " ".repeat(1_000) + "]")
                .root();
        assertThat(array.captures().one("blanks").text()).isEmpty();
    }

    @Test
    void aLimitEndsAmbiguityThatIsTooCostly() {
        assertThatThrownBy(
                        () -> within(5_000_000, glr("s := s s s | s s | 'x'")).parse("x".repeat(5_000)))
                .isInstanceOfSatisfying(
                        ParseException.class, e -> assertThat(e.error().kind()).isEqualTo(ParseError.Kind.LIMIT));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"list := list item | item" + ITEM, "list := item list | item" + ITEM})
    void aMillionItemsFitTheDefaultLimits(String grammar) {
        assertThat(glr(grammar).parse("x".repeat(1_000_000)).root().to()).isEqualTo(1_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"list := list 'x' | 'x'", "list := 'x' list | 'x'"})
    void aMillionItemsWithoutAForkCostOnlyTheirReading(String grammar) {
        for (Engine engine : List.of(Engine.LR, Engine.GLR)) {
            Parser parser = within(1_000_000, new TestGrammar(grammar, engine).interpret());
            assertThat(parser.parse("x".repeat(1_000_000)).nodes().count()).isEqualTo(1_000_000);
        }
    }

    @Tag("slow")
    @Test
    void fourHundredOperandsFitTheDefaultLimits() {
        assertThat(glr("e := e '+' e | DIGIT").matches("1" + "+1".repeat(399))).isTrue();
    }

    @Test
    void loopsInLoopsTakeLinearWork() {
        Parser parser = within(100L * 50_000, glr("text := words=word+\nword := 'x'+"));
        assertThat(parser.parse("x".repeat(50_000)).root().captures().list("words"))
                .hasSize(1);
    }

    @Test
    void anAnswerIsNotReusedOverAnotherStack() {
        // The fork and the tokens after it are the same each time. Only the opener far below tells which way is right.
        Parser parser = glr("""
                all  := ('(' one ';' | '[' other ';' | '(' other '!' | '[' one '!')*
                one  := '-' one | 'x'
                other := '-' other | 'x'
                """);
        assertThat(parser.parse("(--x; [--x; (--x; [--x! (--x!").root().children())
                .filteredOn(Node.class::isInstance)
                .extracting(child -> ((Node) child).rule())
                .containsExactly("one", "other", "one", "one", "other");
    }
}
