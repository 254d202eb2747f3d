package dev.ichor.runtime.spi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Source;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A rope of choices acts like the plain list of its ranks, however it was joined. */
class ChoicesTest {
    private final Random random = new Random(1);

    /** Forks of varying sizes, so that ranks straddle words. */
    private static int forkSize(int index) {
        return 2 + index * 7 % 11;
    }

    private int[] ranks() {
        int[] ranks = new int[1 + random.nextInt(random.nextBoolean() ? 30 : 3_000)];
        Arrays.setAll(ranks, index -> random.nextInt(forkSize(index)));
        return ranks;
    }

    private Choices rope(int[] ranks, int from, int to) {
        if (to - from <= 1) {
            return from == to ? Choices.NONE : Choices.of(ranks[from], Choices.width(forkSize(from)));
        }
        int middle = from + random.nextInt(to - from + 1);
        return rope(ranks, from, middle).then(rope(ranks, middle, to));
    }

    private static void assertSpells(Choices rope, int[] ranks) {
        Choices.Cursor cursor = new Choices.Cursor(rope);
        int[] read = new int[ranks.length];
        Arrays.setAll(read, index -> cursor.nextRank(forkSize(index)));
        assertThat(read).isEqualTo(ranks);
        assertThat(cursor.isDone()).isTrue();
    }

    @Test
    void theLesserRankAtTheFirstDifferenceWins() {
        Budget budget = new Budget(Source.of("", ""), Limits.defaults());
        for (int trial = 0; trial < 200; trial++) {
            int[] first = ranks();
            int[] second = first.clone();
            int parting = random.nextInt(first.length);
            for (int index = parting; index < first.length; index++) {
                second[index] = random.nextInt(forkSize(index));
            }
            int shared = random.nextInt(parting + 1);
            Choices start = rope(first, 0, shared);
            Choices one = start.then(rope(first, shared, first.length));
            Choices other = start.then(rope(second, shared, second.length));
            // Comparing again and again makes parts flat.
            for (int round = 0; round < 5; round++) {
                assertThat(one.precedes(other, budget, 0)).isEqualTo(Arrays.compare(first, second) < 0);
                assertThat(other.precedes(one, budget, 0)).isEqualTo(Arrays.compare(second, first) < 0);
            }
            assertSpells(one, first);
            assertSpells(other, second);
        }
    }
}
