package dev.ichor.processor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class AmbiguitiesOptionTest extends Workspace {
    /** The messages without their excerpts. */
    private List<String> found(String file, String grammar, String input) throws IOException {
        write(file, grammar);
        Call call = piped(input, "parse --ambiguities " + file);
        assertThat(call.status()).as(call.err()).isZero();
        assertThat(call.out()).isEqualTo(piped(input, "parse " + file).out());
        return call.err().lines().filter(line -> !line.matches(" +\\d* \\|.*")).toList();
    }

    @Test
    void operatorsWithoutLevels() throws IOException {
        assertThat(found("g", "@engine glr\ne := l:e '-' r:e | DIGIT", "1-2-3"))
                .containsExactly(
                        "<stdin>:1:1: warning: \"1-2-3\" has several readings in \"e\"",
                        "  taken: l:(e \"1\") \"-\" r:(e \"2-3\")",
                        "  other: l:(e \"1-2\") \"-\" r:(e \"3\")");
        assertThat(found("g", "@engine glr\ne := l:e '-' r:e @left(1) | DIGIT", "1-2-3"))
                .isEmpty();
    }

    @Test
    void aLiteralThatKeepsItsCaseBesideOneThatIgnoresIt() throws IOException {
        String grammar = "@engine glr\ns := 'a' 'd' | 'b' 'd'i";

        assertThat(found("g", grammar, "a d")).isEmpty();
        assertThat(found("g", grammar, "b D")).isEmpty();
    }

    @Test
    void eachPlaceOfOneNodeIsShown() throws IOException {
        assertThat(found("g", "@engine glr\ns := (t+ ';')*\nt := ALPHA | ALPHA ALPHA", "a b;\nc;\nd e;"))
                .filteredOn(line -> line.contains("warning"))
                .containsExactly(
                        "<stdin>:1:1: warning: \"a b\" has several readings in \"s\"",
                        "<stdin>:3:1: warning: \"d e\" has several readings in \"s\"");
    }

    @Test
    void antlrsOperatorsAreSettledAndItsDanglingElseIsNot() throws IOException {
        String grammar = """
                grammar G;
                file : s* EOF ;
                s : 'if' e 'then' s ('else' s)? # If | e ';' # Do | ID ';' # Name ;
                e : e '*' e | '-' e | e '+' e | <assoc=right> e '=' e | ID | N ;
                ID : [a-z]+ ; N : [0-9]+ ; WS : ' ' -> skip ;
                """;
        assertThat(found("G.g4", grammar, "a = b = 1 * - 2 * 3 + 4 + 5;")).isEmpty();
        assertThat(found("G.g4", grammar, "if a then if b then 1; else 2; x;"))
                .containsExactly(
                        "<stdin>:1:11: warning: \"if b then 1; else 2;\" has several readings in \"s\"",
                        "  taken: s:(s \"if b then 1; else 2;\")",
                        "  other: s:(s \"if b then 1;\") \"else\" s:(s \"2;\")",
                        "<stdin>:1:32: warning: \"x;\" has several readings in \"s\"",
                        "  taken: e:(e \"x\") \";\", as #Do at G.g4:3:40",
                        "  other: ID:\"x\" \";\", as #Name at G.g4:3:53");
    }

    @Test
    void aStandardsGrammarAndTextThatCouldSteerATerminal() throws IOException {
        assertThat(found("g.abnf", "s = a b\na = 1*%x1B-7A\nb = 1*%x1B-7A\n", "x\u001bz"))
                .containsExactly(
                        "<stdin>:1:1: warning: \"x\\u001bz\" has several readings in \"s\"",
                        "  taken: a:(a \"x\\u001b\") b:(b \"z\")",
                        "  other: a:(a \"x\") b:(b \"\\u001bz\")");
    }

    @Test
    void waysThatBuildTheSameTreeAreOneReading() throws IOException {
        assertThat(found("g", "@engine glr\ns := ALPHA* ALPHA*", "abc")).isEmpty();
        assertThat(found("g", "@engine glr\ns := x=ALPHA* y=ALPHA*", "abc")).hasSize(3);
    }

    @Test
    void longAndDeepInputs() throws IOException {
        write("g", "@engine glr\ns := '(' s ')' | t*\nt := ALPHA ';' | ALPHA ';' | DIGIT");
        String input = "(".repeat(5_000) + "1".repeat(20_000) + "a;" + ")".repeat(5_000);
        assertThat(piped(input, "parse g --ambiguities --format none").err())
                .startsWith("<stdin>:1:25001: warning: \"a;\"")
                .hasLineCount(5);
    }

    @Test
    void aRepairedTreeIsSearchedToo() throws IOException {
        write("g", "@engine glr\ne := e '-' e | DIGIT");
        assertThat(piped("1-2-", "parse g --ambiguities --recover").err()).contains("missing", "several readings");
    }

    @Test
    void pegIsRefused() {
        assertThat(call("parse calc.aether good --ambiguities"))
                .isEqualTo(new Call(
                        2, "", "ichor: peg never looks for a second reading; use --ambiguities with --engine glr\n"));
    }
}
