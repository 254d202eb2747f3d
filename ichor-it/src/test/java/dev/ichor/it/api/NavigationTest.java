package dev.ichor.it.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Grammar;
import dev.ichor.it.hooks.InterpolationParser;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import dev.ichor.runtime.Tree;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares the index of a tree with the interface's default methods, which search all of it. */
class NavigationTest {
    @Grammar("""
        @skip SPACE, COMMENT
        @keywords NAME { "let" -> LET }
        @soft NAME { "let" }
        COMMENT := '#' [^\\n]*
        NAME    := [a-z]+
        file := item*
        item := 'let' NAME '=' item #bind | '(' item* ')' #group | signs:('+' '-'*) #signs | dot #dots | NAME #name
        dot  := '.'
        """)
    interface Nested {}

    private record Searched(Tree tree) implements Tree {
        @Override
        public Node root() {
            return tree.root();
        }

        @Override
        public Tokens tokens() {
            return tree.tokens();
        }

        @Override
        public List<ParseError> errors() {
            return tree.errors();
        }

        @Override
        public Stream<Node> nodes() {
            return tree.nodes();
        }

        @Override
        public <T> T fold(BiFunction<Match, List<T>, T> function) {
            return tree.fold(function);
        }
    }

    @Test
    void theIndexAgreesWithASearchInSoundAndBrokenText() {
        List<String> pieces = List.of("let", "a", " ", "=", "(", ")", "+", "-", ".", "# c\n", "?", " let b = ");
        Random random = new Random(1);
        for (int round = 0; round < 150; round++) {
            StringBuilder text = new StringBuilder(round % 10 == 0 ? "\uFEFF" : "");
            random.ints(random.nextInt(12), 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
            compare(new NestedParser().recover(text), text.toString());
        }
    }

    @Test
    void theNodesInsideATokenAreFound() {
        String text = "a + \"x ${up(b) + \"${c}\"} y\" + d";
        Tree tree = new InterpolationParser().parse(text);
        compare(tree, text);
        assertThat(tree.nodesAt(text.indexOf('c'))).last().hasToString("(expr#variable NAME:\"c\")");
    }

    @Test
    void aSoftKeywordHasTheKindThatItWasCapturedAs() {
        assertThat(new NestedParser().parse("let let = a").tokenAt(4).map(Token::kind))
                .contains("NAME");
    }

    @Test
    void aMatchOfAnotherTreeHasNoParent() {
        Tree tree = new NestedParser().parse("(a)");
        Tree other = new NestedParser().parse("(a)");
        assertThat(tree.parent(other.tokens().get(1))).isEmpty();
        assertThat(tree.parent(other.nodesAt(1).get(2))).isEmpty();
    }

    private static void compare(Tree tree, String text) {
        Tree searched = new Searched(tree);
        for (int offset = -1; offset <= text.length() + 1; offset++) {
            assertThat(tree.tokenAt(offset)).as("%s at %d", text, offset).isEqualTo(searched.tokenAt(offset));
            assertThat(tree.nodesAt(offset)).as("%s at %d", text, offset).isEqualTo(searched.nodesAt(offset));
            tree.tokenAt(offset)
                    .ifPresent(token -> assertThat(tree.parent(token)).isEqualTo(searched.parent(token)));
        }
        tree.nodes()
                .flatMap(node -> Stream.concat(
                        Stream.concat(Stream.of(node), node.children().stream()),
                        node.captures().names().stream().flatMap(name -> node.captures().list(name).stream())))
                .forEach(match -> assertThat(tree.parent(match))
                        .as("%s in %s", match, text)
                        .isEqualTo(searched.parent(match)));
    }
}
