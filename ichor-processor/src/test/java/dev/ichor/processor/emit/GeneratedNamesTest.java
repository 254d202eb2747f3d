package dev.ichor.processor.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Javac;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Generated code speaks in the names of the grammar, also where two of them would give one name in Java. */
class GeneratedNamesTest {
    private static final String GRAMMAR = """
            NUMBER := [0-9]+ ([eE] [+\\-]? [0-9]+)?
            ODD := '@' [\\\\u\\x01\\u{1F600}]+ [*/]+ [\\\\u]+
            expr := left:expr '+' right:expr  #add @left(1)
                  | '[' items=expr ++ ',' ';' last:exprAdd ']'  #list
                  | NUMBER
            exprAdd := ODD ODD
            """;

    private static Javac javac;

    @BeforeAll
    static void compile() {
        javac = Javac.strictly(Map.of(
                "p/g.aether",
                GRAMMAR,
                "p/G.java",
                "package p; @dev.ichor.annotations.Grammar(file = \"g.aether\") interface G {}"));
        assertThat(javac.report()).isEmpty();
    }

    @Test
    void theLexerNamesItsClassesOfCharacters() {
        assertThat(source("Lexer"))
                .contains("isDigit(", "skipDigitRun(", "isLetterE(", "isSign(", "// [\\x01\\\\ u<U+1F600>]");
    }

    @Test
    void theMatcherAndTheEvaluatorAgreeOnTheirConstants() {
        for (String part : new String[] {"Matcher", "Evaluator"}) {
            assertThat(source(part)).contains("int ALT_EXPR_ADD = 0,\n      ALT_EXPR_LIST = 1", "SLOT_ITEMS");
        }
    }

    @Test
    void aRuleKeepsItsMethodFromALabelOfTheSameName() {
        assertThat(source("Evaluator"))
                .contains(
                        "GAst.ExprAdd ofExprAdd(",
                        "case ALT_EXPR_ADD -> ofExprAdd2(",
                        "case ALT_EXPR_LIST -> ofExprList(");
    }

    private static String source(String part) {
        return javac.generated().get("p/GParser_" + part + ".java");
    }
}
