package dev.ichor.processor.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Tree;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Recovery from damage that is more than a token, or that changes how the text after it is lexed. */
class DamageTest {
    private static final String BRACES = """
        NAME   := [a-z]+
        STRING := '"' [^"]* '"'
        file  := entry*
        entry := NAME '=' value ';' | NAME '{' entry* '}'
        value := NAME | STRING | '[' value ** ',' ']'
        """;

    static final String BLOCKS = """
        @skip BLANK, COMMENT
        @lines NL
        @blocks INDENT, DEDENT
        @mode main     { '(' @push(brackets), '"' @push(string) }
        @mode brackets { main, NL @skip, ')' @pop }
        @mode string   { TEXT, '{' @push(code), '"' @pop }
        @mode code     { main, '}' @pop }
        BLANK   := ' '+
        COMMENT := '#' [^\\r\\n]*
        NL      := '\\r\\n' | '\\n'
        NAME    := [a-z]+
        TEXT    := [^"{\\r\\n]+
        file  := stmt*
        stmt  := 'if' test=expr ':' body=block ('else' ':' other=block)? | NAME '=' expr NL
        block := NL INDENT stmt+ DEDENT
        expr  := NAME ('(' expr ** ',' ')')? | '"' (TEXT | '{' expr '}')* '"'
        """;

