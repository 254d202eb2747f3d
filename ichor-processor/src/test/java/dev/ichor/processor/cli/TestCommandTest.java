package dev.ichor.processor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TestCommandTest extends Workspace {
    @Test
    void showsEachDifference() throws IOException {
        write("a.cases", """
                # Numbers
                "7" => (expr NUMBER:"7")
                "8" => (expr NUMBER:"7")

                "1 +" => error 1:4
                "1 +" => error 1:4 NAME NUMBER
                "1 +" => error 1:4 NAME
                "x"
                """);
        assertThat(call("test calc.aether a.cases")).isEqualTo(new Call(1, """
                a.cases:3:1: "8"
                  expected: (expr NUMBER:"7")
                  actual:   (expr NUMBER:"8")
                a.cases:7:1: "1 +"
                  expected: error 1:4 NAME
                  actual:   error 1:4 NAME NUMBER
                  message:  unexpected end of input, expected NAME or NUMBER
                a.cases:8:1: "x"
                  expected: no result yet; --update fills it in
                  actual:   (expr NAME:"x")
                6 cases: 3 passed, 3 failed
                """, ""));
    }

    @Test
    void aLongResultIsShownWhereItDiffers() throws IOException {
        write("list.aether", "s := ALPHA*");
        String before = "\"a\" ".repeat(500);
        write("a.cases", "\"" + "a".repeat(500) + "b\" => (s ALPHA:[" + before + "\"c\"])");
        assertThat(call("test list.aether a.cases").out())
                .contains("\"a\" \"c\"])\n", "\"a\" \"b\"])\n")
                .hasSizeLessThan(300);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anUpdateChangesOnlyTheResultsThatDiffer(String end) throws IOException {
        write(
                "a.cases",
                String.join(
                        end,
                        "\uFEFF\"1\"",
                        "; é",
                        "  \"2\"  =>  (expr NUMBER:\"2\") ",
                        "",
                        "\"1+\" => error 9:9",
                        "\"\\u00e9\" => (old)",
                        "\"+\" =>"));
        assertThat(call("test calc.aether a.cases --update").status()).isZero();
        assertThat(folder.resolve("a.cases"))
                .content(UTF_8)
                .isEqualTo(String.join(
                        end,
                        "\uFEFF\"1\" => (expr NUMBER:\"1\")",
                        "; é",
                        "  \"2\"  =>  (expr NUMBER:\"2\") ",
                        "",
                        "\"1+\" => error 1:3",
                        "\"\\u00e9\" => (expr NAME:\"é\")",
                        "\"+\" => error 1:1 NAME NUMBER"));
        assertThat(call("test calc.aether a.cases")).isEqualTo(new Call(0, "5 cases: 5 passed, 0 failed\n", ""));
    }

    @Test
    void anyTextSurvivesAnUpdate() throws IOException {
        write("any.aether", "@noskip\nT := .+\ns := T");
        write("a.cases", "\"\\ud800\"\n\"a\u2028\u0085b \\\" => \\\\\"\n\"\\u001b[2J\\r\\n\"\n\"😀\u00a0\"\n");
        assertThat(call("test any.aether a.cases --update").out())
                .endsWith("4 updated\n")
                .doesNotContain("\u001b");
        assertThat(call("test any.aether a.cases").out()).isEqualTo("4 cases: 4 passed, 0 failed\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 => (expr)      | 2:1: expected an input in double quotes
            '"1 => (expr)'   | 2:1: this input has no closing quote
            '"1\\'           | 2:1: this input has no closing quote
            '"\\d" => x'     | 2:1: this input has the unknown escape \\d
            '"a" -> x'       | 2:5: expected => and a result
            """)
    void aFileWithABadLineIsLeftAlone(String line, String message) throws IOException {
        write("a.cases", "\"1\"\n" + line);
        write("b.cases", "\"1\"\n");
        Call call = call("test calc.aether a.cases b.cases --update");
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).startsWith("a.cases:" + message);
        assertThat(folder.resolve("a.cases")).hasContent("\"1\"\n" + line);
        assertThat(folder.resolve("b.cases")).content().contains("=>");
    }

    @Test
    void nothingToTestIsNoSuccess() throws IOException {
        write("a.cases", "# later\n");
        assertThat(call("test calc.aether a.cases").err()).contains("there is no case");
        for (String line : List.of("a.cases", "gone", "- --update", "--coverage")) {
            assertThat(call("test calc.aether " + line).status()).as(line).isEqualTo(2);
        }
    }

    private List<String> unused(String call, String grammar, String... inputs) throws IOException {
        write(words(call).get(0), grammar);
        write("a.cases", "\"" + String.join("\"\n\"", inputs) + "\"");
        assertThat(call("test " + call + " a.cases --update").status()).isZero();
        Call result = call("test " + call + " a.cases --coverage");
        assertThat(result.status()).isZero();
        return result.out().lines().skip(1).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"peg", "ll", "lr", "glr"})
    void onlyTreesCover(String engine) throws IOException {
        assertThat(unused(
                        "g --engine " + engine, "s := t '!' #loud\n  | ALPHA '?'\n  | DIGIT\nt := ALPHA", "a?", "1 1"))
                .containsExactly(
                        "g:1:6: no input uses s := t '!' #loud",
                        "g:3:5: no input uses s := DIGIT",
                        "g:4:6: no input uses t := ALPHA",
                        "4 alternatives: 1 used, 3 not used");
    }

    @ParameterizedTest
    @ValueSource(strings = {"peg", "ll", "lr", "glr"})
    void groupsHaveAlternativesToo(String engine) throws IOException {
        String grammar = "s := op:('+' | '-') ((ALPHA | DIGIT) '!' | '(' ('.' | ',') ')') ++ ';'";
        assertThat(unused("g --engine " + engine, grammar, "+a!;1!"))
                .containsExactly(
                        "g:1:16: no input uses \"-\" in s",
                        "g:1:44: no input uses \"(\" ... in s",
                        "7 alternatives: 5 used, 2 not used");
    }

    @Test
    void aWildcardIsNoChoice() throws IOException {
        assertThat(unused("G.g4", "grammar G; s : . ~('a' | 'b') EOF; A : 'a'; B : 'b'; C : 'c'; D : 'd';", "ac"))
                .containsExactly("1 alternative: 1 used, 0 not used");
    }

    @Test
    void aRuleOfAPredicateCountsWhenItMatches() throws IOException {
        assertThat(unused("g", "s := !bad ALPHA+\nbad := ALPHA ALPHA | DIGIT", "a", "ab"))
                .containsExactly("g:2:22: no input uses bad := DIGIT", "3 alternatives: 2 used, 1 not used");
    }

    @Test
    void aTemplateCountsOnce() throws IOException {
        assertThat(unused("g", "s := or<ALPHA> or<ALPHA>\nor<x> := x '!' | '-' | '+'", "a!-"))
                .containsExactly("g:2:24: no input uses \"+\" in s", "4 alternatives: 3 used, 1 not used");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            g.abnf                     $ s = *(t) 1*d\\nt = "ab" / "cd" / ""\\nd = "0" / "1"
            g.bnf                      $ <s> ::= <t> <d>\\n<t> ::= "ab" | "cd"\\n<d> ::= "0" | "1"
            g.ebnf --notation iso-ebnf $ s = t, d; t = "ab" | "cd"; d = "0" | "1";
            g.ebnf --notation w3c-ebnf $ s ::= t d\\nt ::= "ab" | "cd"\\nd ::= "0" | "1"
            g.peg                      $ s <- t d\\nt <- "ab" / "cd"\\nd <- "0" / "1"
            G.g4                       $ grammar G; s : t D EOF; t : 'ab' | 'cd'; D : [01];
            """)
    void everyNotationCanBeCoveredInFull(String call, String grammar) throws IOException {
        String text = grammar.replace("\\n", "\n") + "\n";
        assertThat(unused(call, text, "ab0")).hasSize(2).first().asString().contains("no input uses t := ", "cd");
        assertThat(unused(call, text, "ab0", "cd0")).singleElement().asString().endsWith(" 0 not used");
    }
}
