package dev.ichor.processor.limits;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.ichor.annotations.Engine;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Parser;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Calls do only what they are asked for. The measure is the bytes that they allocate, or the steps that they take. */
class FrugalCallsTest {
    private static final String TEXT = "[" + "{\"a\":[1,[2]]},".repeat(20_000) + "3]";

    private static final List<GeneratedParser> JSON = GeneratedParser.compile(List.of(Engine.PEG, Engine.LR).stream()
            .map(engine -> new TestGrammar(Subject.JSON, engine))
            .toList());

    private static long allocated(Runnable call) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        call.run();
        long before = threads.getCurrentThreadAllocatedBytes();
        call.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    @Test
    void matchesBuildsNoTree() {
        for (GeneratedParser json : JSON) {
            Parser parser = json.parser();
            long tokens = allocated(() -> parser.tokenize(TEXT));
            long tree = allocated(() -> parser.parse(TEXT)) - tokens;
            // The stack of lr follows the longest list.
            assertThat(allocated(() -> parser.matches(TEXT)) - tokens).isLessThan(tree * 2 / 3);
        }
        Parser peg = JSON.get(0).parser();
        assertThat(allocated(() -> peg.matches(TEXT)) - allocated(() -> peg.tokenize(TEXT)))
                .isLessThan(10_000);
    }

    // The machine allocates a frame for each call.
    @Test
    void aSmallMaxDepthKeepsTheGeneratedMethods() {
        Parser parser = JSON.get(0).parser();
        Parser shallow = parser.withLimits(Limits.defaults().withMaxDepth(10));
        assertThat(allocated(() -> shallow.parse(TEXT))).isLessThan(allocated(() -> parser.parse(TEXT)) + 10_000);
    }

    @Test
    void coveringCopiesNoTree() {
        Node item = (Node) JSON.get(0).parser().parse(TEXT).root().children().get(1);
        assertThat(allocated(() -> item.covering(0, item.to() + 1))).isLessThan(1_000);
        Node wider = item.covering(0, item.to()).covering(0, item.to() + 1);
        assertThat(wider.text()).isEqualTo("[{\"a\":[1,[2]]},");
        assertThat(wider.children()).hasSize(item.children().size() + 2);
        assertThat(wider).isEqualTo(item.covering(0, item.to() + 1)).hasToString(item.toString());
    }

    /** Counts how often the lexer tries it at the start of a text. */
    public static final class Counter {
        static int starts;

        private Counter() {}

        public static int scan(String text, int offset) {
            starts += offset == 0 ? 1 : 0;
            return text.charAt(offset) == '#' ? offset + 1 : -1;
        }
    }

    @Test
    void aTestForTriviaDoesNotLexAgain() {
        Parser parser = new TestGrammar("""
                @skip NL, BLANK
                NL    := '\\n'
                BLANK := ' '
                MARK  := @native("%s", "scan")
                s     := (MARK (!NL ALPHA)*)*
                """.formatted(Counter.class.getCanonicalName()), Engine.PEG).interpret();

        assertThat(parser.parse("# a b\n# c")).hasToString("(s MARK:[\"#\" \"#\"] ALPHA:[\"a\" \"b\" \"c\"])");
        assertThat(Counter.starts).isOne();
    }

    // The default limit gives 100 steps to each character, so this holds for an input of any length.
    @Test
    void theInterpreterTellsManyRulesApartWithinItsShareOfWork() {
        for (String start : List.of("set ", "set the ")) {
            String literals = "'" + start.strip().replace(" ", "' '") + "'";
            Parser parser = new TestGrammar(
                            "ID := [a-z]+\nall := items=(" + Subject.many(300, i -> "r" + i, " | ") + ")*\n"
                                    + Subject.many(
                                            300, i -> "r" + i + " := " + literals + " 'k" + i + "' ID ';'", "\n"),
                            Engine.PEG)
                    .interpret();
            String text = Subject.many(3_000, i -> start + "k" + i % 300 + " x;", "\n");
            Parser limited = parser.withLimits(Limits.defaults().withMaxWork(100L * text.length()));
            assertThat(limited.parse(text).root().children()).hasSize(3_000);
        }
    }
}
