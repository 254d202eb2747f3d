package dev.ichor.processor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParseCommandTest extends Workspace {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String TREE = """
            expr#add
              left: expr
                NUMBER "1"
              right: expr
                NUMBER "2"
            """;
    private static final String ERROR = """
            bad:1:5: unexpected "+", expected NAME or NUMBER
              1 | 1 + + 2
                |     ^
            """;

    @Test
    void readsAFileOrStandardInput() {
        assertThat(call("parse calc.aether good")).isEqualTo(new Call(0, TREE, ""));
        assertThat(piped("1 + 2", "parse calc.aether")).isEqualTo(new Call(0, TREE, ""));
        assertThat(piped("1 + 2", "parse calc.aether -")).isEqualTo(new Call(0, TREE, ""));
        assertThat(call("parse calc.aether good --format none")).isEqualTo(new Call(0, "", ""));
        assertThat(call("parse calc.aether bad")).isEqualTo(new Call(1, "", ERROR));
    }

    @Test
    void goesOnAfterABadFileAndEndsWithACount() {
        assertThat(call("parse calc.aether bad good"))
                .isEqualTo(new Call(1, "==> good <==\n" + TREE, ERROR + "2 files: 1 parsed, 1 refused\n"));
        assertThat(call("parse calc.aether --format none gone bad good"))
                .isEqualTo(new Call(2, "", "ichor: gone: no such file\n" + ERROR + "3 files: 1 parsed, 2 refused\n"));
    }

    @Test
    void showsProgressAndColourOnlyWhereSomeoneWatches() {
        Call watched = on(new Terminal.Screen(true, true, true));
        assertThat(watched.out()).contains("\033[1;34mexpr#add\033[0m");
        assertThat(watched.err())
                .contains("parsing file 2 of 2", "\033[1;31mbad:1:5")
                .endsWith("\r\033[K2 files: 1 parsed, 1 refused\n");

        assertThat(on(new Terminal.Screen(false, true, true)).out()).doesNotContain("\033");
        assertThat(on(new Terminal.Screen(true, false, true)).err()).doesNotContain("\033", "parsing");
    }

    private Call on(Terminal.Screen screen) {
        return Call.of(folder, new byte[0], screen, words("parse calc.aether bad good"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tree", "dump", "json"})
    void anInputCannotSteerTheTerminal(String format) throws IOException {
        write("any.aether", "ANY := .+\nall := ANY");
        write("escape\033", "\033[2J\u009b2J");
        Call call = Call.of(
                folder,
                new byte[0],
                new Terminal.Screen(true, true, false),
                List.of("parse", "any.aether", "--trace", "--format", format, "escape\033"));
        assertThat(call.out()).contains("2J");
        assertThat(call.out() + call.err()).doesNotContain("\033", "\u009b");
    }

    @Test
    void jsonHasRulesLabelsSpansAndCaptures() throws IOException {
        JsonNode tree = JSON.readTree(
                piped("\u00e9(\n g())", "parse calc.aether --format json").out());
        assertThat(tree.get("source").asText()).isEqualTo("<stdin>");
        assertThat(tree.get("errors")).isEmpty();
        assertThat(tree.at("/root/rule").asText()).isEqualTo("expr");
        assertThat(tree.at("/root/label").asText()).isEqualTo("call");
        assertThat(tree.at("/root/captures/NAME/text").asText()).isEqualTo("\u00e9");
        assertThat(tree.at("/root/captures/args/0/span"))
                .hasToString("{\"start\":4,\"end\":7,\"line\":2,\"column\":2,\"endLine\":2,\"endColumn\":5}");
        assertThat(tree.at("/root/captures/args/0/captures/args")).hasToString("[]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"peg", "lr", "glr"})
    void recoversAndStillRefuses(String engine) throws IOException {
        write("pairs.aether", "NAME := [a-z]+\nall := ('let' NAME ';')*");
        Call call = piped(
                "let ; let b; let c; let d; let e", "parse pairs.aether --recover --format json --engine " + engine);
        JsonNode tree = JSON.readTree(call.out());
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("<stdin>:1:5: ", "<stdin>:1:33: ");
        assertThat(tree.get("errors")).hasSize(2);
        assertThat(tree.at("/errors/0/expected")).hasToString("[\"NAME\"]");
        assertThat(tree.at("/root/captures/NAME/0/missing").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tree", "dump", "json"})
    void printsADeepTree(String format) {
        int depth = 10_000;
        Call call = piped("f(".repeat(depth) + ")".repeat(depth), "parse calc.aether --format " + format);
        assertThat(call.err()).isEmpty();
        assertThat(call.out().split("call", -1)).hasSize(depth + 1);
        assertThat(call.out().length()).isLessThan(400 * depth);
    }

    @Test
    void tracesWhatPegTried() {
        assertThat(piped("1 + ?", "parse calc.aether --trace").err()).startsWith("""
                1:1     expr
                1:1       NUMBER "1"
                1:3       "+"
                1:5       expr failed
                1:1     expr matched "1"
                <stdin>:1:5: unexpected "?"\
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lr", "glr"})
    void tracesShiftsAndReductionsWithoutHelpers(String engine) {
        assertThat(piped("f(1,2)", "parse calc.aether --trace --format none --engine " + engine))
                .isEqualTo(new Call(0, "", """
                1:1     NAME "f"
                1:2     "("
                1:3     NUMBER "1"
                1:3     expr matched "1"
                1:4     ","
                1:5     NUMBER "2"
                1:5     expr matched "2"
                1:6     ")"
                1:1     expr#call matched "f(1,2)"
                """));
    }

    @Test
    void tracesTheParseThatWinsOnLl() throws IOException {
        write("back.aether", "@engine ll\ns := a 'x' 'y' | b 'x' 'z'\na := 'w'\nb := 'w'");
        assertThat(piped("w x z", "parse back.aether --trace --format none").err())
                .isEqualTo("""
                1:1     s
                1:1       b
                1:1         "w"
                1:1       b matched "w"
                1:3       "x"
                1:5       "z"
                1:1     s matched "w x z"
                """);
        assertThat(piped("w x w", "parse back.aether --trace").err())
                .contains("1:3       \"x\"\n1:1     s failed\n<stdin>:1:5: unexpected \"w\"");
    }

    @Test
    void tracesTheWayThatSurvivesAFork() throws IOException {
        write("fork.aether", "@engine glr\ns := a 'x' 'y' | b 'x' 'z'\na := 'w'\nb := 'w'");
        assertThat(piped("w x z", "parse fork.aether --trace").err())
                .doesNotContain("a matched")
                .contains("b matched \"w\"", "s matched \"w x z\"");
    }

    @Test
    void namesEachFileThatItTraces() {
        assertThat(call("parse calc.aether --trace bad good").err())
                .startsWith("==> bad <==\n1:1")
                .contains("\n==> good <==\n1:1");
    }

    @Test
    void lineEndsAndByteOrderMarksChangeNothing() throws IOException {
        write("with space/calc.aether", "\uFEFF" + CALC.strip().replace("\n", "\r\n"));
        for (String input : List.of("1 +\n2\n", "1 +\n+ 2\n")) {
            assertThat(Call.of(
                            folder,
                            "\uFEFF" + input.replace("\n", "\r\n"),
                            List.of("parse", "with space/calc.aether", "--engine=lr")))
                    .isEqualTo(piped(input, "parse calc.aether"));
        }
    }
}
