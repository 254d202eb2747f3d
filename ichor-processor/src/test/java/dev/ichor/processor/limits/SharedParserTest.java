package dev.ichor.processor.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Outcomes;
import dev.ichor.runtime.Tree;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** One parser that a server would keep for good. */
@Tag("slow")
@ExtendWith(SmallJvm.class)
class SharedParserTest {
    private static final int THREADS = 16;

    /** No two are alike, and every fifth is broken. */
    private static String input(int number) {
        return "{\"key" + number + "\": " + "[".repeat(number % 7) + number + "]".repeat(number % 7)
                + (number % 5 == 0 ? ",}" : "}");
    }

    private static String outcome(Subject subject, int number) {
        String text = input(number);
        Tree tree = subject.parser().recover(text);
        return Outcomes.of(subject.parser(), text)
                + tree
                + tree.errors()
                + (subject.generated() && tree.errors().isEmpty() ? subject.run(text) : "");
    }

    private static List<String> outcomes(Subject subject) {
        return IntStream.range(0, 300).mapToObj(i -> outcome(subject, i)).toList();
    }

    @Test
    void threadsGetTheResultsOfOneAndLeaveNothingBehind() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            for (Subject subject : Subject.all(Subject.JSON)) {
                // The threads come first and start together, to race for whatever a parser sets up on first use.
                CyclicBarrier start = new CyclicBarrier(THREADS);
                Callable<List<String>> job = () -> {
                    start.await();
                    return outcomes(subject);
                };
                for (Future<List<String>> result : pool.invokeAll(Collections.nCopies(THREADS, job))) {
                    assertThat(result.get()).isEqualTo(outcomes(subject));
                }
                long before = Subject.heapInUse();
                assertThat(subject.step(
                                "100,000 inputs",
                                () -> IntStream.range(0, 100_000)
                                        .filter(i -> Outcomes.of(subject.parser(), input(i))
                                                .startsWith("error"))
                                        .count()))
                        .isEqualTo(20_000);
                // Even one small object for each input would be more.
                assertThat(Subject.heapInUse() - before).isLessThan(1_000_000);
                assertThat(subject.parser().matches(input(1))).isTrue();
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
