package dev.ichor.processor.notation.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportsTest {
    private Folder folder;

    @BeforeEach
    void create(@TempDir Path path) {
        folder = new Folder(path);
    }

    @Test
    void eachFileIsReadOnceHoweverItIsSpelled() throws IOException {
        folder.save("lib/a.aether", "\uFEFF@import '../main.aether'\r\n@import './b.aether'\r\na := 'a' b?")
                .save("lib/b.aether", "@import 'a.aether' @import 'b.aether' b := 'b' s?");
        String main = "@import 'lib/a.aether' @import 'lib/../lib/b.aether' s := a";

        assertThat(folder.faults(main)).isEmpty();
        assertThat(folder.parse(main, "a b")).isEqualTo("(s a:(a b:(b)))");
    }

    @Test
    void aFileComesBeforeAllThatItImports() throws IOException {
        folder.save("left.aether", "@import 'base.aether'")
                .save("right.aether", "@import 'base.aether' RIGHT := [a-z]+ @skip DASH DASH := '-' s := RIGHT | BASE")
                .save("base.aether", "@noskip BASE := [a-z]+ first := 'x'");

        assertThat(folder.parse("@import 'left.aether' @import 'right.aether'", "-ab"))
                .isEqualTo("(s RIGHT:\"ab\")");
    }

    @Test
    void theFirstFileDecidesSomePragmasAndTheOthersAddUp() throws IOException {
        folder.save(
                "base.aether", "@grammar 'base' @engine lr @root t @noskip @case_insensitive s := 'a' 'b' t := 'c'");

        assertThat(folder.parse("@import 'base.aether'", "C")).isEqualTo("(t text:\"C\")");
        assertThat(folder.parse(
                        "@import 'base.aether' @grammar 'own' @engine peg @skip SPACE @root u u := &'a' s", "A B"))
                .isEqualTo("(u s:(s text:\"A B\"))");
        assertThat(Interpreter.builder()
                        .root("s")
                        .load(folder.source("@import 'base.aether'"))
                        .matches("ab"))
                .isTrue();
    }

    @Test
    void whatNoRootReachesIsDroppedInSilence() throws IOException {
        folder.save("base.aether", """
                @keywords WORD { 'if' -> IF }
                @soft WORD { 'let' }
                @prefer_shift 'let', IF
                @describe "a statement" { let, 'let' }
                WORD := [a-z]+ '!'?
                NAME := [a-z]+
                spare<x> := x
                let := 'let' WORD IF missing
                names := NAME*
                """);
        String main = "@import 'base.aether' s := names";

        assertThat(folder.faults(main)).isEmpty();
        assertThat(folder.parse(main, "let if")).isEqualTo("(s names:(names NAME:[\"let\" \"if\"]))");
        assertThat(folder.faults(main + " own := NAME")).contains("[unused]", "\"own\"");
    }

    @Test
    void aKeywordBringsItsBaseAndALiteralItsToken() throws IOException {
        folder.save("base.aether", "@keywords WORD { 'if' -> IF } WORD := [a-z]+ OPEN := '('");

        assertThat(folder.load("@import 'base.aether' s := 'if' '('").tokenize("if ( iffy"))
                .extracting(token -> token.kind())
                .containsExactly("IF", "OPEN", "WORD");
    }

    @Test
    void theOutermostOverrideWinsAndKeepsThePlaceOfTheOriginal() throws IOException {
        folder.save("base.aether", "s := (NO | NAME)* NO := 'no' '!'? NAME := [a-z]+")
                .save("middle.aether", "@import 'base.aether' @override NAME := [A-Z]+ NAME |= '?'");

        assertThat(folder.parse("@import 'middle.aether' @override NAME := [a-z0-9]+", "no n0 ?"))
                .isEqualTo("(s NO:[\"no\"] NAME:[\"n0\" \"?\"])");
    }

    @Test
    void aSecondDefinitionShowsTheFix() throws IOException {
        folder.save("base.aether", "s := NAME\nNAME := [a-z]+");

        assertThat(folder.faults("@import 'base.aether'\nNAME := [A-Z]+"))
                .startsWith("main.aether:2:1: error: [duplicate-name]")
                .contains("on line 2 of base.aether", "@override NAME :=");
    }

    @Test
    void aFaultInATemplateShowsItsFileAndTheUse() throws IOException {
        folder.save("lib/base.aether", "many<x> := x*");

        assertThat(folder.faults("@import 'lib/base.aether'\ns := many<'a'?>"))
                .startsWith("lib/base.aether:1:12: error: [empty-loop]")
                .contains("main.aether:2:6: the template is used here", "2 | s := many<'a'?>");
    }

    @Test
    void aFileThatCannotBeReadIsTheOnlyFault() throws IOException {
        Files.writeString(folder.path().resolve("latin.aether"), "t := 'é'", StandardCharsets.ISO_8859_1);
        folder.save("lib/large.aether", " ".repeat(2_000_000));

        assertThat(folder.faults("s := t\n@import 'lost.aether'"))
                .startsWith("main.aether:2:1: error: [undefined-name]")
                .containsOnlyOnce("error")
                .contains("tried:\n    lost.aether");
        assertThat(folder.faults("s := t @import 'lib'")).contains("lib, which is a folder");
        assertThat(folder.faults("s := t @import 'latin.aether'")).contains("main.aether:1:8", "is not UTF-8");
        assertThat(folder.faults("s := t @import 'a\\0'")).contains("main.aether:1:8", "cannot spell");
        assertThat(folder.faults("s := t @import 'lib/large.aether'")).contains("main.aether:1:8: error: [too-large]");
    }

    @Test
    void aResourceImportsTheResourcesBesideIt() throws IOException {
        folder.save("jar/lib/a.aether", "@import 'b.aether' a := b").save("jar/lib/b.aether", "b := 'b'");
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        URL[] path = {folder.path().resolve("jar").toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path)) {
            Thread.currentThread().setContextClassLoader(loader);

            assertThat(Interpreter.load(Source.of("text", "@import '/lib/a.aether' @import '/lib/b.aether'"))
                            .matches("b"))
                    .isTrue();
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Test
    void modesAndLinesKeepWhatTheLexerNeedsAndNoMore() throws IOException {
        folder.save("base.aether", """
                @skip BLANK
                @lines NL { NAME, ')', 'end' }
                @start_mode other
                @mode main   { '(' @push(inside), BANG @push(other) }
                @mode inside { main, NOTE @skip, ')' @pop }
                @mode other  { 'z' @pop }
                BLANK := ' '+  NL := '\\n'  NOTE := '%'  NAME := [a-z]+  BANG := '!'
                item := NAME | '(' NAME ')'
                spare := BANG 'z' 'end'
                """);
        String main = "@import 'base.aether' @start_mode main @lines NL { DIGIT } s := ((item | DIGIT) NL)*";

        assertThat(folder.faults(main)).isEmpty();
        assertThat(folder.parse(main, "end\n(%z)\n1\n"))
                .isEqualTo("(s item:[(item NAME:\"end\") (item NAME:\"z\")] DIGIT:[\"1\"])");
        assertThat(folder.parse("@import 'base.aether' @start_mode main s := DIGIT+", "1\n2"))
                .isEqualTo("(s DIGIT:[\"1\" \"2\"])");
    }

    @Test
    void twoFilesMayDeclareTheSameBlocks() throws IOException {
        String layout = "@lines NL @blocks IN, OUT ";
        folder.save("base.aether", layout + "@skip BLANK BLANK := ' ' NL := '\\n' body := NL IN 'x' NL OUT");

        assertThat(folder.load("@import 'base.aether' " + layout + "s := 'if' body")
                        .matches("if\n x"))
                .isTrue();
        assertThat(folder.faults("@import 'base.aether' @blocks UP, DOWN s := 'if' body"))
                .contains("[duplicate-name]");
    }

    @Test
    void aTextThatIsNoFileReadsNoFile() throws IOException {
        folder.save("base.aether", "s := 'a'").save("main.aether", "");
        Source text = Source.of(folder.path().resolve("main.aether").toString(), "@import 'base.aether'");

        assertThatThrownBy(() -> Interpreter.load(text)).hasMessageContaining("use Source.read");
    }

    @Test
    void templatesThatDoubleAreRefused() throws IOException {
        String chain = IntStream.range(0, 40)
                .mapToObj(i -> "t" + i + "<x> := t" + (i + 1) + "<x> t" + (i + 1) + "<x>\n")
                .collect(Collectors.joining("", "s := t0<'a'>\n", "t40<x> := x"));
        String nested = "s := " + "d<".repeat(40) + "'a'" + ">".repeat(40) + "\nd<x> := x x";
        String idle = chain.replace("t40<x> := x", "t40<x> := ()").replaceAll("<x> (t\\d+<x>)\n", "<drop<$1>>\n")
                + "\ndrop<x> := ()";

        assertThat(folder.faults(chain)).contains("[too-large] more than 100000 items");
        assertThat(folder.faults(nested)).startsWith("main.aether:1:").contains("[too-large] more than 100000 items");
        assertThat(folder.faults(idle)).contains("[too-large]");
    }

    @Test
    void templatesThatNestTooDeeplyAreRefused() throws IOException {
        String chain = IntStream.range(0, 5_000)
                .mapToObj(i -> "t" + i + "<x> := t" + (i + 1) + "<x?>\n")
                .collect(Collectors.joining("", "s := t0<'a'>\n", "t5000<x> := x"));

        assertThat(folder.faults(chain)).contains("[too-large] more than 100 levels");
        assertThat(folder.faults("t<x> := x s := t<'a'" + "?".repeat(100_000) + ">"))
                .contains("[too-large] more than 100 levels");
    }
}
