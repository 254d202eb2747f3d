package dev.ichor.it.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Located;
import dev.ichor.it.json.JsonGlrParser;
import dev.ichor.it.json.JsonLlParser;
import dev.ichor.it.json.JsonLrParser;
import dev.ichor.it.json.JsonPegParser;
import dev.ichor.it.json.JsonValues;
import dev.ichor.it.prolog.Operators;
import dev.ichor.it.prolog.PrologParser;
import dev.ichor.it.typedefs.Scope;
import dev.ichor.it.typedefs.TypedefsParser;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Text;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** When a stream reads, fails and closes. The conformance cases show that its trees do not depend on the reader. */
class StreamTest {
    @Located
    @Grammar("WORD := [a-z]+\npair := key=WORD '=' value=WORD ';'")
    interface Pairs {}

    @Grammar("NUMBER := [0-9]+\nline := NUMBER ';'")
    interface Sums {
        void line();

        long numberToken();
    }

    @Grammar("STRING := '\"' [a-z]* '\"'\nnote := STRING DIGIT?")
    interface Notes {}

    /** Gives a text in pieces, and then fails where a socket would wait. */
    private static final class Line extends Reader {
        private final String text;
        private final int piece;
        private int at;
        boolean closed;

        Line(String text, int piece) {
            this.text = text;
            this.piece = piece;
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (at == text.length()) {
                throw new IOException("would wait");
            }
            int count = Math.min(Math.min(piece, length), text.length() - at);
            text.getChars(at, at + count, buffer, offset);
            at += count;
            return count;
        }

        @Override
        public void close() {
            closed = true;
        }
    }

    /** Gives a text in pieces, and then ends. */
    private static Reader inPieces(String text, int piece) {
        return new StringReader(text) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                return super.read(buffer, offset, Math.min(length, piece));
            }

