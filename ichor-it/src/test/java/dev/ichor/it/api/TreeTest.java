package dev.ichor.it.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.runtime.Captures;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Text;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import dev.ichor.runtime.Tree;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What a tree, and each view of it, offers. */
@ParameterizedClass
@MethodSource(Calls.ALL)
class TreeTest {
    @Parameter
    Parser parser;

    @Test
    void aNodeHasItsRuleLabelAndEveryChild() {
        Node call = parser.parse(" f(1, nil) -> x ").root();
        assertThat(call.rule()).isEqualTo("expr");
        assertThat(call.label()).contains("call");
        assertThat(call.text()).isEqualTo("f(1, nil) -> x");
        assertThat(call.children()).extracting(Match::text).containsExactly("f", "(", "1", ",", "nil", ")", "->", "x");
        Node nil = (Node) call.children().get(4);
        assertThat(nil.label()).isEmpty();
        assertThat(List.of(nil.from(), nil.to(), call.from(), call.to())).containsExactly(4, 5, 0, 8);
        assertThat(nil.captures().one("text")).isInstanceOf(Text.class);
    }

    @Test
    void capturesAreAskedForByTheirShape() {
        Captures full = parser.parse("f(1, 2) -> x").root().captures();
        assertThat(full.names()).containsExactly("NAME", "args", "ARROW", "result");
        assertThat(full.one("NAME")).isInstanceOf(Token.class);
        assertThat(full.optional("result").map(Match::text)).contains("x");
        assertThat(full.list("args")).extracting(Match::text).containsExactly("1", "2");

        Captures bare = parser.parse("f()").root().captures();
        assertThat(bare.names()).containsExactly("NAME", "args");
        assertThat(bare.optional("result")).isEmpty();
        assertThat(bare.list("args")).isEmpty();
        assertThatThrownBy(() -> bare.one("result")).hasMessageContaining("optional()");
        assertThatThrownBy(() -> bare.one("args")).hasMessageContaining("list()");
        assertThatThrownBy(() -> bare.list("last"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("last", "NAME", "args", "result");
    }

    @Test
    void textHasTheTriviaInsideItAndIsEmptyAtTheNextToken() {
        Node range = parser.parse("[ 1 #a\n.. 2  ]").root();
        assertThat(range.captures().one("all").text()).isEqualTo("1 #a\n.. 2");
        assertThat(range.children()).hasSize(5).allMatch(Token.class::isInstance);
        Match marks = range.captures().one("marks");
        assertThat(List.of(
                        marks.from(),
                        marks.to(),
                        marks.span().start(),
                        marks.span().end()))
                .containsExactly(4, 4, 13, 13);
    }

    @Test
    void nodesComeBeforeTheirChildrenAndFoldSeesOnlyCaptures() {
        Tree tree = parser.parse("f(g(1), [2..3!])");
        assertThat(tree.nodes().map(Node::text)).containsExactly("f(g(1), [2..3!])", "g(1)", "1", "[2..3!]");
        assertThat(tree.<String>fold((match, below) -> match instanceof Node ? below.toString() : match.text()))
                .isEqualTo("[f, [g, [1]], [3, 2..3, !]]");
        assertThat(tree.errors()).isEmpty();
    }

    @Test
    void aTokenIsACharSequenceWithAKind() {
        Tokens tokens = parser.tokenize("abc() -> x");
        assertThat(tokens.stream().map(Token::kind)).containsExactly("NAME", "\"(\"", "\")\"", "ARROW", "NAME");
        Token name = tokens.get(0);
        assertThat("abc".contentEquals(name)).isTrue();
        assertThat(name.subSequence(1, 3)).hasToString("bc");
        assertThatThrownBy(() -> name.charAt(3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(tokens.text(2, 5).text()).isEqualTo(") -> x");
        assertThatThrownBy(() -> tokens.get(5)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void triviaBelongsToTheNextTokenOrToTheEnd() {
        Tokens tokens = parser.parse("\uFEFF#a\n1 #b").tokens();
        assertThat(tokens.get(0).leadingTrivia().stream().map(each -> each.kind() + each))
                .containsExactly("COMMENT#a", "SPACE\n");
        assertThat(tokens.trailingTrivia().stream().map(Token::text)).containsExactly(" ", "#b");
        assertThat(tokens.trailingTrivia()).noneMatch(Token::isSkipped).noneMatch(Token::isMissing);
    }

    @Test
    void aSpanCountsUnitsInOffsetsAndCodePointsInColumns() {
        Source source = Source.of("a.txt", "\uFEFF\uD835\uDC00(\t1,\r\n2,\r3,\n g(\n))");
        Node root = parser.parse(source).root();
        assertThat(root.captures().list("args").stream().map(arg -> describe(arg.span())))
                .containsExactly("5..6 1:4-1:5", "9..10 2:1-2:2", "12..13 3:1-3:2", "16..20 4:2-5:2");
        assertThat(describe(root.span())).isEqualTo("1..21 1:1-5:3");
        assertThat(root.span().source()).isSameAs(source);
    }

    private static String describe(Span span) {
        return span.start() + ".." + span.end() + " " + span.line() + ":" + span.column() + "-" + span.endLine() + ":"
                + span.endColumn();
    }

    @Test
    void viewsOfOnePlaceAreEqual() {
        Tree tree = parser.parse("f(1, 1)");
        List<Match> args = tree.root().captures().list("args");
        assertThat(args.get(0))
                .isEqualTo(tree.root().children().get(2))
                .hasSameHashCodeAs(tree.root().children().get(2))
                .isNotEqualTo(args.get(1));
        Match name = tree.root().captures().one("NAME");
        assertThat(name)
                .isEqualTo(tree.tokens().get(0))
                .hasSameHashCodeAs(tree.tokens().get(0));
        assertThat(args.get(0).span())
                .isEqualTo(tree.tokens().get(2).span())
                .isNotEqualTo(args.get(1).span());
    }

    // A node's header holds up to 63 captures and 1,022 tokens, and a larger node takes a second cell.
    @Test
    void aNodeKeepsItsCapturesAndItsRangeAtEverySize() {
        for (int items : new int[] {1, 2, 3, 61, 62, 63, 64, 65, 127, 128, 510, 511, 512, 1_024}) {
            Node outer =
                    parser.parse("g(f(" + "1,".repeat(items - 1) + "2), 3)").root();
            Node call = (Node) outer.captures().list("args").get(0);
            assertThat(call.captures().list("args")).hasSize(items).last().hasToString("(expr NUMBER:\"2\")");
            assertThat(List.of(call.from(), call.to(), outer.to())).containsExactly(2, 2 * items + 4, 2 * items + 7);
        }
        for (int tokens : new int[] {1_021, 1_022, 1_023, 1_024, 1_025, 2_047, 2_048, 70_000}) {
            Node outer =
                    parser.parse("g([1..2" + "!".repeat(tokens - 5) + "], 3)").root();
            Node range = (Node) outer.captures().list("args").get(0);
            assertThat(range.label()).contains("range");
            assertThat(range.captures().names()).containsExactly("last", "all", "marks");
            assertThat(range.captures().one("marks").text()).hasSize(tokens - 5);
            assertThat(List.of(range.from(), range.to(), outer.to())).containsExactly(2, tokens + 2, tokens + 5);
        }
    }

    @Test
    void nothingCanChangeIt() {
        StringBuilder text = new StringBuilder("f( 1)");
        Tree tree = parser.parse(text);
        text.setLength(0);
        Captures captures = tree.root().captures();
        List<List<?>> lists = List.of(
                tree.tokens(),
                tree.root().children(),
                captures.names(),
                captures.list("args"),
                tree.tokens().get(2).leadingTrivia());
        lists.forEach(list -> assertThatThrownBy(list::clear).isInstanceOf(UnsupportedOperationException.class));
        assertThat(tree.tokens().stream().map(Token::text).collect(joining())).isEqualTo("f(1)");
    }

    @Test
    void nothingOnItRecurses() throws Exception {
        int depth = 20_000;
        FutureTask<List<Integer>> task = new FutureTask<>(() -> {
            Tree tree = parser.parse("f(".repeat(depth) + ")".repeat(depth));
            int height = tree.fold((match, below) -> 1 + below.stream().reduce(0, Math::max));
            return List.of(
                    (int) tree.nodes().distinct().count(),
                    height - 1,
                    tree.toString().split("#call", -1).length - 1);
        });
        new Thread(null, task, "small stack", 256 * 1024).start();
        assertThat(task.get()).containsOnly(depth);
    }
}
