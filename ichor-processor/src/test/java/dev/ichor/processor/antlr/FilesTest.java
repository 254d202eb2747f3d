package dev.ichor.processor.antlr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Grammars of several files. */
class FilesTest {
    @TempDir
    Path folder;

    /** Saves each text under its grammar's name, and loads the first. */
    private Parser load(String... texts) throws IOException {
        for (String text : texts) {
            Files.writeString(fileOf(text), text);
        }
        return Interpreter.load(Source.read(fileOf(texts[0])));
    }

    private Path fileOf(String text) {
        return folder.resolve(text.replaceFirst("(?s).*?grammar (\\w+);.*", "$1.g4"));
    }

    @Test
    void theImporterWinsAndThenTheEarlierImportWithAllThatItImports() throws IOException {
        Parser parser = load(
                "grammar Main; import B, x = C; s : a b c EOF ; a : 'main' ;",
                "parser grammar B; import D, Main; a : 'b' ; b : ID ;",
                "grammar C; b : 'c' ; c : 'c' ; ID : [a-z] ;",
                "parser grammar D; c : 'd' ;");
        assertThat(parser.parse("mainxd")).hasToString("(s a:(a text:\"main\") b:(b ID:\"x\") c:(c text:\"d\"))");
    }

    @Test
    void importedModesAddUpAndTakeTheImportersCase() throws IOException {
        Parser parser = load(
                "parser grammar P; options { tokenVocab = 'L'; } s : '<' (A | B)* '>' ;",
                "lexer grammar L; options { caseInsensitive = true; } import M; IN : '<' -> mode(Tag); mode Tag; A : [a];",
                "lexer grammar M; options { caseInsensitive = false; } mode Tag; B : [a-b]; OUT : '>' -> mode(0);");
        assertThat(parser.parse("<AB>")).hasToString("(s A:[\"A\"] B:[\"B\"])");
    }

    @Test
    void theVocabularyMayBeThatOfACombinedGrammar() throws IOException {
        Parser parser = load(
                "parser grammar P; options { tokenVocab = BothLexer; } t : ID 'x' ;",
                "grammar Both; s : 'x' ; ID : [a-z] ;");
        assertThat(parser.parse("ax")).hasToString("(t ID:\"a\")");
    }

    @Test
    void aCombinedGrammarWithoutLexerRulesTakesThoseOfItsVocabulary() throws IOException {
        Parser parser =
                load("grammar P; options { tokenVocab = L; } s : A 'b' ;", "lexer grammar L; A : [a] ; B : 'b' ;");
        assertThat(parser.parse("ab")).hasToString("(s A:\"a\")");
    }

    @Test
    void aLexersVocabularyGivesItNamesForTypes() throws IOException {
        Parser parser = load(
                "parser grammar P; options { tokenVocab = L; } s : WORD ;",
                "lexer grammar L; options { tokenVocab = Common; } A : [a] -> type(WORD) ;",
                "lexer grammar Common; tokens { WORD }");
        assertThat(parser.parse("a")).hasToString("(s WORD:\"a\")");
    }

    @Test
    void aByteOrderMarkAndCarriageReturnsChangeNothing() throws IOException {
        Parser parser = load(
                "\uFEFFparser grammar FooParser;\r\n// one\rs : A ; // two",
                "\uFEFFlexer grammar FooLexer;\r\nA\r\n: [a]\r\n;");
        assertThat(parser.parse("a")).hasToString("(s A:\"a\")");
    }

    @Test
    void aMissingLexerIsTheOnlyFaultAndSaysWhereItWasLookedFor() {
        assertThatThrownBy(() -> load("parser grammar P;\noptions { tokenVocab = Gone; }\ns : 'a' ;"))
                .hasMessageContainingAll(
                        "P.g4:2:24: error: [undefined-name]",
                        folder.resolve("Gone.g4").toString(),
                        "put the lexer grammar beside")
                .message()
                .containsOnlyOnce("error:");
    }

    @Test
    void aLiteralNeedsExactlyOneLexerRule() {
        assertThatThrownBy(() -> load(
                        "parser grammar P; options { tokenVocab = L; }\ns : 'a' 'b' ;",
                        "lexer grammar L; B : 'b' ; mode M; C : 'b' ; D : E ;"))
                .hasMessageContainingAll(
                        "P.g4:2:5: error: [undefined-name] no lexer rule is just 'a'",
                        "P.g4:2:9: error: [undefined-name] several lexer rules are 'b' (B, C)",
                        "L.g4:1:50: error: [undefined-name]");
    }
}