            @Override
            public boolean ready() {
                return false;
            }
        };
    }

    static List<Parser> engines() {
        return List.of(new JsonPegParser(), new JsonLrParser(), new JsonGlrParser(), new JsonLlParser());
    }

    private static List<String> texts(Stream<Tree> trees) {
        return trees.map(tree -> tree.root().text()).toList();
    }

    private static ParseError errorOf(Stream<?> stream) {
        try {
            stream.forEach(each -> {});
        } catch (ParseException e) {
            return e.error();
        }
        throw new AssertionError("the stream has no error");
    }

    @ParameterizedTest
    @MethodSource("engines")
    void itWaitsForNoMoreThanDecidesTheMatch(Parser parser) {
        for (int piece : new int[] {1, 3, 100}) {
            assertThat(texts(parser.parseStream(new Line("[1] {\"a\":true}", piece))
                            .limit(2)))
                    .containsExactly("[1]", "{\"a\":true}");
            assertThat(texts(parser.parseStream(new Line("12 ", piece)).limit(1)))
                    .containsExactly("12");
            assertThatThrownBy(() -> parser.parseStream(new Line("12", piece)).findFirst())
                    .isInstanceOf(UncheckedIOException.class)
                    .hasMessageContaining("would wait");
            assertThat(errorOf(parser.parseStream(new Line("[1,]", piece))).message())
                    .startsWith("unexpected \"]\"");
        }
    }

    @Test
    void valuesAndTreesBothWaitForTheEndOfTheTokenThatDecides() {
        NotesParser parser = new NotesParser();
        for (int piece = 1; piece <= 5; piece++) {
            Iterator<?> values = parser.runStream(new Line("\"a\"\"b", piece)).iterator();
            Iterator<?> trees = parser.parseStream(new Line("\"a\"\"b", piece)).iterator();
            assertThatThrownBy(values::next).isInstanceOf(UncheckedIOException.class);
            assertThatThrownBy(trees::next).isInstanceOf(UncheckedIOException.class);
        }
    }

    @Test
    void theShortCutWaitsNoLonger() {
        for (int piece : new int[] {1, 3, 100}) {
            assertThat(new JsonPegParser()
                            .runStream(new Line("[1] {\"a\":true}", piece), new JsonValues())
                            .limit(2))
                    .containsExactly(List.of(1.0), Map.of("a", true));
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aLongMatchInSmallPiecesIsNotWaitedFor(Parser parser) {
        String array = "[" + "12345,".repeat(100_000) + "0]";
        assertThat(texts(parser.parseStream(new Line(array, 17)).limit(1))).containsExactly(array);
    }

    @Test
    void aLongTokenInSmallPiecesIsNotQuadratic() {
        String string = "\"" + "x".repeat(5_000_000) + "\"";
        Reader reader = new Line(string + " ".repeat(1_000_000), 50);
        assertThat(texts(new JsonPegParser().parseStream(reader).limit(1))).containsExactly(string);
    }

    @Test
    void itIsLazyAndClosesItsInput() {
        Line line = new Line("", 1);
        new JsonPegParser().parseStream(line).close();
        assertThat(line.closed).isTrue();
    }

    @Test
    void aFileIsUtf8AndNamesItsErrors(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.jsonl"), "\uFEFF\"\u00e9\"\r\n[1, 2,, 3]\r\n");
        try (Stream<Object> values = new JsonPegParser().runStream(file, new JsonValues())) {
            Iterator<Object> each = values.iterator();
            assertThat(each.next()).isEqualTo("\u00e9");
            assertThatThrownBy(each::next)
                    .hasMessageStartingWith(file + ":2:7: ")
                    .hasMessageContaining("2 | [1, 2,, 3]");
        }
        Files.write(file, new byte[] {'"', (byte) 0xE9, '"'});
        try (Stream<Tree> trees = new JsonPegParser().parseStream(file)) {
            assertThatThrownBy(trees::toList)
                    .isInstanceOf(UncheckedIOException.class)
                    .hasMessageContaining("not UTF-8");
        }
        assertThatThrownBy(() -> new JsonPegParser().parseStream(folder.resolve("gone")))
                .isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void linesCountFromTheStartAndOffsetsFromTheMatch() {
        String text = "a=b;\n".repeat(20_000) + "c=d; e=f;";
        List<PairsAst.Pair> pairs =
                new PairsParser().runStream(new StringReader(text)).toList();
        Span last = pairs.get(20_001).span();
        assertThat(List.of(last.line(), last.column(), last.start(), last.end()))
                .containsExactly(20_001, 6, 1, 5);
        assertThat(last.source().text()).isEqualTo(" e=f;");
    }

    @Test
    void anActionSeesTheTokensOfItsMatch() {
        List<String> seen = new ArrayList<>();
        PairsActions actions = new PairsActions() {
            @Override
            public String wordToken(Token token) {
                seen.add(token.from() + " " + token.leadingTrivia().size() + " " + token.span());
                return token.text();
            }
        };
        new PairsParser()
                .runStream(new StringReader("a=b;\nc = d;\ne=f;"), actions)
                .limit(2)
                .forEach(pair -> {});
        assertThat(seen).containsExactly("0 0 input:1:1", "2 0 input:1:3", "0 1 input:2:1", "2 1 input:2:5");
    }

    @Test
    void aVoidRootGivesNullsAndAnActionPlacesItsError() {
        SumsActions actions = new SumsActions() {
            @Override
            public long numberToken(Token token) {
                return token.asLong();
            }

            @Override
            public void line(long number) {
                if (number == 0) {
                    throw new ActionException("zero");
                }
            }
        };
        assertThat(new SumsParser().runStream(new StringReader("1;2;"), actions))
                .containsExactly(null, null);
        assertThat(errorOf(new SumsParser().runStream(new StringReader("1;\n 0;\n2;\n3;"), actions)))
                .asString()
                .startsWith("input:2:2: zero");
    }

    @ParameterizedTest
    @MethodSource("engines")
    void theLimitsApplyToEachMatch(Parser parser) {
        Parser strict = parser.withLimits(
                Limits.defaults().withMaxLength(7).withMaxWork(500_000).withMaxMemory(50_000));
        assertThat(strict.parseStream(new StringReader("[1,2,3]\n".repeat(10_000))))
                .hasSize(10_000);
        for (String longer : List.of("[1,2,34]", "[" + "1,".repeat(99), "\"" + "a".repeat(99_999))) {
            ParseError error = errorOf(strict.parseStream(new Line("[]\n" + longer, 500)));
            assertThat(error.kind()).isEqualTo(ParseError.Kind.LIMIT);
            assertThat(error).asString().startsWith("input:2:1: the match is longer than maxLength (7)");
        }
    }

    @Test
    void endlessTriviaIsNotKept() {
        Parser parser = Interpreter.load(Source.of("a.aether", "@skip NOTE\nNOTE := '#' [^\\n]* '\\n'\ns := 'x'"));
        Tree tree = parser.parseStream(new StringReader("# note\n".repeat(100_000) + "x"))
                .findFirst()
                .orElseThrow();
        assertThat(tree.root().span().line()).isEqualTo(100_001);
        assertThat(tree.root().span().source().text()).hasSizeLessThan(70_000);
    }

    @Test
    void blocksCarryOnFromOneMatchToTheNext() {
        Parser parser = Interpreter.load(Source.of("a.aether", """
                @skip BLANK
                @lines NL
                @blocks IN, OUT
                BLANK := ' '+
                NL := '\\n'
                WORD := [a-z]+
                step := WORD NL #line | IN #in | OUT #out
                """));
        Stream<Tree> trees = parser.parseStream(new Line("a\n b\n  c\nd\n", 1)).limit(8);
        assertThat(trees.map(tree -> tree.root().label().orElseThrow()))
                .containsExactly("line", "in", "line", "in", "line", "out", "out", "line");
    }

    @Test
    void aCrlfThatIsCutBetweenMatchesIsOneLineEnd() {
        Parser parser = Interpreter.load(Source.of("a.aether", "@skip LF\nLF := '\\n'\ns := 'x' '\\r'"));
        for (int piece : new int[] {1, 2, 100}) {
            assertThat(parser.parseStream(new Line("x\r\nx\r\nx\rx\r", piece))
                            .limit(4)
                            .map(tree -> tree.root().span().toString()))
                    .containsExactly("input:1:1", "input:2:1", "input:3:1", "input:4:1");
        }
    }

    @Test
    void aRuleHookThatChecksTheSizeFirstGetsItsTokens() {
        Parser parser = Interpreter.load(Source.of("a.aether", """
                s := @native('dev.ichor.it.api.StreamTest', 'counted') #whole | DIGIT 'x'* #cut
                """));
        for (int piece : new int[] {1, 100}) {
            assertThat(parser.parseStream(inPieces("1x 7xxxxxxx 9xxxx", piece))
                            .map(tree -> tree.root().label().orElseThrow()))
                    .containsExactly("whole", "whole", "cut");
        }
    }

    /** A digit, and then that many tokens. */
    public static @Nullable Text counted(Tokens tokens, int pos) {
        int end = pos + 1 + Integer.parseInt(tokens.get(pos).text());
        return end <= tokens.size() ? tokens.text(pos, end) : null;
    }

    @Test
    void aLongMatchOfARuleHookInSmallPiecesStaysWithinTheLimits() {
        String clause = "f([" + "a,".repeat(64_000) + "a]).";
        Reader reader = inPieces(clause, 64);
        assertThat(texts(new PrologParser(new Operators()).parseStream(reader))).containsExactly(clause);
    }

    @Test
    void anActionChangesWhatTheHooksOfTheNextMatchSee() {
        Scope scope = new Scope();
        assertThat(new TypedefsParser(scope).runStream(new StringReader("a * b; typedef int a; a * b;"), scope))
                .containsExactly("a times b", "a stands for int", "b has the type a*");
    }

    @Test
    void tokenHooksAreRefused() {
        Parser parser =
                Interpreter.load(Source.of("a.aether", "T := @native('dev.ichor.it.api.StreamTest', 'scan')\ns := T"));
        assertThatThrownBy(() -> parser.parseStream(new StringReader("")))
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining("token hooks need the whole text");
    }

    public static int scan(String text, int offset) {
        return text.length();
    }
}
