package dev.ichor.processor.lr.table;

import dev.ichor.processor.lr.flat.Effort;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Shares equal sets of kinds, as an automaton has many look-ahead sets but few different ones. None may be changed. */
final class KindSets {
    final BitSet empty = new BitSet();

    private final Map<BitSet, BitSet> known = new HashMap<>(Map.of(empty, empty));
    private final Effort effort;

    KindSets(Effort effort) {
        this.effort = effort;
    }

    /** The shared set that equals this one, which stays the caller's. */
    BitSet share(BitSet set) {
        BitSet shared = known.get(set);
        if (shared == null) {
            shared = BitSet.valueOf(set.toLongArray());
            effort.spend(8 + shared.size() / Long.SIZE);
            known.put(shared, shared);
        }
        return shared;
    }

    /** The union of two shared sets. */
    BitSet union(BitSet a, BitSet b) {
        if (a.isEmpty() || b.isEmpty()) {
            return a.isEmpty() ? b : a;
        }
        BitSet union = (BitSet) a.clone();
        union.or(b);
        return union.equals(a) ? a : share(union);
    }
}
