package dev.ichor.it.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Lazy;
import dev.ichor.runtime.Deferred;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Deep input on a stack of 256 KB. */
class DeepValuesTest {
    static final String GRAMMAR = """
      expr := expr '+' atom #add | atom
      atom := '[' expr* ']' #list | 'c' next=atom #cons | DIGIT #digit
      """;

    @Grammar(value = GRAMMAR, engine = Engine.PEG)
    interface DeepPeg {}

    @Grammar(value = GRAMMAR, engine = Engine.LR)
    interface DeepLr {}

    @Grammar(value = GRAMMAR, engine = Engine.GLR)
    interface DeepGlr {}

    @Grammar("expr := '-' expr #now | '&' expr #later | '0' #zero")
    interface Thunks {
        Supplier<Integer> expr();

        @Lazy
        Supplier<Integer> now();

        @Lazy
        Supplier<Integer> later();
    }

    static Stream<Arguments> inputs() {
        return Stream.of(
                Arguments.of(Named.of("brackets", "[".repeat(20_000) + "1" + "]".repeat(20_000)), 1),
                Arguments.of(Named.of("right recursion", "c".repeat(30_000) + "1"), 1),
                Arguments.of(Named.of("left recursion", "1" + "+1".repeat(100_000)), 100_001));
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void evaluatesWalksComparesAndPrints(String text, int digits) throws Exception {
        AtomicInteger seen = new AtomicInteger();
        List<String> printed = onSmallStack(() -> {
            DeepPegAst.Expr tree = new DeepPegParser().run(text);
            DeepPegAst.Expr again = new DeepPegParser().run(text);
            DeepPegAst.Expr other = new DeepPegParser().run(text.replaceFirst("1", "2"));
            assertThat(List.of(tree.equals(again), tree.hashCode() == again.hashCode(), tree.equals(other)))
                    .containsExactly(true, true, false);
            new DeepPegWalker() {
                @Override
                public void exit(DeepPegAst.Digit node) {
                    seen.incrementAndGet();
                }
            }.walk(tree);
            return Stream.of(tree, new DeepLrParser().run(text), new DeepGlrParser().run(text))
                    .map(Object::toString)
                    .toList();
        });
        assertThat(seen).hasValue(digits);
        assertThat(printed.stream().distinct().count()).isOne();
        assertThat(printed.get(0).split("Digit\\[digit=1]", -1).length).isEqualTo(digits + 1);
    }

    @Test
    void lazyActionsThatRunOutOfStackEndInALimitError() throws Exception {
        String deep = "-".repeat(50_000) + "0";
        assertThat(onSmallStack(() -> thunk("---0").get())).isEqualTo(3);
        assertThat(onSmallStack(() -> kindOf(() -> thunk(deep)))).isEqualTo(ParseError.Kind.LIMIT);
        Supplier<Integer> later = thunk("&" + deep);
        assertThat(onSmallStack(() -> kindOf(later))).isEqualTo(ParseError.Kind.LIMIT);
    }

    private static ParseError.Kind kindOf(Supplier<?> run) {
        return catchThrowableOfType(
                        ParseException.class, () -> assertThat(run.get()).isNull())
                .error()
                .kind();
    }

    private static Supplier<Integer> thunk(String text) {
        return new ThunksParser().run(text, new ThunksActions() {
            @Override
            public Supplier<Integer> now(Deferred<Supplier<Integer>> expr) {
                int value = expr.eval().get() + 1;
                return () -> value;
            }

            @Override
            public Supplier<Integer> later(Deferred<Supplier<Integer>> expr) {
                return () -> expr.eval().get();
            }

            @Override
            public Supplier<Integer> zero() {
                return () -> 0;
            }
        });
    }

    private static <T> T onSmallStack(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(null, task, "small stack", 256 * 1024).start();
        return task.get();
    }
}
