package dev.ichor.processor.emit.lexer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ichor.processor.recovery.Soundness;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users are told about modes, lines, blocks and ties, on every engine, generated and interpreted. */
class LexerMessagesTest {
    private static final String GRAMMAR = """
            @skip BLANK
            @lines NL
            @blocks INDENT, DEDENT
            @mode main     { '(' @push(brackets), '`' @push(string) }
            @mode brackets { main, NL @skip, ')' @pop }
            @mode string   { TEXT, '{' @push(code), '`' @pop }
            @mode code     { main, '}' @pop }
            BLANK  := [ \\t]+
            NL     := '\\r\\n' | [\\r\\n]
            KEY    := [a-z]+
            VALUE  := [a-z0-9]+
            TEXT   := [^`{\\r\\n]+
            STRING := '"' ([^"\\\\\\n] | '\\\\' [nt])* '"'
            REAL   := /[+]\\d*\\.\\d+/ @longest
            file := line*
            line := 'if' KEY ':' NL INDENT line+ DEDENT | KEY '=' value NL
            value := VALUE | STRING | REAL | '(' value* ')' | '`' (TEXT | '{' value '}')* '`'
            """;

    private static final List<Parser> PARSERS = parsers();

    private static List<Parser> parsers() {
        List<TestGrammar> grammars = TestGrammar.ENGINES.stream()
                .map(engine -> new TestGrammar(GRAMMAR, engine))
                .toList();
        return Stream.concat(
                        grammars.stream().map(TestGrammar::interpret),
                        GeneratedParser.compile(grammars).stream().map(GeneratedParser::parser))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            if a|  b = 1              => 1:5 unexpected end of the line, expected ":"
            a = 1 2                   => 1:7 unexpected "2", expected the end of the line
            if a:|b = 1               => 2:1 unexpected "b", expected an indented block
            if a:                     => 1:6 unexpected end of input, expected an indented block
            a = 1|  b = 1             => 2:3 unexpected indentation, expected "if", KEY or end of input
            if a:|  if b:|c = 1       => 3:1 unexpected end of the block, expected an indented block
            if a:|  b = 1| c = 1      => 3:2 unexpected indentation, expected "if", KEY or the end of the block; no open block is indented like this line
            if a:|\\tb = 1|    c = 1  => 3:5 unexpected indentation, expected "if", KEY or the end of the block; no open block is indented like this line; tabs and spaces are mixed
            a = b                     => 1:5 unexpected "b" (read as KEY), expected "(", "`", REAL, STRING or VALUE
            if if:|  b = 1            => 1:4 unexpected "if" (read as a keyword), expected KEY
            a = "x\\\\dy"             => 1:5 unexpected "\\"", expected "(", "`", REAL, STRING or VALUE; STRING breaks off at 1:8, at "d"
            a = "x                    => 1:5 unexpected "\\"", expected "(", "`", REAL, STRING or VALUE; STRING is never closed
            a = `{+1.}`               => 1:7 unexpected "+", expected "(", "`", REAL, STRING or VALUE; REAL breaks off at 1:10, at "}"
            a = (1|b = 2|c = 3        => 2:1 unexpected "b" (read as KEY), expected "(", ")", "`", REAL, STRING or VALUE
            a = `x{1|b = 2|c = `y`    => 1:9 unexpected end of the line, expected "}"
            """)
    void oneSlipIsOneErrorInWords(String lines, String message) {
        String text = lines.replace('|', '\n').translateEscapes();
        assertThat(PARSERS).allSatisfy(parser -> {
            ParseError error = catchThrowableOfType(ParseException.class, () -> parser.parse(text))
                    .error();
            assertThat(error.span().line() + ":" + error.span().column() + " " + error.message())
                    .isEqualTo(message);
            assertThat(Soundness.recover(parser, text).errors()).hasSize(1);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            ~if a:~             => NL
            ~if a:|~            => INDENT
            ~if a:|  ~          => "if" KEY
            ~if a:|  b = 1|~    => "if" KEY end of input
            ~if a:|  b = 1|  ~  => "if" DEDENT KEY
            ~a = (1|~           => "(" ")" "`" REAL STRING VALUE
            ~a = `x~            => "`" "{" TEXT
            ~a = `x{1~          => "}"
            """)
    void whatIsExpectedDependsOnTheModeAndTheIndentation(String lines, String expected) {
        String text = lines.replace('|', '\n');
        assertThat(PARSERS)
                .allSatisfy(parser -> assertThat(String.join(" ", parser.expectedAt(text + "rest", text.length())))
                        .isEqualTo(expected));
    }

    @Test
    void emptyTokensAreChildrenAndAreNotMissing() {
        assertThat(PARSERS).allSatisfy(parser -> {
            Tree tree = parser.recover("if a:\n  b = 1");
            Node conditional = (Node) tree.root().children().get(0);
            assertThat(conditional.children()).map(Match::text).containsExactly("if", "a", ":", "\n", "", "b = 1", "");
            assertThat(tree.tokens())
                    .noneMatch(Token::isMissing)
                    .filteredOn(token -> token.text().isEmpty())
                    .map(token -> token.kind() + " " + token.span().start())
                    .containsExactly("INDENT 8", "NL 13", "DEDENT 13");
        });
    }

    @Test
    void aLastLineEndThatNoRuleTakesIsNamed() {
        for (var engine : TestGrammar.ENGINES) {
            Parser parser = new TestGrammar("@lines NL\nNL := [\\n]\ns := 'a' NL 'a'", engine).interpret();
            assertThat(catchThrowableOfType(ParseException.class, () -> parser.parse("a\na"))
                            .error()
                            .message())
                    .isEqualTo("unexpected end of the line, expected end of input");
        }
    }
}
