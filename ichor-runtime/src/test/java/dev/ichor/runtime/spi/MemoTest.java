package dev.ichor.runtime.spi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.runtime.Limits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MemoTest {
    private record Entry(int key, int from, int indent, int to, int fed) {}

    private static int find(Memo memo, int key, int from, int indent) {
        int entry = memo.find(key, from, indent);
        return entry == 0 ? -1 : memo.cells[entry + Memo.TO];
    }

    @Test
    void itActsLikeAListThatIsSearchedFromItsEnd() {
        Random random = new Random(1);
        Memo memo = new Memo(new Budget(Limits.defaults()));
        List<Entry> model = new ArrayList<>();
        int fed = 0;
        for (int step = 0; step < 10_000; step++) {
            int key = Memo.key(random.nextInt(4), random.nextInt(3), random.nextBoolean());
            int from = random.nextInt(40);
            int indent = random.nextInt(3);
            int newest = model.stream()
                    .filter(entry -> entry.key() == key && entry.from() == from && entry.indent() == indent)
                    .mapToInt(Entry::to)
                    .max()
                    .orElse(-1);
            assertThat(find(memo, key, from, indent)).isEqualTo(newest);
            if (random.nextInt(200) == 0) {
                int kept = fed - random.nextInt(Math.min(fed, 50) + 1);
                memo.keepOnly(kept);
                model.removeIf(entry -> entry.fed() > kept);
                fed = kept;
            } else {
                fed += random.nextInt(2);
                memo.add(key, from, indent, step, 0, 0, fed << 1 | random.nextInt(2));
                model.add(new Entry(key, from, indent, step, fed));
            }
        }
    }

    @Test
    void keysDiffer() {
        Set<Integer> keys = new HashSet<>();
        for (int rule : new int[] {0, 1, Short.MAX_VALUE}) {
            for (int floor : new int[] {0, 1, Character.MAX_VALUE}) {
                keys.add(Memo.key(rule, floor, false));
                keys.add(Memo.key(rule, floor, true));
            }
        }
        assertThat(keys).hasSize(18);
    }

    @Test
    void pastAMillionEntriesItForgetsTheOldOnes() {
        Memo memo = new Memo(new Budget(Limits.defaults()));
        int entries = 1_100_000;
        for (int from = 0; from < entries; from++) {
            memo.add(0, from, 0, from + 1, 0, 0, 0);
        }
        assertThat(memo.cells.length).isLessThan(8 * entries);
        assertThat(find(memo, 0, 5, 0)).isEqualTo(-1);
        assertThat(find(memo, 0, entries - 1, 0)).isEqualTo(entries);
    }
}
