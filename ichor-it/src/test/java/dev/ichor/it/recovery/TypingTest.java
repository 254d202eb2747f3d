package dev.ichor.it.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.it.java.JavaParser;
import dev.ichor.it.python.PythonParser;
import dev.ichor.runtime.Completions;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Recovered;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Text as it is while someone types it: cut off, or with a line that is half written. */
class TypingTest {
    private static final JavaParser JAVA = new JavaParser();
    private static final PythonParser PYTHON = new PythonParser();

    /** The line of each error, and what was assumed. */
    private static List<String> errors(Parser parser, String text) {
        return parser.recover(text).errors().stream()
                .map(error -> error.span().line() + error.message().replaceFirst(".*?( \\((missing|skipped) .*)", "$1"))
                .toList();
    }

    @Test
    void whatIsOpenAtTheEndIsOneError() {
        assertThat(errors(PYTHON, "x = f(a, [b")).containsExactly("1 (missing \"]\" \")\")");
        assertThat(errors(PYTHON, "x = {\n  'a': 1,\n  'b")).hasSize(1);
        assertThat(errors(PYTHON, "def f():\n    \"\"\"Gives it all.\n\n    Or else"))
                .hasSize(1);
        assertThat(errors(JAVA, "class A {\n  /**\n   * Gives it all; or else.\n   * Then"))
                .hasSize(1);
    }

    @Test
    void aHalfWrittenLineIsClosedAtItsEnd() {
        assertThat(errors(PYTHON, "def f():\n    g(h((a\n\ndef g():\n    pass\n"))
                .containsExactly("4 (missing \")\" \")\" \")\" before 2:11)");
        assertThat(errors(PYTHON, "if f(a,\n    if b:\n        c()\n    else:\n        d()\ne()\n"))
                .containsExactly("2 (missing \")\" \":\" before 1:8)");
        assertThat(errors(JAVA, "class A {\n  void f() {\n    if (g(\n      return;\n    }\n    h();\n  }\n}\n"))
                .containsExactly("4 (missing \")\" \")\" \"{\")");
    }

    @Test
    void aLostTokenMayBelongAtTheStartOfItsLine() {
        assertThat(errors(PYTHON, "import os\n\n:\n    f()\nexcept E:\n    pass\ng()\n"))
                .containsExactly("3 (missing \"try\")");
        assertThat(errors(PYTHON, "def f(\n    a, b\n:\n    return a\ng()\n"))
                .containsExactly("4 (missing \")\" before 3:1)");
    }

    @Test
    void aCutProgramHasRecordsAndCompletions() throws IOException {
        checkCuts(JAVA, JAVA::recoverAndRun, Corpus.programs(), 40);
    }

    @Tag("slow")
    @Test
    void soHasACutSourceOfTheJdk() throws IOException {
        checkCuts(JAVA, JAVA::recoverAndRun, Corpus.jdk(), Corpus.SAMPLES);
    }

    @Tag("slow")
    @Test
    void soHasACutModuleOfPython() throws IOException {
        checkCuts(PYTHON, PYTHON::recoverAndRun, Corpus.python(), Corpus.SAMPLES);
    }

    private static void checkCuts(Parser parser, Function<String, Recovered<?>> run, List<String> texts, int count) {
        Random random = new Random(Corpus.SEED);
        int asked = 0;
        int offered = 0;
        while (asked < count) {
            String text = texts.get(random.nextInt(texts.size()));
            int offset = random.nextInt(text.length());
            String cut = text.substring(0, offset);
            assertThat(run.apply(cut).value()).as(cut).isPresent();
            Completions completions = parser.complete(cut, offset);
            String next =
                    nextKind(parser.parse(text), text, completions.replaced().start());
            if (!next.isEmpty()) {
                asked++;
                offered += completions.candidates().stream()
                                .anyMatch(offer -> offer.kind().equals(next))
                        ? 1
                        : 0;
            }
        }
        System.out.printf(
                "%s: the next token is offered at %d of %d cuts%n",
                parser.getClass().getSimpleName(), offered, asked);
        assertThat(100 * offered).isGreaterThanOrEqualTo(99 * asked);
    }

    /** The kind of the first token after the blanks at an offset; empty inside a token or before a comment. */
    private static String nextKind(Tree tree, String text, int offset) {
        int start = offset;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        return tree.tokenAt(start)
                .filter(token ->
                        token.span().start() >= offset && tree.parent(token).isPresent())
                .filter(token -> tree.tokenAt(offset - 1).stream().noneMatch(TypingTest::runsOn))
                .map(Token::kind)
                .orElse("");
    }

    /** What is typed at the end of these is a part of them. */
    private static boolean runsOn(Token token) {
        return token.kind().endsWith("_TEXT")
                || token.text().startsWith("#")
                || token.text().startsWith("//");
    }
}
