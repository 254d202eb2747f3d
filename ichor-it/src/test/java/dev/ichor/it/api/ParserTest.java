package dev.ichor.it.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The methods that every parser has. */
@ParameterizedClass
@MethodSource(Calls.ALL)
class ParserTest {
    @Parameter
    Parser parser;

    @Test
    void aSyntaxErrorHasAPlaceAnExpectedSetAndAnExcerpt() {
        Source source = Source.of("budget.calc", "f(\n1,\n2, ) ");
        ParseException exception = catchThrowableOfType(ParseException.class, () -> parser.parse(source));
        ParseError error = exception.error();
        assertThat(error.kind()).isEqualTo(ParseError.Kind.SYNTAX);
        assertThat(error.expected()).containsExactly("\"[\"", "\"nil\"", "NAME", "NUMBER");
        assertThat(List.of(error.span().start(), error.span().end())).containsExactly(9, 10);
        assertThat(exception).hasMessage(error.toString());
        assertThat(error.toString().lines())
                .containsExactly("budget.calc:3:4: " + error.message(), "  3 | 2, ) ", "    |    ^");
        assertThat(error.message()).isEqualTo("unexpected \")\", expected \"[\", \"nil\", NAME or NUMBER");
        assertThat(parser.matches(source)).isFalse();
    }

    @Test
    void theExcerptIsAWindowWithoutControlCharacters() {
        String half = "1, ".repeat(5_000);
        List<String> lines = errorOf(() -> parser.parse("f(" + half + "\u001b" + half + ")"))
                .toString()
                .lines()
                .toList();
        assertThat(lines).hasSize(3).allMatch(line -> line.length() < 200 && !line.contains("\u001b"));
        assertThat(lines.get(1).substring(lines.get(2).indexOf('^'))).startsWith("\\u001b1, ");
    }

    @Test
    void anErrorInsideALineEndShowsTheLineThatItEnds() {
        Parser lines = Interpreter.load(Source.of("lines.aether", "SPACE := [ \\r]\nline := ALPHA '=' DIGIT '\\n'"));
        for (String end : List.of("\n", "\r\n")) {
            assertThat(errorOf(() -> lines.parse("a =" + end)).toString()).endsWith("\n  1 | a =\n    |    ^");
        }
    }

    @Test
    void tokenizeNeedsOnlyTokens() {
        assertThat(parser.tokenize(") ) 1")).hasSize(3);
        assertThat(parser.tokenize(" ")).isEmpty();
        assertThat(errorOf(() -> parser.tokenize(") ?")).span().start()).isEqualTo(2);
    }

    @Test
    void recoverInsertsAndSkips() {
        Tree inserted = parser.recover("f(1");
        ParseError plain = errorOf(() -> parser.parse("f(1"));
        assertThat(inserted.errors()).singleElement().satisfies(error -> {
            assertThat(error.span()).isEqualTo(plain.span());
            assertThat(error.expected()).isEqualTo(plain.expected());
            assertThat(error.message()).isEqualTo(plain.message() + " (missing \")\")");
        });
        assertThat(inserted.tokens().stream().filter(Token::isMissing).map(token -> token.kind() + token))
                .containsExactly("\")\"");

        Tree skipped = parser.recover("f(1 ?)");
        assertThat(skipped).hasToString(parser.parse("f(1)").toString());
        assertThat(skipped.tokens().get(3).leadingTrivia().stream()
                        .filter(Token::isSkipped)
                        .map(Token::text))
                .containsExactly("?");
    }

    @Test
    void expectedAtLooksOnlyBeforeTheOffset() {
        assertThat(parser.expectedAt("f(1 ???", 4)).containsExactly("\")\"", "\",\"");
        assertThat(parser.expectedAt("f()", 3)).containsExactly("\"->\"", "end of input");
        assertThat(parser.expectedAt("f()", 0)).containsExactly("\"[\"", "\"nil\"", "NAME", "NUMBER");
        assertThat(parser.expectedAt("f) (", 4)).isEmpty();
        assertThat(parser.expectedAt("f(?", 3)).isEmpty();
    }

    @Test
    void aLimitEndsEveryMethodOfTheCopyAlone() {
        Parser limited = parser.withLimits(Limits.defaults().withMaxLength(4));
        String text = "f(12)";
        List<ThrowingCallable> calls = List.of(
                () -> limited.parse(text),
                () -> limited.matches(text),
                () -> limited.tokenize(text),
                () -> limited.recover(text),
                () -> limited.expectedAt(text, 5));
        assertThat(calls).map(ParserTest::errorOf).allSatisfy(error -> {
            assertThat(error.kind()).isEqualTo(ParseError.Kind.LIMIT);
            assertThat(error.message()).contains("maxLength", "withMaxLength");
        });
        assertThat(limited.matches("f(1)")).isTrue();
        assertThat(parser.matches(text)).isTrue();
        assertThat(limited).hasSameClassAs(parser);
    }

    @Test
    void manyThreadsMayShareIt() {
        assertThat(IntStream.range(0, 2_000)
                        .parallel()
                        .mapToObj(i ->
                                parser.parse("f(g(" + i + "))").tokens().get(4).text()))
                .containsExactlyElementsOf(
                        IntStream.range(0, 2_000).mapToObj(Integer::toString).toList());
    }

    @Test
    void itKeepsNothingOfAnInput() {
        Reference<Source> source =
                new WeakReference<>(parser.recover("f(1").root().span().source());
        for (int i = 0; i < 10 && !source.refersTo(null); i++) {
            System.gc();
        }
        assertThat(source.refersTo(null)).isTrue();
        assertThatThrownBy(() -> parser.parse("f(1")).isInstanceOf(ParseException.class);
    }

    private static ParseError errorOf(ThrowingCallable call) {
        return catchThrowableOfType(ParseException.class, call).error();
    }
}