    /** The line of each error, and what was assumed. */
    private static List<String> errors(Parser parser, String text) {
        return Soundness.recover(parser, text).errors().stream()
                .map(error -> error.span().line() + error.message().replaceFirst(".*?( \\((missing|skipped) .*)", "$1"))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void aBlockThatEndsBeforeStrayTextLosesNoneOfIt(Engine engine) {
        String grammar = """
            @skip BLANK
            @lines NL
            @blocks INDENT, DEDENT
            @mode main     { '(' @push(brackets) }
            @mode brackets { main, NL @skip, ')' @pop }
            BLANK := [ \\t]+
            NL    := '\\n'
            NAME  := [a-z]+
            file  := stmt*
            stmt  := 'if' expr ':' block ('else' ':' other=block)? #if | expr NL #do
            block := NL INDENT stmt+ DEDENT
            expr  := NAME | '(' expr* ')' #list
            """;
        String text = "if\n?3 ^g \"h\")\n  c \n)$f :???????\n 3 ^ 4ssing \"h\t\n";

        assertThat(errors(new TestGrammar(grammar, engine).interpret(), text)).isNotEmpty();
    }

    @Test
    void noErrorComesBeforeThatOfThePlainParse() {
        Parser parser = new TestGrammar("S <- ('a' / &'baab &b' 'b')* 'b\\n'", Engine.PEG, Notation.PEG).interpret();
        String text = "aab &'b' / 'b'?'b')* '????b\n'\n?????????--\naab\n-?\\E]\\E]]]]]]";

        assertThat(Soundness.recover(parser, text).errors())
                .allMatch(error -> error.span().start() >= 3);
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void skipsForeignLines(Engine engine) {
        Parser parser = new TestGrammar(BRACES, engine).interpret();
        String rest = "  b = c;\n".repeat(20) + "}\n";
        assertThat(errors(parser, "a {\n<<<<<<< HEAD\n" + rest)).containsExactly("2 (skipped \"<<<<<<< HEAD\")");
        assertThat(errors(parser, "a {\r\n  x } y ] } z\r\n" + rest))
                .singleElement()
                .asString()
                .startsWith("2 ");
        assertThat(errors(parser, "a {\nit is 5\" long, they say\n  s = \"t\";\n" + rest))
                .containsExactly("2 (skipped \"it is 5\\\" long, they say\" at 2:1)");
        assertThat(errors(parser, "a {\nat one two three\nat four five six\nat x y z\n" + rest))
                .hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void endsAStringThatRanOnToTheNext(Engine engine) {
        Parser parser = new TestGrammar(BRACES, engine).interpret();
        assertThat(errors(parser, "a = [\"x y, b];\nc = \"z\";\nd = \"w\";\ne = ;\n"))
                .hasSize(2)
                .last()
                .isEqualTo("4 (missing NAME)");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void closesABracketWhereTheIndentationEndsIt(Engine engine) {
        Parser parser = new TestGrammar(BRACES, engine).interpret();
        String whole = "a {\n  b = c;\n}\n";
        String open = "a {\n  b = c;\n";
        assertThat(errors(parser, open + whole)).containsExactly("6 (missing \"}\" before 3:1)");
        assertThat(errors(parser, "x = ;\n" + open + whole + open + whole))
                .containsExactly("1 (missing NAME)", "4 (missing \"}\")", "9 (missing \"}\")");
        // No error may come before that of a plain parse.
        Tree tree = Soundness.recover(parser, open + whole + "x = ;\n");
        assertThat(tree.errors()).map(error -> error.span().line()).containsExactly(6, 7);
        assertThat(tree.root().children()).hasSize(3);
        // Where the brackets add up, the indentation is the author's own business.
        assertThat(errors(parser, "x = ;\na {\n  b = c;\nd = e;\n}\n")).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void aLostBracketOrQuoteMovesTheLexer(Engine engine) {
        Parser parser = new TestGrammar(BLOCKS, engine).interpret();
        String rest = "if a:\n  b = f(\"c {d}\",\n e)\n".repeat(3);
        assertThat(errors(parser, "x = f(y\n" + rest)).containsExactly("2 (missing \")\" before 1:8)");
        assertThat(errors(parser, "x = \"y\n" + rest)).containsExactly("1 (missing \"\\\"\")");
        assertThat(errors(parser, "x = \"{y\n" + rest)).hasSize(1);
        assertThat(errors(parser, "x = ( y\n" + rest)).containsExactly("1 (skipped \"(\")");
        assertThat(errors(parser, "if x:\n  y = f(\"{z")).containsExactly("2 (missing \"}\" \"\\\"\" \")\")");
        assertThat(errors(parser, "if x:\n  y = z\n<<< (ours\n  y = z\n" + rest))
                .containsExactly("3 (skipped \"<<< (ours\")");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void aWrongIndentationIsOneError(Engine engine) {
        Parser parser = new TestGrammar(BLOCKS, engine).interpret();
        List<String> lines = """
            if a:
                b = c
                if d:
                    e = f
                    g = h
                else:
                    i = j
                k = l
            m = n
            """.lines().toList();
        for (int wrong = 0; wrong < lines.size(); wrong++) {
            for (int indent = 0; indent <= 12; indent += 2) {
                StringBuilder text = new StringBuilder();
                for (int i = 0; i < lines.size(); i++) {
                    text.append(i == wrong ? " ".repeat(indent) + lines.get(i).strip() : lines.get(i))
                            .append('\n');
                }
                assertThat(errors(parser, text.toString())).as(text.toString()).hasSizeLessThan(2);
            }
        }
        assertThat(errors(parser, "a = b\n  c = d\ne = f")).containsExactly("2 (skipped the indentation)");
    }

    @ParameterizedTest
    @EnumSource(names = {"PEG", "LR", "GLR", "LL"})
    void completesAfterEmptyTokensAndInModes(Engine engine) {
        Parser parser = new TestGrammar(BLOCKS, engine).interpret();
        assertThat(CompletionTest.offered(parser, "if a:\n|")).isEqualTo("[] if NAME");
        assertThat(CompletionTest.offered(parser, "if a:\n  b = c\n|")).isEqualTo("[] else if NAME");
        assertThat(CompletionTest.offered(parser, "if a:\n  b = c\ne|")).isEqualTo("[e] else if NAME");
        assertThat(CompletionTest.offered(parser, "if a:\n  b = c\n  e|")).isEqualTo("[e] if NAME");
        assertThat(CompletionTest.offered(parser, "x = f(y\nif a:\n  b = \"c {d|"))
                .isEqualTo("[d] \" NAME");
        assertThat(CompletionTest.offered(parser, "b = \"c d|")).isEqualTo("[d]");
        assertThat(CompletionTest.complete(parser, "if a:\n  b|").candidates())
                .allMatch(candidate -> candidate.within("stmt", "body") && !candidate.within("stmt", "other"));
    }
}
