package dev.ichor.processor.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Javac;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest extends Workspace {
    @ParameterizedTest
    @ValueSource(strings = {"", "check ", "tokens ", "parse ", "test ", "generate ", "diagram "})
    void helpHasExamples(String command) {
        Call help = call(command + "--help");
        assertThat(help.status()).isZero();
        assertThat(help.out()).startsWith("Usage: ichor " + command).containsPattern("Examples:\n  .*" + command);
        assertThat(call(command + "--version").out()).matches("ichor \\d+\\.\\d+\\.\\d+\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                     | Usage: ichor
            pars calc.aether                                       | Did you mean parse?
            parse                                                  | GRAMMAR
            parse calc.aether --engine lalr                          | is none of auto, peg, lr, glr, ll
            parse calc.aether --format xml                         | is none of tree, dump, json, none
            parse calc.aether --root exp                           | chosen as a root; did you mean "expr"
            parse calc.aether --stream --recover                   | does not go with
            diagram calc.aether                                    | --out
            diagram calc.aether --out calc.aether                  | would overwrite the grammar
            generate calc.aether --package a.1 --name C --out o    | not the name of a Java package
            generate calc.aether --package a --name class --out o  | not the name of a Java type
            """)
    void aWrongCallIsRefused(String line, String message) {
        Call call = call(line);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains(message).doesNotContain("\tat ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check gone                            | 2 | gone: no such file
            check sub                             | 2 | sub: a folder, not a file
            check latin                           | 2 | latin: not UTF-8 text
            parse calc.aether gone                | 2 | gone: no such file
            parse calc.aether sub                 | 2 | sub: a folder, not a file
            parse calc.aether latin               | 1 | latin: not UTF-8 text
            parse calc.aether                     | 1 | <stdin>: not UTF-8 text
            parse calc.aether --stream            | 1 | <stdin>: not UTF-8 text
            parse calc.aether --stream gone       | 2 | gone: no such file
            tokens calc.aether latin              | 1 | latin: not UTF-8 text
            parse calc.aether --class-path gone   | 2 | gone: no such folder or jar on --class-path
            diagram calc.aether --out sub         | 2 | sub: a folder, not a file
            diagram calc.aether --out good/a.html | 2 | good/a.html: cannot be written: a file stands where a folder is needed
            """)
    void aBadFileGetsOneLine(String line, int status, String message) throws IOException {
        byte[] latin = "caf\u00e9".getBytes(ISO_8859_1);
        Files.write(folder.resolve("latin"), latin);
        Files.createDirectory(folder.resolve("sub"));
        assertThat(Call.of(folder, latin, Terminal.Screen.NONE, words(line)))
                .isEqualTo(new Call(status, "", "ichor: " + message + "\n"));
    }

    @Test
    void checkRefusesWhatAnEmptyInterfaceWouldBeRefusedFor() throws IOException {
        write("mixed.aether", "ID := [a-z]+\ns := x=(ID | p)*\np := '(' s ')'");
        assertThat(call("check mixed.aether").err())
                .startsWith("mixed.aether:2:1: error: [type-mismatch]")
                .contains("(String, <Name>Ast.P)");
        assertThat(call("check mixed.aether").status()).isEqualTo(2);
        assertThat(piped("a (b)", "parse mixed.aether").status()).isZero();
    }

    @Test
    void warningsAreForCheckAndErrorsForAll() throws IOException {
        write("spare.aether", CALC + "spare := 'x'");
        write("wrong.aether", "a := b");
        assertThat(call("check calc.aether")).isEqualTo(new Call(0, "", ""));
        assertThat(call("check spare.aether").status()).isZero();
        assertThat(call("check spare.aether").err()).startsWith("spare.aether:8:1: warning: [unused]");
        assertThat(call("parse spare.aether good").err()).isEmpty();
        assertThat(call("parse wrong.aether good")).isEqualTo(call("check wrong.aether"));
        assertThat(call("check wrong.aether").status()).isEqualTo(2);
    }

    @Test
    void optionsBeatTheGrammar() throws IOException {
        write("two.aether", "@engine peg\na := 'x'* 'x'\nb := 'y'");
        write("bits.abnf", "bits = 1*BIT\n");
        write("bits.txt", "bits = 1*BIT\n");
        assertThat(piped("x", "parse two.aether").status()).isEqualTo(1);
        assertThat(piped("x", "parse two.aether --engine GLR").status()).isZero();
        assertThat(piped("y", "parse two.aether --root b --format dump").out()).isEqualTo("(b text:\"y\")\n");
        assertThat(piped("01", "parse bits.abnf").status()).isZero();
        assertThat(piped("01", "parse bits.txt --notation abnf")).isEqualTo(piped("01", "parse bits.abnf"));
    }

    @Test
    void listsCandidatesInTieOrder() throws IOException {
        write("tie.aether", "NAME := [a-z]+\nPART := 'p'\nIF := 'if'\ns := NAME 'if' 'do'i");
        assertThat(call("tokens tie.aether").out().lines().map(line -> line.replaceAll(" +", " ")))
                .containsExactly("IF \"if\"", "\"do\" in any case", "NAME", "SPACE predefined, skipped");
    }

    @Test
    void listsTheTokensOfEachModeAndThoseOfBlocks() throws IOException {
        write("blocks.aether", """
                @noskip
                @lines NL
                @blocks IN, OUT
                @mode main  { '(' @push(round), ' ' @skip }
                @mode round { NL @skip, ')' @pop }
                NL := [\\n]
                s  := '(' ')' NL (IN s OUT)?
                """);
        assertThat(call("tokens blocks.aether").out().replaceAll(" +", " ")).isEqualTo("""
                mode main, where the input starts:
                "(" pushes round
                " " skipped
                NL ends a line

                mode round:
                ")" pops
                NL skipped
                """);
        String start = "1:1 \"(\" \"(\"|2:1 \")\" \")\"|2:2 NL \"\\n\"|3:2 IN \"\"|3:2 \"(\" \"(\"|3:3 \")\" \")\"|";
        assertThat(piped("(\n)\n ()", "tokens blocks.aether -")
                        .out()
                        .replaceAll(" +", " ")
                        .replace('\n', '|'))
                .isEqualTo(start + "3:4 NL \"\"|3:4 OUT \"\"|");
        assertThat(piped("(\n)\n ()?", "tokens blocks.aether -")
                        .out()
                        .replaceAll(" +", " ")
                        .replace('\n', '|'))
                .isEqualTo(start);
        for (String engine : List.of("peg", "lr", "glr", "ll")) {
            assertThat(piped("(\n)\n ()", "parse blocks.aether - --trace --engine " + engine)
                            .err())
                    .containsPattern("(?s)3:2 +IN \"\".*3:4 +NL \"\".*3:4 +OUT \"\".*1:1 +s matched");
        }
    }

    @Test
    void listsTokensUpToTheFirstThatIsNone() {
        Call call = piped("+\n ab ?", "tokens calc.aether -");
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out()).isEqualTo("1:1     \"+\"             \"+\"\n2:2     NAME            \"ab\"\n");
        assertThat(call.err()).startsWith("<stdin>:2:5: unexpected \"?\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PEG", "LR", "GLR"})
    void generatesWhatTheProcessorDoes(String engine) throws IOException {
        Javac javac =
                Javac.compile(Map.of("a/b/calc.aether", CALC, "a/b/Calc.java", """
                package a.b;
                @dev.ichor.annotations.Grammar(file = "calc.aether", engine = dev.ichor.annotations.Engine.%s)
                public interface Calc {}
                """.formatted(engine)), "-proc:only");
        assertThat(call("generate calc.aether --package a.b --name Calc --out src --engine " + engine))
                .isEqualTo(new Call(0, "", ""));
        try (Stream<Path> files = Files.list(folder.resolve("src/a/b"))) {
            assertThat(files.toList())
                    .map(Files::readString)
                    .hasSizeGreaterThan(3)
                    .containsExactlyInAnyOrderElementsOf(javac.generated().values());
        }
    }

    @Test
    void findsHooksOnTheClassPath() throws IOException {
        Javac javac = Javac.compile(Map.of("Scan.java", """
                public class Scan {
                    public static int pair(String text, int at) { return at + 2 <= text.length() ? at + 2 : -1; }
                    public static int shared(String text, int at, StringBuilder context) { return -1; }
                    public static int broken(String text, int at) { throw new IllegalStateException("oops"); }
                }
                """));
        Files.createDirectories(folder.resolve("lib"));
        byte[] scan = javac.classes().get("Scan").clone();
        Files.write(folder.resolve("lib/Scan.class"), scan);
        for (String method : words("pair shared broken")) {
            write(method, "P := @native(\"Scan\", \"" + method + "\")\ns := P+");
        }
        String path = " --class-path ." + File.pathSeparator + "lib";

        assertThat(piped("abcd", "parse pair --format dump" + path).out()).isEqualTo("(s P:[\"ab\" \"cd\"])\n");
        assertThat(call("parse pair").err()).contains("[bad-hook] no class is called \"Scan\"");
        assertThat(call("check pair").status()).isZero();
        write("absent", "P := @native(\"Scan\", \"absent\")\ns := P+");
        assertThat(call("check absent" + path).err()).contains("[bad-hook]");
        assertThat(call("check absent" + path).status()).isEqualTo(2);
        assertThat(call("generate pair --package p --name P --out src").status())
                .isZero();
        assertThat(folder.resolve("src/p/PParser.java")).content().contains("Scan.pair(");
        assertThat(call("check shared" + path).err()).contains("takes a context");
        assertThat(piped("ab", "parse broken" + path).err()).contains("oops", "at Scan.broken");

        // The major version of the class file.
        scan[7] = (byte) 200;
        Files.write(folder.resolve("lib/Scan.class"), scan);
        assertThat(call("parse pair" + path).err())
                .startsWith("ichor: a hook needs a newer Java: Scan")
                .hasLineCount(1);
    }
}
