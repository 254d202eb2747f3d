package dev.ichor.it.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ichor.it.Twins;
import dev.ichor.it.hooks.Scripted.Call;
import dev.ichor.it.hooks.Scripted.Script;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.NodeBuilder;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RuleHooksTest {
    private static final ScriptedParser CHAINS = new ScriptedParser(Call::chain);

    private static Twins with(Script script) {
        return Parsers.twins(new ScriptedParser(script), Scripted.TEXT, script);
    }

    @Test
    void theHooksOwnRuleTakesWhateverItMayReturn() {
        assertThat(with(Call::chain).outcome("a + b * c"))
                .isEqualTo(
                        "(term hook:(infix left:(infix left:(primary NAME:\"a\") OP:\"+\" right:(primary NAME:\"b\"))"
                                + " OP:\"*\" right:(primary NAME:\"c\")))");
        assertThat(CHAINS.run("a + <>"))
                .isEqualTo(new ScriptedAst.Infix(new ScriptedAst.PrimaryName("a"), "+", new ScriptedAst.Empty()));
    }

    @Test
    void aLongChainOfBuiltNodesIsEvaluatedWithoutTheStack() {
        ScriptedAst.Term term = CHAINS.run("a" + "+b".repeat(30_000));

        int depth = 0;
        for (; term instanceof ScriptedAst.Infix infix; term = infix.left()) {
            depth++;
        }
        assertThat(depth).isEqualTo(30_000);
    }

    @Test
    void coveringWidensACopy() {
        Twins twins = with(call -> {
            Node inner = call.primary().match(1);
            Node wider = inner.covering(0, 3);
            assertThat(inner.text()).isEqualTo("a");
            return wider;
        });

        for (Parser parser : Parsers.both(twins)) {
            Node node = (Node) parser.parse("< a >").root().captures().one("hook");
            assertThat(node).hasToString("(primary NAME:\"a\")");
            assertThat(node.text()).isEqualTo("< a >");
            assertThat(node.children()).map(Object::toString).containsExactly("<", "a", ">");
        }
    }

    @Test
    void coveringLeavesAFinishedTreeAsItIs() {
        Tree tree = CHAINS.parse("(a) + b");
        String before = Twins.describe(tree);
        Node inner =
                tree.nodes().filter(node -> node.text().equals("a")).findFirst().orElseThrow();

        assertThat(inner.covering(0, 3).text()).isEqualTo("(a)");
        assertThat(inner.text()).isEqualTo("a");
        assertThat(Twins.describe(tree)).isEqualTo(before);
        assertThatIllegalArgumentException().isThrownBy(() -> inner.covering(2, 3));
        assertThatIllegalArgumentException().isThrownBy(() -> inner.covering(0, 6));
    }

    static Stream<Arguments> misuses() {
        Node foreign = (Node) CHAINS.parse("a").root().captures().one("hook");
        return Stream.of(
                misuse("went backwards, from 0 to -1", call -> call.primary().match(-1)),
                misuse(
                        "went backwards, from 2 to 1",
                        call -> call.infix().node(2, 1).build()),
                misuse(
                        "went to 6, past the end of the input at 5",
                        call -> call.primary().match(6)),
                misuse(
                        "but returned a match that starts at 2",
                        call -> call.primary().match(2)),
                misuse("returned text, which is not from", call -> call.tokens().text(0, 1)),
                misuse(
                        "returned a token of the kind NAME",
                        call -> call.tokens().get(0)),
                misuse("returned a node of primary, which is not from", call -> foreign),
                misuse("returned a node of number", call -> number(call)),
                misuse(
                        "does not fit infix: infix needs \"right\"",
                        call -> half(call).build()),
                misuse(
                        "has no capture \"rigth\"",
                        call -> half(call).capture("rigth", last(call)).build()),
                misuse(
                        "takes \"left\" only once",
                        call -> half(call).capture("left", last(call)).build()),
                misuse(
                        "not take a node of number as",
                        call -> half(call).capture("right", number(call)).build()),
                misuse(
                        "\"right\" is null",
                        call -> half(call).capture("right", null).build()),
                misuse(
                        "is not from what the hook was given",
                        call -> half(call).capture("right", foreign).build()),
                misuse(
                        "lies at 2..5, outside 0..2",
                        call -> call.infix()
                                .node(0, 2)
                                .capture("right", last(call))
                                .build()));
    }

    private static Arguments misuse(String message, Script script) {
        return arguments(message, script);
    }

    private static NodeBuilder.Draft half(Call call) {
        return call.infix()
                .node(0, 5)
                .capture("left", call.primary().match(0))
                .capture("OP", call.tokens().get(1));
    }

    private static Node last(Call call) {
        return call.primary().match(2);
    }

    private static Node number(Call call) {
        return (Node) last(call).captures().one("number");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("misuses")
    void aMisuseNamesTheHook(String message, Script script) {
        for (Parser parser : Parsers.both(with(script))) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> parser.parse("a + [1]"))
                    .withMessageMatching("the hook .*Scripted.hook .*")
                    .withMessageContaining(message);
        }
    }

    @Test
    void aMatcherWorksOnlyWhileItsHookRuns() {
        List<Call> calls = new ArrayList<>();
        new ScriptedParser(call -> calls.add(call) ? call.chain() : null).parse("a");

        assertThatIllegalStateException()
                .isThrownBy(() -> calls.get(0).chain())
                .withMessage("the hook Scripted.hook used a matcher or a builder after it had returned");
    }

    @Test
    void anExceptionOfAHookPassesUnchanged() {
        RuntimeException own = new UnsupportedOperationException();
        Twins twins = with(call -> {
            if (call.pos() > 0) {
                throw own;
            }
            return call.chain();
        });

        Parsers.both(twins)
                .forEach(parser -> assertThatThrownBy(() -> parser.parse("(a)")).isSameAs(own));
    }

    @Test
    void anErrorInsideADependencyHasItsPlaceAndExpectedSet() {
        Twins twins = with(Call::chain);

        assertThat(twins.outcome("a + (b * [c])")).isEqualTo("input:1:11: unexpected \"c\", expected NUMBER");
        assertThat(twins.outcome("a +"))
                .isEqualTo("input:1:4: unexpected end of input, expected \"(\", \"-\", \"<\", \"[\" or NAME");
        for (Parser parser : Parsers.both(twins)) {
            assertThat(parser.expectedAt("a + (b * [1])", 11)).containsExactly("\"]\"");
            assertThat(parser.expectedAt("", 0)).containsExactly("\"(\"", "\"-\"", "\"<\"", "\"[\"", "NAME");
        }
    }

    @Test
    void aHookThatGivesUpAMatchFailsAfterIt() {
        Twins twins = with(call -> call.primary().match(0) == null ? call.chain() : null);

        assertThat(twins.outcome("[1] b")).isEqualTo("input:1:5: unexpected \"b\"");
    }

    @Test
    void aHookCannotSwallowTextThatIsNoToken() {
        Twins twins =
                with(call -> call.primary().match(0).covering(0, call.tokens().size()));

        assertThat(twins.outcome("a b $ c")).isEqualTo("input:1:5: unexpected \"$\", expected end of input");
    }

    @Test
    void recoveryGoesOnThroughHooks() {
        for (Parser parser : Parsers.both(with(Call::chain))) {
            Tree tree = parser.recover("a + [] + b + c * (d + $ e) + f * (g");

            assertThat(tree.errors()).map(error -> error.span().column()).containsExactly(6, 23, 36);
            assertThat(tree.tokens())
                    .filteredOn(Token::isMissing)
                    .map(Token::kind)
                    .containsExactly("NUMBER", "\")\"");
            assertThat(tree.nodes().filter(node -> node.rule().equals("infix"))).hasSize(7);
        }
    }

    @Test
    void hooksRunOnTheCallersThreadEvenAfterDeepInput() {
        Set<Thread> threads = new HashSet<>();
        Twins twins = with(call -> {
            threads.add(Thread.currentThread());
            return call.chain();
        });

        Parsers.both(twins)
                .forEach(parser -> assertThat(parser.matches("-".repeat(50_000) + "(a + b)"))
                        .isTrue());
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void runningOutOfStackIsALimit() {
        for (Parser parser : Parsers.both(with(Call::chain))) {
            assertThat(parser.matches("(".repeat(200) + "a" + ")".repeat(200))).isTrue();
            assertLimit(parser, "(".repeat(40_000), "stack");
            assertLimit(parser.withLimits(Limits.defaults().withMaxDepth(50)), "(".repeat(30), "maxDepth");
        }
    }

    @Test
    void askingTwiceDoesNotDoubleTheWorkAtEachLevel() {
        Twins twins = with(call -> call.chain() == null ? call.primary().match(call.pos()) : call.chain());

        for (Parser parser : Parsers.both(twins)) {
            Parser limited = parser.withLimits(Limits.defaults().withMaxWork(100_000));
            assertThat(limited.matches("(".repeat(40) + "a" + ")".repeat(40))).isTrue();
            assertThat(limited.matches("(".repeat(40) + "a")).isFalse();
        }
    }

    @Test
    void aHookThatNeverStopsAskingRunsIntoMaxWork() {
        Twins twins = with(call -> {
            while (call.chain() != null) {
                // Ask again.
            }
            return null;
        });

        Parsers.both(twins)
                .forEach(parser ->
                        assertLimit(parser.withLimits(Limits.defaults().withMaxWork(10_000)), "a", "maxWork"));
    }

    private static void assertLimit(Parser parser, String text, String word) {
        assertThatExceptionOfType(ParseException.class)
                .isThrownBy(() -> parser.matches(text))
                .withMessageContaining(word)
                .matches(e -> e.error().kind() == ParseError.Kind.LIMIT);
    }
}
