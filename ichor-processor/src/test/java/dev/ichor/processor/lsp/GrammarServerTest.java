package dev.ichor.processor.lsp;

import static dev.ichor.processor.lsp.Client.position;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class GrammarServerTest {
    private static final String MAIN = """
            @import "lib/sums.aether"
            @root line
            line := 'print' list<sum> #print
            sum |= '-' NUMBER
            unit := 'kg'
            """;
    private static final String SUMS = """
            list<item> := item ++ ','
            ; Adds up.
            sum := first:NUMBER '+' sum
                 | NUMBER unit
            NUMBER := [0-9]+
            """;

    @TempDir
    Path folder;

    private Client client;

    @BeforeEach
    void start() throws IOException {
        client = Client.ofGrammars(folder, getClass().getClassLoader());
        client.save("main.aether", MAIN);
        client.save("lib/sums.aether", SUMS);
    }

    @AfterEach
    void stop() throws IOException {
        client.close();
    }

    private JsonNode rename(String file, String piece, String name) {
        return client.answer("rename", file, Map.of("position", client.cursor(file, piece), "newName", name));
    }

    private List<String> definitions(String file, String piece) {
        return client.places(client.askAt("definition", file, piece));
    }

    @Test
    void aPartIsCheckedWithItsImporterAndUnsavedTextCounts() {
        client.open("lib/sums.aether", "list<item> := item ++ ','\nsum := NUMBER unit\nNUMBER := [0-9]+\nspare := 'x'");
        assertThat(client.diagnostics("lib/sums.aether")).isEmpty();

        client.edit("lib/sums.aether", position(0, 0), position(0, 4), "row");
        assertThat(client.diagnostics("main.aether")).singleElement().asString().startsWith("2:16 [undefined-name]");

        client.edit("lib/sums.aether", position(0, 0), position(0, 3), "list");
        client.edit("lib/sums.aether", position(3, 9), position(3, 12), "summ");
        assertThat(client.diagnostics("main.aether")).isEmpty();
        assertThat(client.diagnostics("lib/sums.aether"))
                .singleElement()
                .asString()
                .startsWith("3:9 [undefined-name]");
    }

    @Test
    void followsImportedFilesOnTheDisk() throws IOException {
        client.open("main.aether", MAIN + "idle := 'x'");
        assertThat(client.diagnostics("main.aether")).singleElement().asString().startsWith("5:0 [unused]");

        Files.delete(folder.resolve("lib/sums.aether"));
        client.awaitDiagnostics();
        assertThat(client.diagnostics("main.aether")).singleElement().asString().contains("was not found");

        client.save("lib/sums.aether", SUMS + "broken := (");
        assertThat(client.diagnostics("lib/sums.aether"))
                .singleElement()
                .asString()
                .contains("[syntax]");
    }

    @Test
    void findsItsWayAcrossImportsAlsoInBrokenText() {
        client.open("main.aether", MAIN + "half := ( NUMBER | 'open");

        assertThat(definitions("main.aether", "<su¦m>")).containsExactly("sums.aether:2:0", "main.aether:3:0");
        assertThat(definitions("main.aether", "( NUMBER¦")).containsExactly("sums.aether:4:0");
        assertThat(definitions("main.aether", "li¦b/")).containsExactly("sums.aether:0:0");
        assertThat(definitions("main.aether", "'pr¦int'")).isEmpty();
        assertThat(client.places(client.askAt("references", "main.aether", "¦unit")))
                .containsExactly("main.aether:4:0", "sums.aether:3:14");
        assertThat(client.askAt("hover", "main.aether", "<su¦m>")
                        .at("/contents/value")
                        .asText())
                .startsWith("Adds up.\nsum := first:NUMBER '+' sum\n     | NUMBER unit\n(sums.aether:3)");
        assertThat(client.completions("main.aether", "( NUM¦"))
                .contains("NUMBER", "sum", "list", "DIGIT")
                .doesNotContain("item");
        assertThat(client.completions("main.aether", "@ro¦")).contains("@root", "@left");
    }

    @Test
    void showsTokensAndOutline() {
        client.open("lib/sums.aether", SUMS);
        client.open("main.aether", MAIN);

        assertThat(client.outline("main.aether")).isEqualTo("line(#print) sum unit");
        assertThat(client.tokens("main.aether"))
                .startsWith("keyword:@import", "string:\"lib/sums.aether\"")
                .contains("enumMember:#print");
        assertThat(client.tokens("lib/sums.aether"))
                .containsSubsequence(
                        "function:list",
                        "parameter:item",
                        "comment:; Adds up.",
                        "property:first",
                        "type:NUMBER",
                        "regexp:[0-9]");
        assertThat(client.ask("foldingRange", "lib/sums.aether", Map.of())).hasSize(1);
    }

    @Test
    void renamesInEveryGrammarThatSharesTheName() throws IOException {
        client.save("other.aether", "@import 'lib/sums.aether' line := sum unit := 'g'");
        client.save("apart.aether", "sum := 'sum'");
        client.open("main.aether", MAIN);

        JsonNode edit = rename("main.aether", "<su¦m>", "total").get("result");
        assertThat(client.edited("main.aether", edit))
                .isEqualTo(MAIN.replace("<sum>", "<total>").replace("sum |=", "total |="));
        assertThat(client.edited("lib/sums.aether", edit)).contains("total := first:NUMBER '+' total");
        assertThat(client.edited("other.aether", edit)).contains("line := total");
        assertThat(edit.get("changes")).hasSize(3);

        assertThat(rename("main.aether", "¦line :=", "row").at("/result/changes"))
                .hasSize(1);
        assertThat(rename("main.aether", "¦unit", "row").at("/result/changes")).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "unit, already in use",
        "TOTAL, cannot be",
        "Total, cannot be",
        "two words, cannot be",
        "'', empty",
        "a;b, cannot be"
    })
    void refusesANameThatWouldBreakTheGrammar(String name, String reason) {
        client.open("main.aether", MAIN);

        assertThat(rename("main.aether", "<su¦m>", name).at("/error/message").asText())
                .contains(reason);
    }

    @Test
    void aParameterIsLocalToItsTemplateAndHidesNoRenamedRule() throws IOException {
        client.open("t.aether", "s := a<x> b<x> x := 'x' a<x> := x b<y> := y x");

        assertThat(client.edited("t.aether", rename("t.aether", "a<¦x> :=", "z").get("result")))
                .isEqualTo("s := a<x> b<x> x := 'x' a<z> := z b<y> := y x");
        assertThat(rename("t.aether", "¦x := 'x'", "y").has("error")).isTrue();
        assertThat(rename("t.aether", "b<¦y> :=", "x").has("error")).isTrue();
    }

    @Test
    void aStandardsRuleIsRenamedUnderEachOfItsSpellings() throws IOException {
        client.save("std.ebnf", "Sum = int_lit { \"+\" int_lit } .\nint_lit = \"0\" … \"9\" .");
        client.open("wrap.aether", "@import 'std.ebnf' @tokens int_lit\nsum |= '-' INT_LIT");
        assertThat(client.diagnostics("wrap.aether")).isEmpty();
        assertThat(definitions("wrap.aether", "¦sum")).startsWith("std.ebnf:0:0");

        JsonNode edit = rename("wrap.aether", "¦INT_LIT", "one_digit").get("result");

        assertThat(client.edited("wrap.aether", edit))
                .isEqualTo("@import 'std.ebnf' @tokens one_digit\nsum |= '-' ONE_DIGIT");
        assertThat(client.edited("std.ebnf", edit)).doesNotContain("int_lit").startsWith("Sum = one_digit {");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '§', textBlock = """
            g.abnf => top = "a" Part ; note~part = "b"
            g.bnf  => <top> ::= "a" <part> ; note~<part> ::= "b"
            g.ebnf => top = "a", part; (* note *)~part = "b";
            g.ebnf => top ::= "a" part /* note */~part ::= "b"
            g.peg  => top <- "a" part # note~part <- "b"
            g.g4   => grammar g; top : 'a' part ; // note~part : 'b' ;
            """)
    void servesEveryNotation(String file, String text) throws IOException {
        client.open(file, text.replace("~", "\r\n"));

        assertThat(client.diagnostics(file)).isEmpty();
        assertThat(client.outline(file)).isEqualTo("top part");
        assertThat(client.tokens(file))
                .anyMatch(token -> token.matches("comment:.*note.*"))
                .anyMatch(token -> token.matches("string:.a."));
        assertThat(client.edited(file, rename(file, "¦art", "piece").get("result")))
                .isEqualTo(text.replaceAll("[pP]art", "piece").replace("~", "\r\n"));
    }

    @Test
    void aParserGrammarOfAntlrFindsItsLexer() throws IOException {
        client.save("L.g4", "lexer grammar L;\nWORD : [a-z]+ ;");
        client.open("P.g4", "parser grammar P; options { tokenVocab = L; } s : WORD ;");

        assertThat(client.diagnostics("P.g4")).isEmpty();
        assertThat(definitions("P.g4", "¦WORD")).containsExactly("L.g4:1:0");
    }

    @Test
    void findsResourcesInTheProjectAndInJars() throws IOException {
        Path jar = folder.resolve("lib.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("lib/packed.aether"));
            zip.write("packed := 'p'".getBytes(StandardCharsets.UTF_8));
        }
        client.save("m/src/main/resources/base/near.aether", "near := 'n'");
        client.close();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            client = Client.ofGrammars(folder, loader);
            client.open("r.aether", "@import '/lib/packed.aether' @import '/base/near.aether' s := packed near");

            assertThat(client.diagnostics("r.aether")).isEmpty();
            assertThat(definitions("r.aether", "packed ¦near")).containsExactly("near.aether:0:0");
            assertThat(client.askAt("hover", "r.aether", ":= ¦packed").toString())
                    .contains("packed := 'p'");
            assertThat(rename("r.aether", ":= ¦packed", "loose").toString()).contains("in a jar");
        }
    }

    @Test
    void answersEveryRequestOnDamagedExamples() throws IOException {
        Random random = new Random(17);
        List<String> texts = new ArrayList<>(List.of(
                MAIN + SUMS, "grammar g; options { a = b; } s : x=A # l | 'b' ; mode M; A : [a] -> pushMode(M) ;"));
        List<String> names = new ArrayList<>(List.of("d.aether", "d.g4"));
        for (String name : List.of("filter.ebnf", "formula.bnf", "letter.ebnf", "table.peg", "timetable.abnf")) {
            texts.add(Files.readString(Path.of("../ichor-it/src/main/resources/dev/ichor/it/notations", name)));
            names.add(name);
        }
        for (int i = 0; i < Integer.getInteger("ichor.grammars", 140); i++) {
            String text = texts.get(i % texts.size());
            String name = names.get(i % texts.size());
            int cut = random.nextInt(text.length());
            client.open(
                    name,
                    text.substring(0, cut)
                            + "'<@\n[(;:".charAt(random.nextInt(8))
                            + text.substring(cut + random.nextInt(text.length() - cut)));
            Map<String, Object> at = position(random.nextInt(4), random.nextInt(30));

            assertThat(client.tokens(name)).noneMatch(token -> token.matches("\\w+:"));
            for (String method :
                    List.of("completion", "documentSymbol", "definition", "references", "hover", "prepareRename")) {
                assertThat(client.answer(method, name, Map.of("position", at)).has("error"))
                        .as("%s in round %d", method, i)
                        .isFalse();
            }
        }
    }
}
