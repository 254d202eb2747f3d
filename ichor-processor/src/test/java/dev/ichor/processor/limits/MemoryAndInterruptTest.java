package dev.ichor.processor.limits;

import static dev.ichor.runtime.ParseError.Kind.LIMIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.ichor.annotations.Engine;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Tree;
import java.io.StringReader;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The two ways in which a caller stops a parse that the grammar and {@code maxWork} would let go on. */
class MemoryAndInterruptTest {
    private static final List<Subject> JSON = Subject.all(Subject.JSON);
    private static final int MEGABYTE = 1 << 20;

    @AfterEach
    void clearTheFlag() {
        Thread.interrupted();
    }

    private static List<BiConsumer<Parser, String>> calls(Subject subject) {
        List<BiConsumer<Parser, String>> calls = new ArrayList<>(List.of(
                Parser::parse,
                Parser::matches,
                Parser::tokenize,
                Parser::recover,
                (parser, text) -> parser.expectedAt(text, text.length()),
                (parser, text) -> parser.complete(text, text.length()),
                (parser, text) -> parser.parseStream(new StringReader(text)).forEach(tree -> {})));
        if (subject.generated()) {
            calls.add(GeneratedParser::run);
        }
        return calls;
    }

    private static void assertLimit(ThrowingCallable call, String words) {
        assertThatThrownBy(call).isInstanceOfSatisfying(ParseException.class, e -> {
            assertThat(e.error().kind()).isEqualTo(LIMIT);
            assertThat(e.error().message()).contains(words);
        });
    }

    @Test
    void everyCallStopsAtMaxMemory() {
        String text = "[" + "1,".repeat(100_000) + "1]";
        for (Subject subject : JSON) {
            Parser parser = subject.parser().withLimits(Limits.defaults().withMaxMemory(100_000));
            for (BiConsumer<Parser, String> call : calls(subject)) {
                call.accept(parser, "[1, 2]");
                assertLimit(() -> call.accept(parser, text), "maxMemory (100000); raise it with Limits.withMaxMemory");
            }
        }
    }

    @Test
    void aParseAllocatesLittleMoreThanMaxMemory() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (String text : List.of("[" + "1,".repeat(200_000) + "1]", "[".repeat(90_000) + "]".repeat(90_000))) {
            for (Subject subject : JSON) {
                for (int most = MEGABYTE / 2; most <= 4 * MEGABYTE; most *= 2) {
                    Parser parser =
                            subject.parser().withLimits(Limits.defaults().withMaxMemory(most));
                    long before = threads.getCurrentThreadAllocatedBytes();
                    try {
                        parser.parse(text);
                    } catch (ParseException e) {
                        assertThat(e.error().kind()).isEqualTo(LIMIT);
                    }
                    // An array that grows leaves its earlier copies as garbage.
                    assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                            .as("%s within %d", subject, most)
                            .isLessThan(3L * most + MEGABYTE);
                }
            }
        }
    }

    @Test
    void anInterruptedThreadGetsALimitAndKeepsItsFlag() {
        for (Subject subject : JSON) {
            for (BiConsumer<Parser, String> call : calls(subject)) {
                Thread.currentThread().interrupt();
                assertLimit(() -> call.accept(subject.parser(), "[1, 2]"), "interrupted");
                assertThat(Thread.interrupted()).isTrue();
            }
        }
    }

    @Test
    void aParseThatWouldTakeHoursIsInterrupted() {
        Subject subject = Subject.on(List.of(Engine.PEG), "A := 'a'\nP := [a-z]+ ':'\nall := (A | P)*")
                .get(0);
        Parser parser = subject.parser().withLimits(Limits.defaults().withMaxWork(Long.MAX_VALUE));
        CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS).execute(Thread.currentThread()::interrupt);
        assertLimit(() -> parser.parse("a".repeat(5_000_000)), "interrupted");
    }

    @Test
    void aFinishedTreeIsReadWhateverTheFlag() {
        Tree tree = JSON.get(0).parser().parse("[ 1 ]");
        Thread.currentThread().interrupt();
        assertThat(tree.tokens().get(1).leadingTrivia()).hasSize(1);
    }
}
