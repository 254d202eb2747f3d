package dev.ichor.processor.notation.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportedStandardsTest {
    private static final String WIRTH = """
            Program = { Statement ";" } .
            Statement = Empty | "let" name "=" ( int_lit | string_lit | name ) .
            Empty = .
            name = letter { letter | digit } .
            letter = any_letter | "_" .
            any_letter = /* what Unicode calls a letter, in any script */ .
            digit = "0" … "9" .
            int_lit = [ digit { digit } "_" ] digit { digit } .
            string_lit = `"` { letter | `\\` "\\"" | "\\u0020" } `"` .
            Spare = missing /* and no root reaches it */ .
            """;

    private static final String SQL = """
            <query> ::= SELECT [ DISTINCT ] <column name> [ { <comma> <column name> }... ] [ LIMIT <unsigned integer> ]
            <column name> ::= <regular identifier>
            <regular identifier> ::= <letter> [ { <letter> | <digit> | <space> <digit> }... ]
            <letter> ::= !! See the Syntax Rules
            <space> ::= _
            <unsigned integer> ::= <digit> | <unsigned integer> <digit>
            <digit> ::= 0 | 1 | 2
            <comma> ::= ,
            """;

    private Folder folder;

    @BeforeEach
    void create(@TempDir Path path) throws IOException {
        folder = new Folder(path).save("wirth.ebnf", WIRTH).save("sql.bnf", SQL);
    }

    @Test
    void proseInAPartOfATokenIsOverriddenUnderEitherName() throws IOException {
        for (String name : new String[] {"any_letter", "ANY_LETTER"}) {
            String main = "@import 'wirth.ebnf' @tokens name, int_lit, string_lit @override " + name + " := [\\p{L}]";

            assertThat(folder.faults(main)).isEmpty();
            assertThat(folder.parse(main, "let é1 = 10; let letter = \"a \\\"\";"))
                    .isEqualTo("(program statement:[(statement NAME:[\"é1\"] INT_LIT:\"10\")"
                            + " (statement NAME:[\"letter\"] STRING_LIT:\"\\\"a \\\\\\\"\\\"\")])");
        }
    }

    @Test
    void whatIsLeftOpenIsReportedInItsFile() throws IOException {
        assertThat(folder.faults("@import 'wirth.ebnf' @tokens name, int_lit, string_lit"))
                .startsWith("wirth.ebnf:6:14: error: [unsupported]")
                .contains("@override")
                .containsOnlyOnce("error");
        assertThat(folder.faults("@import 'wirth.ebnf' @tokens name, string_lit @override any_letter := 'a'"))
                .startsWith("wirth.ebnf:7:9: error: [misplaced]")
                .contains("list \"digit\"");
        assertThat(folder.faults("@import 'wirth.ebnf'\n@tokens nane"))
                .startsWith("main.aether:2:9: error: [undefined-name]")
                .contains("did you mean \"name\"?");
    }

    @Test
    void namesAreSpelledAsInTheFileAndRecursionBecomesALoop() throws IOException {
        String main = """
                @import "sql.bnf"
                @case_insensitive
                @tokens <regular identifier>, unsigned integer
                @override letter := [a-z]
                query |= 'show' what=column-name #show
                """;

        assertThat(folder.parse(main, "select a_1 , b Limit 120"))
                .isEqualTo("(query column-name:[(column-name REGULAR_IDENTIFIER:\"a_1\") (column-name"
                        + " REGULAR_IDENTIFIER:\"b\")] comma:[(comma text:\",\")] UNSIGNED_INTEGER:\"120\")");
        assertThat(folder.parse(main, "SHOW a")).isEqualTo("(query#show what:(column-name REGULAR_IDENTIFIER:\"a\"))");
    }

    @Test
    void aTokenThatTheStandardLacksIsDefinedInAether() throws IOException {
        folder.save("list.bnf", "list ::= (Identifier | number)* Tail\nTail ::= ('.' | )*");
        String main = "@import 'list.bnf' @root list IDENTIFIER := [a-z]+ number := DIGIT #digit";

        assertThat(folder.parse(main, "ab 1 . ."))
                .isEqualTo("(list IDENTIFIER:[\"ab\"] number:[(number#digit DIGIT:\"1\")] tail:(tail text:\". .\"))");
    }

    @Test
    void withoutAWordOfTokensItsRulesMatchCharacters() throws IOException {
        folder.save("link.abnf", "link = host \"/\" *(path / \"\")\npath = <see elsewhere>")
                .save("host.abnf", "host = 1*ALPHA \"s\"");
        String main = "@import 'link.abnf' @import 'host.abnf' @override path := /[0-9]/ | . '!' s := 'GET ' to=link";

        assertThat(folder.parse(main, "GET glass/1?!"))
                .isEqualTo("(s to:(link host:(host text:\"glass\") path:[(path text:\"1\") (path text:\"?!\")]))");
    }

    @Test
    void aRuleThatAsksForAByteOrderMarkGetsIt() {
        TestGrammar grammar = new TestGrammar("file = mark 1*DIGIT\nmark = %xFEFF", Engine.GLR, Notation.ABNF);

        for (Parser parser : List.of(grammar.interpret(), grammar.generate())) {
            assertThat(parser.parse("\uFEFF12").root().text()).isEqualTo("\uFEFF12");
            assertThat(parser.matches("12")).isFalse();
            assertThat(Outcomes.of(parser, "\uFEFF1x")).startsWith("error 1:2 ");
            assertThat(Outcomes.spelled(parser.recover("\uFEFF1x2").tokens())).isEqualTo("\uFEFF1x2");
        }
    }

    @Test
    void anExceptionSeesAnOverride() throws IOException {
        folder.save("text.ebnf", "texts = {string}; string = '<', {character - '>'}, '>'; character = ? any ?;");

        assertThat(folder.parse("@import 'text.ebnf' @tokens string @override character := .", "<a b> <>"))
                .isEqualTo("(texts STRING:[\"<a b>\" \"<>\"])");
    }

    @Test
    void aTokenThatMayBeEmptyIsOptional() throws IOException {
        folder.save("n.bnf", "n ::= Sign* Digits\nSign ::= Minus\nMinus ::= '-'?\nDigits ::= [0-9]+");
        Parser parser = folder.load("@import 'n.bnf' @tokens Sign, Digits");

        assertThat(List.of("1", "- 1", "--1")).allMatch(parser::matches);
    }

    @Test
    void aLiteralOfSeveralWordsAllowsAnyTriviaBetweenThem() throws IOException {
        folder.save("u.bnf", "u ::= 'INSERT DATA' N | 'INSERT' N\n@terminals\nN ::= [0-9]");
        Parser parser = folder.load("@import 'u.bnf' @case_insensitive");

        assertThat(List.of("INSERT DATA 1", "insert\n  data 1", "INSERT 1")).allMatch(parser::matches);
    }

    @Test
    void aStandardThatBeginsWithItsCharactersStartsAtItsWidestRule() throws IOException {
        folder.save(
                "g.ebnf", "digit = '0' | '1' .\nnumber = digit { digit } .\nItem = number .\nFile = { Item ';' } .");

        assertThat(folder.parse("@import 'g.ebnf' @tokens number", "10 ;")).startsWith("(file ");
        assertThat(folder.parse("@import 'g.ebnf' @tokens number @root item", "10"))
                .startsWith("(item ");
        assertThat(folder.parse("@import 'g.ebnf' @tokens number s := item", "10"))
                .startsWith("(s ");
    }

    @Test
    void aStringThatWouldRunOnDrawsAWarning() throws IOException {
        folder.save("s.ebnf", "S = { text } .\ntext = \"'\" { char | `\\` char } \"'\" .\nchar = /* any */ .");
        String main = "@import 's.ebnf' @tokens text @override char := ";

        assertThat(folder.faults(main + "[^\\n]")).startsWith("s.ebnf:2:").contains("[greedy-loop]", "@override TEXT");
        assertThat(folder.faults(main + "[^']")).isEmpty();
    }

    @Test
    void aLinkToAnotherDocumentAndANestingCommentAreOverridden() throws IOException {
        folder.save("x.ebnf", """
                [1] Path ::= NCName ("/" NCName)*
                [2] NCName ::= [http://example.org/names/#NT-NCName]Names /* xgc: xml-version */
                [3] Comment ::= "(:" ([a-z] | Comment)* ":)"
                """);
        String main = "@import 'x.ebnf' @tokens NCName, Comment @skip SPACE, COMMENT ";
        assertThat(folder.faults(main)).contains("x.ebnf:2:16: error: [unsupported] a rule of another document");

        main += "@override NCNAME := [a-z]+ ";
        assertThat(folder.faults(main)).contains("@override COMMENT");
        assertThat(folder.load(main + "@override COMMENT := '(:' (COMMENT | !':)' .)* ':)'")
                        .matches("a (:(:b:):) / c"))
                .isTrue();
    }

    @Test
    void aPegKeepsItsPredicatesAndItsEngine() throws IOException {
        folder.save("words.peg", "Words <- (!'end' Word / Quoted)* 'end'\nWord <- [a-z]+\nQuoted <- '<' (!'>' .)* '>'");

        assertThat(folder.parse("@import 'words.peg' @tokens Word, Quoted", "a <b c> end"))
                .isEqualTo("(words WORD:[\"a\"] QUOTED:[\"<b c>\"])");
    }

    @Test
    void aPegOverTokensMayAskForTheEndOfTheInput() throws IOException {
        folder.save("lines.peg", "Lines <- (Word End)+ !.\nEnd <- ';' / !.\nWord <- [a-z]+");
        Parser parser = folder.load("@import 'lines.peg' @tokens Word");

        assertThat(parser.matches("a; b ")).isTrue();
        assertThat(parser.matches("a; b;")).isTrue();
        assertThat(parser.matches("a b")).isFalse();
        assertThat(parser.matches("a; b ?")).isFalse();

        folder.save("any.peg", "Any <- Word .\nWord <- [a-z]+");
        assertThat(folder.faults("@import 'any.peg' @tokens Word")).startsWith("any.peg:1:13: error: [misplaced]");
    }

    @Test
    void skipCountsOverPassAndAClashShowsTheFix() throws IOException {
        folder.save("list.bnf", "list ::= WORD*\n@terminals\nWORD ::= [a-z]+\n@pass '_'");

        assertThat(folder.load("@import 'list.bnf'").matches("a_b")).isTrue();
        assertThat(folder.load("@import 'list.bnf' @skip SPACE").matches("a_b")).isFalse();
        assertThat(folder.faults("@import 'list.bnf' WORD := [A-Z]+")).contains("@override WORD :=");
    }

    @Test
    void anEbnfFileWithoutCommasIsIsoOnlyIfItsNamesSaySo() throws IOException {
        folder.save("iso.ebnf", "s = two words; two words = '\\';")
                .save("items.ebnf", "s = two words; two = '2'; words = 'w';")
                .save("both.ebnf", "s = two words; two = '2'; words = 'w'; twowords = 'x';");

        assertThat(folder.load("@import 'iso.ebnf'").matches("\\")).isTrue();
        assertThat(folder.load("@import 'items.ebnf'").matches("2w")).isTrue();
        assertThat(folder.load("@import 'both.ebnf'").matches("x")).isTrue();
        assertThat(folder.faults("@import 'both.ebnf'")).startsWith("both.ebnf:1:5: warning: [dialect]");
    }
}
