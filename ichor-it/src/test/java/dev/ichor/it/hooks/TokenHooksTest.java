package dev.ichor.it.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.ichor.annotations.Engine;
import dev.ichor.it.Twins;
import dev.ichor.it.hooks.Scanned.Script;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.NodeBuilder;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import dev.ichor.runtime.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TokenHooksTest {
    static List<Parser> parsers() {
        return parsers(new Script());
    }

    private static List<Parser> parsers(Script script) {
        List<Parser> parsers =
                new ArrayList<>(List.of(new ScannedParser(script), new LrParser(script), new GlrParser(script)));
        for (Engine engine : List.of(Engine.PEG, Engine.LR, Engine.GLR)) {
            parsers.add(Interpreter.builder().engine(engine).context(script).load(Parsers.qualified(Scanned.TEXT)));
        }
        return parsers;
    }

    @ParameterizedTest
    @MethodSource("parsers")
    void hooksCompeteWithOtherTokensOnEveryEngine(Parser parser) {
        assertThat(parser.parse("a . b 3Hx y7 1-2"))
                .hasToString("(list item:[(item NAME:\"a\") (item FIELD:\"b\") (item COUNTED:\"3Hx y\")"
                        + " (item NUMBER:\"7\") (item RANGE:(range low:\"1\" high:\"2\"))])");
    }

    @ParameterizedTest
    @MethodSource("parsers")
    void aNodeInsideATokenHasATrueSpanAndTheTokensRange(Parser parser) {
        Tree tree = parser.parse("a\n 1-2 b");
        Node item = (Node) tree.root().captures().list("item").get(1);
        Node range = (Node) item.captures().one("RANGE");

        assertThat(tree.tokens()).map(Token::kind).containsExactly("NAME", "RANGE", "NAME");
        assertThat(item.children()).containsExactly(tree.tokens().get(1));
        assertThat(List.of(range, range.captures().one("low"), range.captures().one("high")))
                .map(match ->
                        match.span().line() + ":" + match.span().column() + " " + match.from() + ".." + match.to())
                .containsExactly("2:2 1..2", "2:2 1..2", "2:4 1..2");
    }

    @ParameterizedTest
    @MethodSource("parsers")
    void recoveryKeepsTheValuesOfTokens(Parser parser) {
        Tree tree = parser.recover("1-2 $ 3-4 .");

        assertThat(tree.errors()).map(error -> error.span().column()).startsWith(5);
        assertThat(tree.toString()).contains("(range low:\"1\" high:\"2\")", "(range low:\"3\" high:\"4\")");
        assertThat(parser.expectedAt("1-2 . x", 5)).containsExactly("FIELD");
    }

    @Test
    void theValueOfSuchATokenIsItsNodes() {
        Script script = new Script();

        assertThat(List.of(
                        new ScannedParser(script).run("1-2"),
                        new LrParser(script).run("1-2"),
                        new GlrParser(script).run("1-2")))
                .allSatisfy(value -> assertThat(value).hasToString("List_[item=[Range[low=1, high=2]]]"));
    }

    @Test
    void eachTreeOfASequenceHasTheValuesOfItsTokens() {
        List<Tree> trees = new ArrayList<>();
        new InterpolationParser().parseSequence("\"${a}\" \"b${\"${c}\"}\"", trees::add);

        assertThat(trees)
                .map(tree -> tree.nodes().reduce((a, b) -> b).orElseThrow().text())
                .containsExactly("a", "c");
    }

    @Test
    void theNodesOfATokenKeepTheirTrivia() {
        for (Parser parser : Parsers.both(Twins.of(Interpolation.class, new InterpolationParser()))) {
            Tree tree = parser.parse("\"x${ a  +\t\"${b + c}\"}\"");

            assertThat(tree.nodes().filter(node -> node.rule().equals("expr")).map(TokenHooksTest::spelled))
                    .contains(" a  +\t\"${b + c}\"", "b + c");
        }
    }

    private static String spelled(Match match) {
        return match instanceof Token token
                ? String.join("", token.leadingTrivia()) + token
                : ((Node) match)
                        .children().stream().map(TokenHooksTest::spelled).collect(Collectors.joining());
    }

    @Test
    void theNodesOfTokensFitAtEverySize() {
        for (int parts = 0; parts < 70; parts++) {
            Tree tree = new InterpolationParser().parse("\"" + "${a}".repeat(parts) + "\"");

            assertThat(tree.nodes()).hasSize(parts + 2);
        }
    }

    @Test
    void aMisuseNamesTheHook() {
        assertMisuse("counted went backwards, from 1 to 0", new Script() {
            @Override
            int counted(String text, int offset) {
                return offset - 1;
            }
        });
        assertMisuse("counted ended at 9, which is past the end", new Script() {
            @Override
            int counted(String text, int offset) {
                return 9;
            }
        });
        assertMisuse("name returned \"NUMBER\", which its @refine does not list", new Script() {
            @Override
            String name(Tokens preceding) {
                return "NUMBER";
            }
        });
        assertMisuse("range built a node that does not fit range: range needs \"low\"", new Script() {
            @Override
            Node range(String text, int offset, NodeBuilder range) {
                return range.node(offset, offset + 1).build();
            }
        });
    }

    private static void assertMisuse(String message, Script script) {
        for (Parser parser : parsers(script)) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> parser.parse("  a b"))
                    .withMessageContaining("Scanned." + message);
        }
    }

    @Test
    void tokensNestedPastTheStackAreALimit() {
        for (Parser parser : Parsers.both(Twins.of(Interpolation.class, new InterpolationParser()))) {
            assertThat(parser.matches("\"${".repeat(100) + "a" + "}\"".repeat(100)))
                    .isTrue();
            assertThatExceptionOfType(ParseException.class)
                    .isThrownBy(() -> parser.parse("\"${".repeat(50_000)))
                    .matches(e -> e.error().kind() == ParseError.Kind.LIMIT);
        }
    }
}
