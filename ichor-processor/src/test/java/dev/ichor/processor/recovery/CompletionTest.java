package dev.ichor.processor.recovery;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Completions;
import dev.ichor.runtime.Completions.Candidate;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CompletionTest {
    private static final String QUERIES = """
        @skip SPACE, COMMENT
        @soft NAME { 'top' }
        COMMENT := '--' [^\\n]* | '/*' (!'*/' .)* '*/'
        NAME    := [a-z] [a-z\\-]*
        STRING  := "'" [^']* "'"
        script := (select ';')*
        select := 'select' columns=expr ++ ',' 'from' table=NAME order:('order' NAME* '!')? ('top' DIGIT)?
        expr   := left:expr '+' right:expr @left(1) | column | STRING | '(' select ')'
        column := owner=NAME '.' name=NAME | name=NAME
        """;

    /** Completes at the bar. */
    static Completions complete(Parser parser, String marked) {
        return parser.complete(marked.replace("|", ""), marked.indexOf('|'));
    }

    /** The replaced text in brackets, and then the candidates. */
    static String offered(Parser parser, String marked) {
        Completions completions = complete(parser, marked);
        String word = marked.replace("|", "")
                .substring(
                        completions.replaced().start(), completions.replaced().end());
        return completions.candidates().stream()
                .map(candidate -> " " + candidate.literal().orElse(candidate.kind()))
                .collect(joining("", "[" + word + "]", ""));
    }

    private static Candidate candidate(Parser parser, String marked, String kind) {
        return complete(parser, marked).candidates().stream()
                .filter(candidate -> candidate.kind().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    /** Those of some captures that a name at the bar lies in. */
    private static List<String> captures(Parser parser, String marked) {
        Candidate name = candidate(parser, marked, "NAME");
        return List.of("select.columns select.table select.order expr.left expr.right column.owner column.name"
                        .split(" "))
                .stream()
                .filter(path ->
                        name.within(path.substring(0, path.indexOf('.')), path.substring(path.indexOf('.') + 1)))
                .toList();
    }

    @Test
    void aLimitIsPlacedInTheTextWhereverItIsReached() {
        Parser parser = new TestGrammar(QUERIES, Engine.PEG).interpret();
        String text = "select (select a + + 'b ) from ; ) (";
        List<Integer> places = new ArrayList<>();
        for (int work = 1; work < 60_000; work += 1 + work / 40) {
            try {
                parser.withLimits(Limits.defaults().withMaxWork(work)).complete(text, text.length());
            } catch (ParseException limit) {
                places.add(limit.error().span().start());
            }
        }
        assertThat(places).contains(text.length()).allMatch(place -> place <= text.length());
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void replacesTheWordAtTheOffset(Engine engine) {
        Parser parser = new TestGrammar(QUERIES, engine).interpret();
        assertThat(offered(parser, "|")).isEqualTo("[] select");
        assertThat(offered(parser, "\uFEFF|")).isEqualTo("[] select");
        assertThat(offered(parser, "|\uFEFF")).isEqualTo("[] select");
        assertThat(offered(parser, "sel|")).isEqualTo("[sel] select");
        assertThat(offered(parser, "select a fr|om ? ?")).isEqualTo("[from] + , . from");
        assertThat(offered(parser, "select a |from")).isEqualTo("[] + , . from");
        assertThat(offered(parser, "select a from my-t|able-two;")).isEqualTo("[my-table-two] NAME");
        assertThat(offered(parser, "select a.|")).isEqualTo("[] NAME");
        assertThatIndexOutOfBoundsException().isThrownBy(() -> parser.complete("a", 2));
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void offersASoftKeywordOnlyWhereItIsOne(Engine engine) {
        Parser parser = new TestGrammar(QUERIES, engine).interpret();
        assertThat(offered(parser, "select a from |")).isEqualTo("[] NAME");
        assertThat(offered(parser, "select a from b |")).isEqualTo("[] ; order top");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void offersNothingInACommentOrAString(Engine engine) {
        Parser parser = new TestGrammar(QUERIES, engine).interpret();
        for (String text :
                List.of("-- a|", "--|\n", "/* a\n |*/", "/* |", "select 'a |b'", "select 'a\nb|", "select '|")) {
            assertThat(complete(parser, text).candidates()).as(text).isEmpty();
        }
        assertThat(offered(parser, "/* a */|")).isEqualTo("[] select");
        assertThat(offered(parser, "-- a\n|")).isEqualTo("[] select");
        assertThat(offered(parser, "select 'a'|")).isEqualTo("[] + , from");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void repairsWhatStandsBefore(Engine engine) {
        Parser parser = new TestGrammar(QUERIES, engine).interpret();
        assertThat(offered(parser, "select from a;\n<<< ours\nselect a,, b from |"))
                .isEqualTo("[] NAME");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void closesAStringThatTheLineBeforeLeftOpen(Engine engine) {
        Parser parser = new TestGrammar("""
            @skip BLANK
            @lines NL
            @mode main   { '"' @push(string), '}' @pop }
            @mode string { TEXT, '{' @push(main), '"' @pop }
            BLANK := ' '+
            NL    := '\\r'? '\\n'
            NAME  := [a-z]+
            TEXT  := [^"{\\r\\n]+
            file  := ('let' NAME '=' value NL)*
            value := NAME | '"' (TEXT | '{' value '}')* '"'
            """, engine).interpret();
        for (String line : List.of("let a = \"b\n", "let a = \"b\r\n", "let a = \"\n", "let a = \"b{c}\n")) {
            assertThat(offered(parser, line + "|")).as(line).isEqualTo("[] let");
            assertThat(offered(parser, line + "le|")).as(line).isEqualTo("[le] let");
            assertThat(offered(parser, line + "let d = |")).as(line).isEqualTo("[] \" NAME");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void knowsEveryReading(Engine engine) {
        Parser parser = new TestGrammar(QUERIES, engine).interpret();
        assertThat(captures(parser, "select a from |")).containsExactly("select.table");
        assertThat(captures(parser, "select a from b order c |")).containsExactly("select.order");
        assertThat(captures(parser, "select a.|")).containsExactly("select.columns", "expr.left", "column.name");
        assertThat(captures(parser, "select a + |"))
                .containsExactly("select.columns", "expr.left", "expr.right", "column.owner", "column.name");
        assertThat(captures(parser, "select (select a from |"))
                .containsExactly("select.columns", "select.table", "expr.left");
        Candidate end = candidate(parser, "select a from b |", "\";\"");
        assertThat(end.within("script")).isTrue();
        assertThat(end.within("select")).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> end.within("selct"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> end.within("column", "table"))
                .withMessageContaining("[owner, name]");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "GLR", "LL"})
    void followsReadingsThatPartEarly(Engine engine) {
        Parser parser = new TestGrammar("""
            top  := cast | call
            cast := '(' kind=name ')' '!'
            call := '(' callee=word ')' '?'
            name := ALPHA+
            word := ALPHA+ | 'x' '=' '\\t'
            """, engine).interpret();
        Candidate letter = candidate(parser, "( a |", "ALPHA");
        assertThat(letter.within("cast", "kind") && letter.within("call", "callee"))
                .isTrue();
        Candidate sign = candidate(parser, "( x |", "\"=\"");
        assertThat(sign.within("word", "text") && !sign.within("cast")).isTrue();
        assertThat(offered(parser, "( x = |")).isEqualTo("[] \t");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void offersCharactersWhereThereIsNoLexer(Engine engine) {
        Parser parser =
                new TestGrammar("pair = key \"=\" 1*DIGIT\nkey = 1*%x61-7A\n", engine, Notation.ABNF).interpret();
        assertThat(complete(parser, "ab=|").candidates()).isNotEmpty().allMatch(digit -> !digit.within("key"));
        assertThat(complete(parser, "|").candidates()).isNotEmpty().allMatch(letter -> letter.within("key"));
    }

    @Test
    void testsPredicatesAndLayout() {
        Parser parser = new TestGrammar("""
            file := @samecol(stmt)*
            stmt := 'if' ':' @indent(@samecol(stmt)+) @samecol('else')? | !'no' word '=' &('a' | 'b') word
            word := 'a' | 'b' | 'c' | 'no'
            """, Engine.PEG).interpret();
        assertThat(offered(parser, "if:\n  |")).isEqualTo("[] a b c if");
        assertThat(offered(parser, "if:\n|")).isEqualTo("[]");
        assertThat(offered(parser, "if:\n  a = b\n|")).contains("else");
        assertThat(offered(parser, "a = |")).isEqualTo("[] a b");
    }
}
