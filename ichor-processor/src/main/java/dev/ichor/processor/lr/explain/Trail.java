package dev.ichor.processor.lr.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of numbers that grows without being copied, so that the branches of a search share their past. */
final class Trail {
    static final Trail EMPTY = new Trail(0, null);

    private final int last;
    private final @Nullable Trail before;

    private Trail(int last, @Nullable Trail before) {
        this.last = last;
        this.before = before;
    }

    Trail then(int next) {
        return new Trail(next, this);
    }

    List<Integer> newestFirst() {
        List<Integer> list = new ArrayList<>();
        for (Trail trail = this; trail.before != null; trail = trail.before) {
            list.add(trail.last);
        }
        return list;
    }

    List<Integer> oldestFirst() {
        List<Integer> list = newestFirst();
        Collections.reverse(list);
        return list;
    }
}
