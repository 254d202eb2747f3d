package dev.ichor.runtime.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class NestingTest {
    /** Scans {@code T := '(' (T | [^)])* ')'}, which tries the rest again after each inner match that fails. */
    private static int scan(String text, int start, IntUnaryOperator inner) {
        if (!text.startsWith("(", start)) {
            return Lexer.NO_MATCH;
        }
        int at = start + 1;
        while (at < text.length() && text.charAt(at) != ')') {
            at = Math.max(at + 1, text.charAt(at) == '(' ? inner.applyAsInt(at) : 0);
        }
        return at < text.length() ? at + 1 : Lexer.NO_MATCH;
    }

    private static int naive(String text, int start) {
        return scan(text, start, at -> naive(text, at));
    }

    private static final class Groups extends Lexer {
        /** What one call claims to take of the Java stack. A high cost breaks matches off early. */
        private final int cost;

        int scans;

        Groups(String text, Limits limits, int cost) {
            super(store(Source.of("text", text), limits));
            this.cost = cost;
        }

        private static TokenStore store(Source source, Limits limits) {
            return new TokenStore(null, source, new Budget(source, limits));
        }

        int match(int start) {
            return nested(0, cost, start);
        }

        @Override
        protected int part(int part, int start) {
            scans++;
            return NestingTest.scan(text, start, this::match);
        }

        @Override
        protected int lex(int offset, int stop) {
            throw new UnsupportedOperationException();
        }
    }

    @Test
    void itMatchesWhatPlainRecursionDoesWhereverItBreaksOff() {
        Random random = new Random(1);
        for (int round = 0; round < 1_000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(24), 0, 5).forEach(i -> text.append("(())x".charAt(i)));
            Groups groups = new Groups(text.toString(), Limits.defaults(), 1 + random.nextInt(320));
            for (int start = 0; start < text.length(); start++) {
                assertThat(groups.match(start)).as("%s from %d", text, start).isEqualTo(naive(text.toString(), start));
            }
        }
    }

    @Test
    void depthCostsNoJavaStackAndFewScans() {
        int depth = 200_000;
        Groups groups = new Groups(
                "(".repeat(depth) + ")".repeat(depth),
                Limits.defaults().withMaxDepth(depth).withMaxWork(Long.MAX_VALUE),
                3);
        assertThat(groups.match(0)).isEqualTo(2 * depth);
        assertThat(groups.scans).isLessThan(3 * depth);
    }

    @Test
    void failuresAreRememberedSoThatTheyAreNotExponential() {
        Groups groups = new Groups("(".repeat(200), Limits.defaults(), 3);
        assertThat(groups.match(0)).isEqualTo(Lexer.NO_MATCH);
        assertThat(groups.scans).isLessThan(200 * 200);
    }

    @Test
    void theLimitsHold() {
        Limits shallow = Limits.defaults().withMaxDepth(3);
        assertThat(new Groups("((()))", shallow, 3).match(0)).isEqualTo(6);
        assertThatThrownBy(() -> new Groups("(((())))", shallow, 3).match(0))
                .isInstanceOf(ParseException.class)
                .hasMessageContaining("maxDepth");
        assertThatThrownBy(() -> new Groups("(".repeat(900), Limits.defaults().withMaxWork(5_000), 3).match(0))
                .isInstanceOf(ParseException.class)
                .hasMessageContaining("maxWork");
    }
}
