package dev.ichor.runtime.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GrowthTest {
    @Test
    void anyGuessGivesRoomAndAWrongOneIsCheap() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            int size = 1 + random.nextInt(1 << random.nextInt(31));
            long guess = random.nextLong(1L << random.nextInt(62));
            assertThat((long) Growth.next(size, guess))
                    .as("%d cells, and a guess of %d", size, guess)
                    .isBetween(
                            size + size / 4L + 1,
                            Math.min(Math.min(24L * size, Math.max(1 << 21, 4L * size)) + 8, Integer.MAX_VALUE - 8));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1_000, 70_000, 3_000_000, 400_000_000})
    void anEvenTextAllocatesLittleMoreThanItKeeps(int cells) {
        long allocated = 0;
        int capacity = 16;
        while (capacity < cells) {
            capacity = Growth.next(capacity, Growth.guess(capacity, 5 * capacity, 5 * cells));
            allocated += capacity;
        }
        assertThat(allocated).isLessThan(3L * cells / 2);
        assertThat(Growth.isWasteful(cells, capacity)).isFalse();
    }

    @Test
    void aDenseStartOfASparseTextIsNotBelieved() {
        int cells = 2_000_000;
        int capacity = 16;
        while (capacity < cells) {
            capacity = Growth.next(capacity, Growth.guess(capacity, capacity, 500 * cells));
        }
        assertThat(capacity).isLessThan(4 * cells + 9);
    }

    @Test
    void nothingOverflows() {
        assertThat(Growth.guess(Integer.MAX_VALUE, 0, Integer.MAX_VALUE)).isPositive();
        assertThat(Growth.next(2_000_000_000, Long.MAX_VALUE / 2)).isEqualTo(Integer.MAX_VALUE - 8);
    }

    @Test
    void onlyALargeRestIsWasteful() {
        assertThat(Growth.isWasteful(10, 4_000)).isFalse();
        assertThat(Growth.isWasteful(100_000, 140_000)).isFalse();
        assertThat(Growth.isWasteful(100_000, 200_000)).isTrue();
    }

    @Test
    void roomKeepsTheCellsAndCopiesOnlyIfItMust() {
        int[] cells = {1, 2, 3};
        assertThat(Growth.room(cells, 3)).isSameAs(cells);
        assertThat(Growth.room(cells, 4)).startsWith(1, 2, 3, 0);
    }
}
