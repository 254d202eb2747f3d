package dev.ichor.processor.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecoveryTest {
    private static final String BLOCKS = """
        NAME   := [a-z]+
        NUMBER := [0-9]+
        file  := entry*
        entry := NAME '=' value ';' | NAME '{' entry* '}'
        value := NUMBER | '[' value ** ',' ']'
        """;

    private static final String STATEMENTS = """
        NAME   := [a-z]+
        STRING := '"' [^"\\n]* '"'
        file := (('return' expr | expr) ';')*
        expr := expr '+' expr @left(1) | NAME '(' expr ** ',' ')' | NAME | STRING
        """;

    /** The repaired text, with inserted tokens in angle brackets, and then each error's place and remark. */
    private static String repair(Parser parser, String input) {
        Tree tree = Soundness.recover(parser, input);
        String text = tree.tokens().stream()
                .map(token -> token.isMissing() ? "<" + token.kind().replace("\"", "") + ">" : token.text())
                .collect(Collectors.joining(" "));
        return text + tree.errors().stream().map(RecoveryTest::remark).collect(Collectors.joining());
    }

    private static String remark(ParseError error) {
        return " @" + error.span().column() + error.message().replaceFirst(".*?( \\((missing|skipped) .*)?$", "$1");
    }

    private static Parser peg(String grammar) {
        return new TestGrammar(grammar, Engine.PEG).interpret();
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR"})
    void theMessageSaysWhatWasAssumed(Engine engine) {
        Parser parser = new TestGrammar(BLOCKS, engine).interpret();
        assertThat(repair(parser, "a = 1;")).isEqualTo("a = 1 ;");
        assertThat(repair(parser, "a = 1 b = 2;")).isEqualTo("a = 1 <;> b = 2 ; @7 (missing \";\")");
        assertThat(repair(parser, "a = [1,, 2];")).isEqualTo("a = [ 1 , 2 ] ; @8 (skipped \",\")");
        assertThat(repair(parser, "a = ;")).isEqualTo("a = <NUMBER> ; @5 (missing NUMBER)");
        assertThat(repair(parser, "a = 1, b = 2;")).isEqualTo("a = 1 <;> b = 2 ; @6 (skipped \",\", missing \";\")");
        assertThat(repair(parser, "a = 1, 2, 3];")).isEqualTo("a = <[> 1 , 2 , 3 ] ; @6 (missing \"[\" before 1:5)");
        assertThat(repair(parser, "a { b = [1")).isEqualTo("a { b = [ 1 <]> <;> <}> @11 (missing \"]\" \";\" \"}\")");
        assertThat(repair(parser, "a = %%% 1;")).isEqualTo("a = 1 ; @5 (skipped \"%%%\")");
        assertThat(repair(parser, "a = [1 = = = = = = = b = 2;"))
                .isEqualTo("a = [ 1 <]> <;> b = 2 ; @8 (skipped \"= = = = = = =\", missing \"]\" \";\")");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR"})
    void skippedTokensAreTrivia(Engine engine) {
        Tree tree = Soundness.recover(new TestGrammar(BLOCKS, engine).interpret(), "\uFEFFa = 1 2; é😀");
        List<Token> before = tree.tokens().get(3).leadingTrivia();
        assertThat(before).map(Token::isSkipped).containsExactly(false, true);
        assertThat(before).map(Token::kind).containsExactly("SPACE", "NUMBER");
        assertThat(tree.tokens().trailingTrivia()).map(Token::text).containsExactly(" ", "é😀");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR"})
    void manyErrorsTakeLinearWork(Engine engine) {
        Parser parser = new TestGrammar(BLOCKS, engine).interpret();
        for (int entries : List.of(300, 3_000)) {
            Parser limited = parser.withLimits(Limits.defaults().withMaxWork(8_000L * entries));
            Tree tree = Soundness.recover(limited, "a = [1, 2, 3]\n".repeat(entries));
            assertThat(tree.errors()).hasSize(entries);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR"})
    void closesWhatIsOpenAtAnyDepth(Engine engine) {
        Tree tree = Soundness.recover(new TestGrammar(BLOCKS, engine).interpret(), "a = " + "[".repeat(20_000));
        assertThat(tree.errors()).singleElement().asString().contains("\"]\" \"]\" and 19996 more");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR"})
    void assumesWhatAPersonLikelyMeant(Engine engine) {
        Parser parser = new TestGrammar(STATEMENTS, engine).interpret();
        assertThat(repair(parser, "f(a b);")).endsWith("@5 (missing \",\")");
        assertThat(repair(parser, "f(a,);")).endsWith("@5 (skipped \",\" at 1:4)");
        assertThat(repair(parser, "a\nb;")).endsWith("@1 (missing \";\")");
        assertThat(repair(parser, "a + + b;")).endsWith("@5 (skipped \"+\")");
        assertThat(repair(parser, "retrun a;")).endsWith("@8 (skipped \"retrun\" at 1:1, missing \"return\")");
        assertThat(repair(parser, "a + ; f(b + c; d + ;"))
                .endsWith("@5 (missing NAME) @14 (missing \")\") @20 (missing NAME)");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR"})
    void anUnclosedStringIsOneError(Engine engine) {
        Parser parser = new TestGrammar(STATEMENTS, engine).interpret();
        assertThat(repair(parser, "f(\"well, then: (so it + is +);\ng(a b);"))
                .startsWith("f ( ")
                .contains(") ; g ( a <,> b ) ; @3 (skipped \"\\\"well, then: (so it + is +\"")
                .endsWith("@5 (missing \",\")");
        assertThat(repair(parser, "f('a b c', 'd e f');"))
                .containsOnlyOnce("@3")
                .containsOnlyOnce("@12");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR"})
    void aTextWithoutTokensIsOneError(Engine engine) {
        Parser parser = new TestGrammar("top := '(' DIGIT ',' DIGIT ')'", engine).interpret();
        String all = "missing \"(\" DIGIT \",\" DIGIT \")\")";
        assertThat(repair(parser, "")).endsWith("> @1 (" + all);
        assertThat(repair(parser, "?? ??")).endsWith("> @1 (skipped \"?? ??\", " + all);
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR"})
    void aRepairKeepsToTheLevels(Engine engine) {
        Parser parser = new TestGrammar("e := e '<' e @nonassoc(1) | '(' e ')' | DIGIT", engine).interpret();
        assertThat(repair(parser, "(1 < 2 < 3)")).isEqualTo("( 1 < 2 ) @8 (skipped \"< 3\")");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR"})
    void repairsCharactersWhereThereIsNoLexer(Engine engine) {
        Parser parser =
                new TestGrammar("list = \"[\" 1*DIGIT *(\",\" 1*DIGIT) \"]\"\n", engine, Notation.ABNF).interpret();
        assertThat(repair(parser, "[1,,23, 45"))
                .isEqualTo("[ 1 , 2 3 , 4 5 <]> @4 (skipped \",\") @8 (skipped \" \") @11 (missing \"]\")");
    }

    @Test
    void aBlockSurvivesTheLossOfItsFirstToken() {
        Parser parser = peg("file := @samecol(stmt)*\nstmt := ALPHA ':' @indent(@samecol(stmt)+) | ALPHA '=' DIGIT");
        Tree tree = Soundness.recover(parser, "a:\n   = 1\n  b = 2\n  c:\n    d = 3\n  e = 4\nf = 5");
        assertThat(tree.errors()).singleElement().asString().contains("(missing ALPHA)");
        assertThat(((Node) tree.root().children().get(0)).captures().list("stmt"))
                .hasSize(4);
        assertThat(repair(parser, "a:\n  b = 1\n   c = 2\n  d = 3"))
                .endsWith("@4 (skipped misplaced \"c\", missing ALPHA)");
    }

    @Test
    void closesByTheOptionThatNeedsLeast() {
        Parser parser = peg("sum := call '=' sum | call\ncall := 'f' '(' sum ')' | 'x'");
        assertThat(repair(parser, "f(f(x")).isEqualTo("f ( f ( x <)> <)> @6 (missing \")\" \")\")");
    }

    @Test
    void insertedPartsIgnoreOrderPredicatesAndLayout() {
        assertThat(repair(peg("top := DIGIT* last:DIGIT"), "1 2")).startsWith("1 2 <DIGIT> @4");
        assertThat(repair(peg("top := 'a' !'b' 'b'"), "a")).startsWith("a <b> @2");
        assertThat(repair(peg("top := 'a' ':' @indent(@samecol('b')+)"), "a:")).startsWith("a : <b> @3");
        assertThat(repair(peg("top := &('a' 'b' 'c' 'd') 'a' 'b'"), "a b c"))
                .isEqualTo("<a> <b> @1 (skipped \"a b c\", missing \"a\" \"b\")");
    }

    @Test
    void repairsAMistakeThatOnlyAPredicateSees() {
        Parser parser = peg("top := item*\nitem := &('(' ALPHA* ')' '>') '(' ALPHA* ')' '>' ALPHA | DIGIT");
        assertThat(repair(parser, "1 (a b c d e f g h) x 2 3"))
                .isEqualTo("1 ( a b c d e f g h ) <>> x 2 3 @3 (missing \">\" before 1:21)");
    }
}
