package dev.ichor.processor.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.GrammarException;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * No work escapes the budget: under a small maxWork every call ends soon, with a result or a limit. The grammars are
 * seeded and made to scan long runs again and again, so work that is not counted takes a thousand times what is. The
 * bound is this thread's processor time, which load does not change, and lies a hundred times above the budget.
 */
class WorkBoundsTimeTest {
    private static final Limits LIMITS = Limits.defaults().withMaxWork(1_000_000);
    private static final long MOST_NANOS = 1_000_000_000;
    private static final int LENGTH = 40_000;

    private static final Map<String, BiConsumer<Parser, String>> CALLS = Map.of(
            "parse", Parser::parse,
            "matches", Parser::matches,
            "recover", Parser::recover,
            "expectedAt", (parser, text) -> parser.expectedAt(text, text.length()));

    @Test
    void reusingMatchesIsWork() {
        check(List.of(new TestGrammar("s := (w+ '!' | w)*\nw := ALPHA", Engine.PEG)), List.of("a"));
    }

    @Test
    void matchingNothingIsWork() {
        String doubling = Subject.many(40, i -> "r" + i + " := r" + (i + 1) + " r" + (i + 1), "\n");
        check(List.of(new TestGrammar("s := r0 'a'*\n" + doubling + "\nr40 := 'x'?", Engine.PEG)), List.of("a"));
    }

    @Test
    void onRandomGrammars() {
        checkRandom(0, 1);
    }

    @Test
    @Tag("slow")
    void onManyMore() {
        checkRandom(1000, Integer.getInteger("ichor.grammars", 12));
    }

    private static void checkRandom(int seed, int perEngine) {
        List<TestGrammar> grammars = new ArrayList<>();
        for (Engine engine : TestGrammar.ENGINES) {
            Random random = new Random(seed);
            IntStream.range(0, 10_000)
                    .mapToObj(attempt -> new TestGrammar(grammar(random, engine), engine))
                    .filter(WorkBoundsTimeTest::isAccepted)
                    .limit(perEngine)
                    .forEach(grammars::add);
        }
        assertThat(grammars).hasSize(perEngine * TestGrammar.ENGINES.size());
        check(grammars, List.of("a", "ab", "(a"));
    }

    private static boolean isAccepted(TestGrammar grammar) {
        try {
            grammar.interpret();
            return true;
        } catch (GrammarException e) {
            return false;
        }
    }

    private static String grammar(Random random, Engine engine) {
        List<String> items = new ArrayList<>(List.of("'a'", "'b'", "w", "w+", "w*", "t", "t+", "'(' t", "'(' s ')'"));
        if (engine == Engine.PEG) {
            items.addAll(List.of("&(w+ '!')", "!(t '?')", "&t"));
        }
        return """
                s := (%s '!' | %s '?' | w | '(')*
                t := %s | w t | w
                w := 'a' | 'b'
                """.formatted(run(random, items), run(random, items), run(random, items) + " ';'")
                .replace(engine == Engine.LR ? " | w | '('" : "\0", "");
    }

    private static String run(Random random, List<String> items) {
        return Subject.many(1 + random.nextInt(2), i -> items.get(random.nextInt(items.size())), " ");
    }

    private static void check(List<TestGrammar> grammars, List<String> units) {
        List<GeneratedParser> generated = GeneratedParser.compile(grammars);
        for (int i = 0; i < grammars.size(); i++) {
            TestGrammar grammar = grammars.get(i);
            for (Parser parser : List.of(grammar.interpret(), generated.get(i).parser())) {
                for (String unit : units) {
                    String text = unit.repeat(LENGTH / unit.length());
                    CALLS.forEach((name, call) -> assertThat(nanos(() -> call.accept(parser.withLimits(LIMITS), text)))
                            .as("%s on %s repeated, by %s of %s", name, unit, parser.getClass(), grammar)
                            .isLessThan(MOST_NANOS));
                }
            }
        }
    }

    private static long nanos(Runnable call) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        try {
            call.run();
        } catch (ParseException refusal) {
            // A refusal has to come as soon as a result.
        }
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    }
}
