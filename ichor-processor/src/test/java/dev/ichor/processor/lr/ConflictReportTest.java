package dev.ichor.processor.lr;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.GrammarException;
import dev.ichor.processor.testing.TestGrammar;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an author reads when {@code lr} refuses a grammar. */
class ConflictReportTest {
    /** In the grammars here, two spaces part the definitions. */
    private static TestGrammar onLr(String grammar) {
        return new TestGrammar(grammar.replace("  ", "\n"), Engine.LR);
    }

    private static List<String> reports(String grammar) {
        String all = catchThrowableOfType(GrammarException.class, onLr(grammar)::interpret)
                .getMessage();
        return List.of(all.split("\n(?=" + TestGrammar.NAME + ")", -1));
    }

    private static String report(String grammar) {
        List<String> reports = reports(grammar);
        assertThat(reports).hasSize(1);
        return reports.get(0);
    }

    @Test
    void bothReadingsAreDrawnOverAShortestInput() {
        assertThat(report("s := 'if' s ('else' s)? | DIGIT")).isEqualTo("""
                grammar.txt:1:6: error: [conflict] the grammar is ambiguous: before "else", "s" may end or go on
                  1 | s := 'if' s ('else' s)? | DIGIT
                    |      ^
                  input, with a dot where the parser has to decide:
                    "if" "if" DIGIT . "else" DIGIT
                  reading 1, where this ends at the dot: s := 'if' s ('else' s)?   (line 1)
                    "if" "if" DIGIT . "else" DIGIT
                              [ s ]          [ s ]
                         [-- s ---]
                    [------------ s -------------]
                  reading 2, where this goes on: s := 'if' s ('else' s)?   (line 1)
                    "if" "if" DIGIT . "else" DIGIT
                              [ s ]          [ s ]
                         [---------- s ----------]
                    [------------ s -------------]
                  fix: add @prefer_shift "else" to take reading 2 every time
                   or: use @engine glr, which takes an ambiguous grammar and picks one reading""");
    }

    @Test
    void twoWaysThroughOneAlternativeNameTheirItems() {
        assertThat(report("s := x* x* ';'  x := '(' ')'")).contains("""
                  reading 1, which uses the item at 1:6 of s := x* x* ';'   (line 1)
                    "(" ")" ";" .
                    [- x -]
                    [ 1:6 ]
                    [--- s ---]
                  reading 2, which uses the item at 1:9 of s := x* x* ';'   (line 1)
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            s := i | 'while' s | DIGIT  i := 'if' s t?  t := 'else' s => "if" "if" DIGIT . "else" DIGIT => fix: add @prefer_shift "else" => @prefer_shift "else"  s := i | 'while' s | DIGIT  i := 'if' s t?  t := 'else' s
            e := add | mul | DIGIT  add := e '+' e  mul := e '*' e => DIGIT "+" DIGIT . "+" DIGIT => fix: make e '+' e an alternative of "e" itself => e := e '+' e @left(1) | e '*' e @left(2) | DIGIT
            s := t ';' | e ';'  t := ALPHA  e := ALPHA | DIGIT => ALPHA . ";" => fix: let only one of the two => s := t ';' | e ';'  t := ALPHA  e := DIGIT
            s := DIGIT? DIGIT? => DIGIT . => as x{0,2} for x? x? => s := DIGIT{0,2}
            s := (DIGIT+ ','?)* => DIGIT DIGIT . => fix: let one loop do the repeating => s := (DIGIT ','?)*
            doc := para*  para := ALPHA+ => ALPHA . ALPHA => fix: mark the end of "para" => doc := para*  para := ALPHA+ '.'
            s := '[' items ','? ']'  items := DIGIT ++ ',' => "[" DIGIT . "," ... => write out the body of "items" where => s := '[' DIGIT ++ ',' ','? ']'
            s := a 'x' '1' | b 'x' '2'  a := 'a'?  b := 'b'? => . "x" ... => body of "a" and of "b" => s := 'a'? 'x' '1' | 'b'? 'x' '2'
            e := '(' t ')' e | '(' e ')' | ALPHA  t := ALPHA => "(" ALPHA . ")" ... => let one rule match both => e := '(' e ')' e? | ALPHA
            """)
    void oneCauseHasOneReportWhoseAdviceWorks(String grammar, String input, String advice, String mended) {
        assertThat(report(grammar)).contains("decide:\n    " + input + "\n", advice);
        assertThat(onLr(mended).interpret().expectedAt("", 0)).isNotEmpty();
    }

    @Test
    void aReportListsTheOtherPlacesOfItsCause() {
        assertThat(report("e := add | mul | neg | DIGIT  add := e '+' e  mul := e '*' e  neg := '-' e"))
                .contains("comes up before \"*\"", "at the end of mul := e '*' e", "@prefer_shift \"+\", \"*\"");
    }

    @Test
    void sixtyOperatorsWithoutLevelsAreOneCause() {
        String operators = IntStream.range(0, 60)
                .mapToObj("o%1$s := e 'op%1$s' e"::formatted)
                .collect(joining("\n"));
        String operand = IntStream.range(0, 60).mapToObj(i -> "o" + i).collect(joining(" | ", "e := DIGIT | ", "\n"));
        assertThat(report(operand + operators)).contains("and at the end of 54 more");
    }

    @Test
    void twoCausesHaveTwoReports() {
        assertThat(reports("s := 'if' s | 'if' s 'else' s | 'try' s | 'try' s 'catch' s | DIGIT"))
                .satisfiesExactly(
                        first -> assertThat(first).contains("before \"else\""),
                        second -> assertThat(second).contains("before \"catch\""));
    }

    @Test
    void aSearchThatCannotEndStopsAtItsBudget() {
        assertThat(report("s := 'a' s 'a' | 'a' 'a'")).contains("that one token does not tell which", "reading 2");
    }

    @Test
    void theExampleComesFromAContextInWhichTheTokenCanFollow() {
        String grammar = "s := '[' r ']'  r := t:('a' 'a'*) t:(r 'a'?) r? 'a' | ':'";
        assertThat(reports(grammar)).isNotEmpty().allMatch(report -> report.contains("reading"));
    }

    @Test
    void ofFiveHundredConflictsAllThatAreListedAreExplained() {
        String rules = IntStream.range(0, 500)
                .mapToObj("r%1$s := 'if%1$s' r%1$s ('else' r%1$s)? | 'x%1$s'"::formatted)
                .collect(joining("\n"));
        String root = IntStream.range(0, 500).mapToObj(i -> "r" + i).collect(joining(" | "));
        List<String> reports = reports("s := " + root + "\n" + rules);
        assertThat(reports.get(reports.size() - 1)).contains("further faults");
        assertThat(reports.subList(0, reports.size() - 1))
                .hasSize(200)
                .allMatch(report -> report.contains("is ambiguous") && report.contains("@prefer_shift \"else\""));
    }
}
