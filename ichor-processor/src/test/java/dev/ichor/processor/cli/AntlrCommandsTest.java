package dev.ichor.processor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands on a {@code .g4} grammar of two files. */
class AntlrCommandsTest extends Workspace {
    @BeforeEach
    void writeGrammar() throws IOException {
        write("g/TagLexer.g4", """
                lexer grammar TagLexer;
                OPEN : '<' {atStart()}? -> pushMode(Inside) ;
                mode Inside;
                CLOSE : '>' -> popMode ;
                NAME : [a-z]+ ;
                BLANK : ' '+ -> channel(HIDDEN) ;
                """);
        write("g/TagParser.g4", """
                parser grammar TagParser;
                options { tokenVocab = TagLexer; }
                tag : OPEN NAME+? '>' EOF ;
                """);
        write("tag", "<a b>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check g/TagParser.g4",
                "tokens g/TagParser.g4",
                "parse g/TagParser.g4 tag",
                "diagram g/TagParser.g4 --out page.html",
                "generate g/TagParser.g4 --package p --name Tags --out out"
            })
    void eachShowsTheCodeThatIsNotRun(String line) {
        Call call = call(line);
        assertThat(call.status()).isZero();
        assertThat(call.err()).containsOnlyOnce("TagLexer.g4:2:12: warning: [ignored-code]");
    }

    @Test
    void tokensListsModesAndCommands() {
        assertThat(call("tokens g/TagParser.g4").out()).isEqualTo("""
                OPEN            "<", pushMode(Inside)
                CLOSE           ">", in the mode Inside, popMode
                NAME            in the mode Inside
                BLANK           skipped, in the mode Inside, channel(HIDDEN)
                """);
    }

    @Test
    void soDoesTheDiagram() throws IOException {
        call("diagram g/TagParser.g4 --out page.html");
        assertThat(Files.readString(folder.resolve("page.html")))
                .contains("in the mode Inside", "pushMode(Inside)", "as few as possible");
    }

    @Test
    void parseRecoversAndTraces() {
        Call broken = piped("<a b", "parse g/TagParser.g4 --recover --format dump");
        assertThat(broken.status()).isOne();
        assertThat(broken.out()).isEqualTo("(tag OPEN:\"<\" NAME:[\"a\" \"b\"])\n");
        assertThat(broken.err()).contains("1:5: unexpected end of input, expected \">\" or NAME");
        Call traced = call("parse g/TagParser.g4 tag --trace");
        assertThat(traced.out() + traced.err()).contains("tag matched \"<a b>\"");
    }
}
