package dev.ichor.processor.limits;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One of the parsers of a grammar. Its name goes to the output with each step, so a failure shows whose it is. */
record Subject(Engine engine, boolean generated, Parser parser) {
    static final String JSON = """
            @skip BLANK
            BLANK  := [ \\t\\r\\n]+
            STRING := '"' ([^"\\\\] | '\\\\' .)* '"'
            NUMBER := [0-9]+
            value  := '{' members=member ** ',' '}' #object | '[' values=value ** ',' ']' #array | STRING | NUMBER
            member := name:STRING ':' value
            """;

    /** The interpreted and the generated parser on every engine. */
    static List<Subject> all(String grammar) {
        return on(TestGrammar.ENGINES, grammar);
    }

    static List<Subject> on(List<Engine> engines, String text) {
        List<Subject> subjects = new ArrayList<>();
        for (Engine engine : engines) {
            TestGrammar grammar = new TestGrammar(text, engine);
            subjects.add(new Subject(engine, false, timed(engine + " load", grammar::interpret)));
            subjects.add(new Subject(engine, true, timed(engine + " javac", grammar::generate)));
        }
        return subjects;
    }

    /** Does a step, and prints how long it took, and how much of that this thread ran. No test looks at that. */
    static <T> T timed(String what, Supplier<T> step) {
        long wall = System.nanoTime();
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        try {
            return step.get();
        } finally {
            long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
            System.out.printf(
                    Locale.ROOT,
                    "  %-60s %6d ms, thread %6d ms%n",
                    what,
                    (System.nanoTime() - wall) / 1_000_000,
                    nanos / 1_000_000);
        }
    }

    static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    static String many(int count, IntFunction<String> item, String separator) {
        return IntStream.range(0, count).mapToObj(item).collect(joining(separator));
    }

    <T> T step(String what, Supplier<T> step) {
        return timed(engine + (generated ? " generated: " : " interpreted: ") + what, step);
    }

    /** The error with which it refuses an input. */
    ParseError refusal(String what, String input) {
        return step(what, () -> catchThrowableOfType(ParseException.class, () -> parser.parse(input)))
                .error();
    }

    Subject within(long steps) {
        return new Subject(
                engine, generated, parser.withLimits(Limits.defaults().withMaxWork(steps)));
    }

    /** The typed tree of an input, from a generated parser. */
    Object run(String input) {
        return GeneratedParser.run(parser, input);
    }
}
