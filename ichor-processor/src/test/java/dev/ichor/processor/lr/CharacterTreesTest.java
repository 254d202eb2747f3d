package dev.ichor.processor.lr;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Tree;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Long texts over characters are stored compactly, and their forks are answered from a table. Neither may show. */
class CharacterTreesTest {
    /** It has chains of rules from one to six deep, empty nodes, and text captures. */
    private static final String CHAINS = """
            @noskip
            all    := (item ';' gap)*
            item   := number | quoted | '(' inner:(item (',' item)*) ')' | deep
            number := digits
            digits := ('0' | '1')+
            quoted := '"' letter* '"'
            letter := plain | '\\\\' plain
            plain  := 'a' | 'é' | '😀'
            deep   := deeper
            deeper := lower
            lower  := lowest
            lowest := word
            word   := 'x'+
            gap    := ' '*
            """;

    private static final List<Parser> PARSERS = GeneratedParser.compile(Stream.of(Engine.PEG, Engine.LR, Engine.GLR)
                    .map(engine -> new TestGrammar(CHAINS, engine))
                    .toList())
            .stream()
            .map(GeneratedParser::parser)
            .toList();

    private final Random random = new Random(5);

    @ParameterizedTest
    @ValueSource(strings = {"aé", "aaaaaaaaaaaaaaaaaaaé😀", "😀"})
    void allEnginesGiveTheSameTree(String letters) {
        String text = "\uFEFF" + "1; ".repeat(200)
                + Stream.generate(() -> item(letters, 2) + ";" + " ".repeat(random.nextInt(3)))
                        .limit(60)
                        .collect(joining());
        Parser peg = PARSERS.get(0);
        assertThat(peg.tokenize(text).stream().map(token -> token.span().start() + token.text()))
                .containsExactlyElementsOf(IntStream.range(1, text.length())
                        .filter(at -> !Character.isLowSurrogate(text.charAt(at)))
                        .mapToObj(at -> at + Character.toString(text.codePointAt(at)))
                        .toList());
        String broken = text + "1?1;(" + text.substring(1);
        for (Parser parser : PARSERS.subList(1, PARSERS.size())) {
            assertThat(parser.parse(text)).hasToString(peg.parse(text).toString());
            assertThat(places(parser.parse(text), text)).isEqualTo(places(peg.parse(text), text));
            assertThat(GeneratedParser.run(parser, text))
                    .hasToString(GeneratedParser.run(peg, text).toString());
            assertThat(Outcomes.of(parser, broken)).isEqualTo(Outcomes.of(peg, broken));
            assertThat(Outcomes.spelled(parser.recover(broken).tokens())).isEqualTo(broken.substring(1));
        }
    }

    private String item(String letters, int depth) {
        int length = random.nextInt(8) == 0 ? 253 + random.nextInt(5) : 1 + random.nextInt(3);
        int[] choices = letters.codePoints().toArray();
        return switch (random.nextInt(depth == 0 ? 3 : 4)) {
            case 0 -> "1".repeat(length);
            case 1 -> "x".repeat(length);
            case 2 ->
                random.ints(length, 0, choices.length)
                        .mapToObj(at -> (random.nextInt(9) == 0 ? "\\" : "") + Character.toString(choices[at]))
                        .collect(joining("", "\"", "\""));
            default -> "(" + item(letters, depth - 1) + "," + item(letters, depth - 1) + ")";
        };
    }

    private static List<String> places(Tree tree, String text) {
        return Stream.concat(
                        tree.nodes()
                                .map(node ->
                                        place(node) + " in " + tree.parent(node).map(CharacterTreesTest::place)
                                                + " has " + node.children().size()),
                        IntStream.range(0, text.length())
                                .mapToObj(at -> tree.nodesAt(at).stream()
                                        .map(CharacterTreesTest::place)
                                        .collect(joining(" "))))
                .toList();
    }

    private static String place(Node node) {
        return node.rule() + " " + node.span().start() + ".." + node.span().end();
    }

    @Test
    void aTreeOverCharactersTakesAtMostFifteenBytesForEach() {
        String text = ("(101,xx); \"" + "a".repeat(40) + "\"; ").repeat(5_000);
        for (Parser parser : PARSERS.subList(1, PARSERS.size())) {
            Parser limited = parser.withLimits(Limits.defaults().withMaxMemory(15L * text.length()));
            assertThat(limited.parse(text).root().to()).isEqualTo(text.length());
        }
    }

    /** After each comma one stack reduces the whole list. A loop takes all the blanks that it can, as it does on peg. */
    @Test
    void rightRecursiveListsInsideEachOther() {
        String lists = """
                list  = "[" [ items ] gap "]"
                items = gap item gap "," items / gap item gap [ "," ]
                item  = list / 1*DIGIT
                gap   = *SP
                """;
        Parser glr = new TestGrammar(lists, Engine.GLR, Notation.ABNF).interpret();
        Parser peg = new TestGrammar(lists, Engine.PEG, Notation.ABNF).interpret();
        for (int i = 0; i < 60; i++) {
            String text = list(2);
            assertThat(Outcomes.of(glr, text)).as(text).startsWith("(list").isEqualTo(Outcomes.of(peg, text));
        }
    }

    private String list(int depth) {
        return Stream.generate(() -> gap() + (depth > 0 && random.nextInt(6) == 0 ? list(depth - 1) : "7") + gap())
                .limit(1 + random.nextInt(random.nextBoolean() ? 3 : 40))
                .collect(joining(",", "[", (random.nextBoolean() ? "," + gap() : "") + "]"));
    }

    private String gap() {
        return " ".repeat(random.nextInt(3));
    }
}
