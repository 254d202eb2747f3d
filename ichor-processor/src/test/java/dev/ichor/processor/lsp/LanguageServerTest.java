package dev.ichor.processor.lsp;

import static dev.ichor.processor.lsp.Client.position;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class LanguageServerTest {
    static final String GRAMMAR = """
            @skip SPACE, NOTE
            @soft ID { 'from' }
            NOTE   := '//' [^\\r\\n]* | '/*' (!'*/' .)* '*/'
            ID     := [\\p{L}_] [\\p{L}0-9_]*
            AMOUNT := [0-9]+ ('.' [0-9]+)?
            QUOTE  := '"' [^"]* '"'
            script := statement*
            statement := 'group' name:ID '{' statement* '}'              #group
                       | 'pick' columns=word ++ ',' 'from' table:word ';' #pick
                       | 'drop' table:word ';'                           #drop
                       | 'let' name:ID '=' value ';'                     #let
            value := AMOUNT | QUOTE | '(' value ')'
            word  := text=ID
            """;

    private static final String TEXT = """
            // two lines
            // of notes
            group outer {
              let from = 1.5;
              group inner {
                let b = ("x
            y");
              }
            }
            pick age, city from people;
            drop pets;
            """;

    @TempDir
    Path folder;

    private Client client;

    @AfterEach
    void stop() throws IOException {
        client.close();
    }

    private void start(String name, String grammar, String text) throws IOException {
        client = Client.ofLanguage(folder, name, grammar);
        client.open("a", text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"peg", "ll", "lr", "glr"})
    void everyEngineGivesErrorsAndNamesByTheirCapture(String engine) throws IOException {
        start("g.aether", "@engine " + engine + "\n" + GRAMMAR, TEXT + "let = 1;\ndrop ;\npick c from pe");

        assertThat(client.diagnostics("a")).hasSize(3).first().asString().startsWith("11:4 unexpected \"=\"");
        assertThat(client.completions("a", "c from pe¦")).containsExactlyInAnyOrder("people", "pets");
        assertThat(client.completions("a", "pick ¦c from")).containsExactlyInAnyOrder("age", "city", "c");
        assertThat(client.completions("a", "¦drop ;")).containsExactlyInAnyOrder("group", "pick", "drop", "let");
        assertThat(client.completions("a", "two li¦nes")).isEmpty();
        assertThat(client.text("a", client.askAt("completion", "a", "dr¦op ;").at("/0/textEdit/range")))
                .isEqualTo("drop");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void positionsCountUtf16UnitsWithAnyLineEnd(String end) throws IOException {
        start("g.aether", GRAMMAR, "\uFEFFlet a = 1;" + end + "let \uD835\uDC00 = \"\uD83D\uDE00\" 2;" + end);
        assertThat(client.diagnostics("a")).singleElement().asString().startsWith("1:14 ");

        client.edit("a", position(1, 13), position(1, 15), "");
        assertThat(client.diagnostics("a")).isEmpty();
        assertThat(client.tokens("a")).containsSubsequence("keyword:let", "number:1", "string:\"\uD83D\uDE00\"");

        client.edit("a", position(0, 10), position(1, 0), " ");
        assertThat(client.diagnostics("a")).singleElement().asString().startsWith("0:11 ");
        client.tell("textDocument/didClose", Map.of("textDocument", Map.of("uri", client.uri("a"))));
        assertThat(client.diagnostics("a")).isEmpty();
    }

    @Test
    void showsTokensOutlineFoldsAndSelections() throws IOException {
        start("g.aether", GRAMMAR, TEXT);

        assertThat(client.tokens("a"))
                .startsWith(
                        "comment:// two lines",
                        "comment:// of notes",
                        "keyword:group",
                        "operator:{",
                        "keyword:let",
                        "operator:=",
                        "number:1.5")
                .containsSequence("string:\"x", "string:y\"")
                .containsOnlyOnce("keyword:from");
        assertThat(client.outline("a")).isEqualTo("outer(from inner(b))");
        assertThat(folds()).containsExactly("0-1", "2-8", "4-7", "5-6");
        List<String> selected = new ArrayList<>();
        JsonNode answer = client.ask("selectionRange", "a", Map.of("positions", List.of(client.cursor("a", "1.¦5"))));
        for (JsonNode range = answer.get(0); range != null; range = range.get("parent")) {
            selected.add(client.text("a", range.get("range")));
        }
        assertThat(selected).hasSize(4).startsWith("1.5", "let from = 1.5;");
    }

    private List<String> folds() {
        return Client.items(client.ask("foldingRange", "a", Map.of())).stream()
                .map(fold -> fold.get("startLine") + "-" + fold.get("endLine"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '§', textBlock = """
            '-'? [0-9]+ ('e' [0-9]+)?       => -1e3    => number
            '0x' HEX+                       => 0xff    => number
            '#' HEX{3}                      => #fa0    => number
            HEX+ 'h'                        => ffh     => number
            [rb]? "'" [^']* "'"             => r'a'    => string
            '/' [^/]+ '/'                   => /a b/   => string
            '<' [!#-;=?-~]* '>'             => <a:b>   => string
            '[[' (X | !']]' .)* ']]'        => [[a]]   => string
            '--' [^\\n]*                    => -- a    => comment
            'yes' | 'no'                    => no      => keyword
            [iI] [fF]                       => If      => keyword
            '@' 'end'i                      => @END    => keyword
            [<>] '='?                       => <=      => operator
            [a-z] [a-z0-9]*                 => a1      => none
            [a-z0-9_]+                      => a1      => none
            [a-z]+ "'"?                     => a'      => none
            '$' [a-z]+                      => $a      => none
            [^{]+                           => a b     => none
            """)
    void theClassOfATokenFollowsFromItsDefinition(String definition, String text, String type) throws IOException {
        start("g.aether", "@noskip s := X X := " + definition, text);

        assertThat(client.diagnostics("a")).isEmpty();
        assertThat(client.tokens("a")).isEqualTo(type.equals("none") ? List.of() : List.of(type + ":" + text));
    }

    @Test
    void aRuleThatWrapsANameIsLookedThrough() throws IOException {
        start("g.aether", """
                ID := [a-z]+
                file := (get | put | user | grant)*
                get := 'get' path ';'
                put := 'put' path ';'
                user := 'user' userName ';'
                grant := 'grant' userName ';'
                path := parts=id ++ '.'
                userName := id
                id := ID | 'key'
                """, "get a.b; put c; user ann; get x; grant y;");

        assertThat(client.completions("a", "get x¦")).containsExactly("a", "b", "key");
        assertThat(client.completions("a", "grant y¦")).containsExactly("ann", "key");
    }

    @Test
    void blocksFoldFromTheirHeading() throws IOException {
        start("g.aether", """
                @skip BLANK @lines NL @blocks IN, OUT
                BLANK := ' '+ NL := '\\n' ID := [a-z]+
                file := item*
                item := 'def' name:ID ':' body | 'pass' NL
                body := NL IN item+ OUT
                """, "def a:\n  def b:\n    pass\n  pass\n\ndef c:\n  pass\n");

        assertThat(client.outline("a")).isEqualTo("a(b) c");
        assertThat(folds()).containsExactly("0-3", "1-2", "5-6");
        assertThat(client.completions("a", "    pa¦ss")).containsExactlyInAnyOrder("def", "pass");
    }

    @Test
    void whatAModeReadsInsideAStringIsPartOfIt() throws IOException {
        start("g.aether", """
                @mode main { '"' @push(quoted), '}' @pop, OPEN @push(document), '<' @push(prose) }
                @mode quoted { PIECE, ESCAPE, '{' @push(main), '"' @pop }
                @mode document { CLOSE @pop, LINE }
                @mode prose { WORDS, '>' @pop }
                ID := [a-z]+  PIECE := [^"{\\\\]+  ESCAPE := '\\\\' [nt]  WORDS := [^>]+
                OPEN := '@' tag:[A-Z]+ '\\n'  CLOSE := ^ $tag  LINE := !CLOSE [^\\n]* '\\n'
                file := value*
                value := ID | '"' (PIECE | ESCAPE | '{' value '}')* '"' | OPEN LINE* CLOSE | '<' WORDS '>'
                """, "\"a b\\n{c}\" @E\nd e\nE <f g> h");
        assertThat(client.diagnostics("a")).isEmpty();
        assertThat(String.join(" ", client.tokens("a")))
                .isEqualTo("string:\" string:a b string:\\n operator:{ operator:} string:\""
                        + " string:@E string:d e string:E operator:< operator:>");
        assertThat(client.completions("a", "> h¦")).containsExactly("c");
    }

    @Test
    void servesAGrammarOfAntlr() throws IOException {
        start("G.g4", """
                grammar G;
                file : (SET name=ID '=' (INT | ID))* EOF ;
                SET : S E T ; ID : [a-z]+ ; INT : [0-9]+ ;
                NOTE : '#' ~[\\n]* -> channel(HIDDEN) ; WS : [ \\n]+ -> skip ;
                fragment S : [sS] ; fragment E : [eE] ; fragment T : [tT] ;
                """, "SET a = 1 # one\nset b = \n");

        assertThat(client.diagnostics("a")).hasSize(1);
        assertThat(client.tokens("a")).startsWith("keyword:SET", "operator:=", "number:1", "comment:# one");
        assertThat(client.completions("a", "¦set b")).containsExactly("set");
        assertThat(client.completions("a", "set ¦b")).contains("a");
    }

    @Test
    void servesAGrammarOverCharacters() throws IOException {
        start("g.abnf", """
                file = *(line LF)
                line = "let" SP name "=" (number / string) / "show" SP name / note
                name = 1*ALPHA
                number = 1*DIGIT
                string = DQUOTE *(ALPHA / SP) DQUOTE
                note = "#" *(VCHAR / SP)
                """, "let ab=12\nlet cd=\"a b\"\n# so\nshow a\n");

        assertThat(client.diagnostics("a")).isEmpty();
        assertThat(client.tokens("a"))
                .containsExactly(
                        "keyword:let",
                        "operator:=",
                        "number:12",
                        "keyword:let",
                        "operator:=",
                        "string:\"a b\"",
                        "comment:# so",
                        "keyword:show");
        assertThat(client.outline("a")).isEqualTo("ab cd a");
        assertThat(client.completions("a", "sh¦ow")).contains("let", "show");
        assertThat(client.completions("a", "show a¦")).containsExactlyInAnyOrder("ab", "cd");
    }

    @Test
    void followsTheGrammarAndWhatItImports() throws IOException {
        Files.writeString(folder.resolve("part.aether"), "word := 'a'");
        start("g.aether", "@import 'part.aether' s := word+", "a bb");
        assertThat(client.diagnostics("a")).hasSize(1);

        client.save("next", "word := 'a' | 'bb'");
        Files.move(folder.resolve("next"), folder.resolve("part.aether"), StandardCopyOption.REPLACE_EXISTING);
        client.awaitDiagnostics();
        assertThat(client.diagnostics("a")).isEmpty();

        client.save("g.aether", "s := nothing");
        assertThat(client.completions("a", "a ¦")).containsExactly("a", "bb");
        assertThat(client.shown).last().asString().contains("last version stays", "g.aether:1:6", "undefined-name");

        Files.delete(folder.resolve("g.aether"));
        assertThat(client.diagnostics("a")).isEmpty();
        client.save("g.aether", "s := 'a'");
        assertThat(client.diagnostics("a")).hasSize(1);
        assertThat(client.shown).last().isEqualTo("the grammar loads again");
    }

    @Test
    void waitsForAGrammarThatIsBrokenAtTheStart() throws IOException {
        start("g.aether", "s := (", "a");
        assertThat(client.diagnostics("a")).singleElement().asString().contains("does not load", "[syntax]");
        assertThat(client.tokens("a")).isEmpty();
        assertThat(client.completions("a", "¦a")).isEmpty();

        client.save("g.aether", "s := 'a' 'b'?");
        assertThat(client.diagnostics("a")).isEmpty();
    }

    @Test
    void aDocumentPastALimitGetsADiagnosticAndADeepOneAnswers() throws IOException {
        start("g.aether", GRAMMAR, "let a = " + "(".repeat(200_000));
        assertThat(client.diagnostics("a")).singleElement().asString().contains("maxDepth");
        assertThat(client.outline("a")).isEmpty();

        client.open("a", "group g {\n".repeat(5000) + "let a = 1;" + "}".repeat(5000));
        assertThat(client.diagnostics("a")).isEmpty();
        assertThat(client.ask("documentSymbol", "a", Map.of()).findValues("name"))
                .hasSize(5001);
        assertThat(client.ask("selectionRange", "a", Map.of("positions", List.of(client.cursor("a", "¦1")))))
                .hasSize(1);
    }

    @Test
    void answersEveryRequestWhileRandomTextIsTyped() throws IOException {
        start("g.aether", GRAMMAR, "");
        Random random = new Random(17);
        for (int i = 0; i < 60; i++) {
            int cut = random.nextInt(TEXT.length());
            client.open(
                    "a",
                    TEXT.substring(0, cut)
                            + "\"}\r\u00e9(;".charAt(random.nextInt(6))
                            + TEXT.substring(cut + random.nextInt(TEXT.length() - cut)));
            Map<String, Object> at = position(random.nextInt(14), random.nextInt(30));

            assertThat(client.tokens("a")).noneMatch(token -> token.endsWith(":"));
            for (String method : List.of("completion", "documentSymbol", "foldingRange", "selectionRange")) {
                assertThat(client.ask(method, "a", Map.of("position", at, "positions", List.of(at)))
                                .isArray())
                        .isTrue();
            }
        }
    }
}
