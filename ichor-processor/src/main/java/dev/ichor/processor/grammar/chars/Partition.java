package dev.ichor.processor.grammar.chars;

import dev.ichor.processor.diag.GrammarLimit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The fewest disjoint sets of which each of some sets of code points is a union. */
public final class Partition {
    private final List<CodePointSet> parts = new ArrayList<>();
    private final Map<CodePointSet, List<Integer>> partsBySet = new LinkedHashMap<>();

    private Partition() {}

    /** Nothing if the sets cut each other into more ranges than {@link GrammarLimit#RANGES} allows. */
    public static Optional<Partition> of(Collection<CodePointSet> all) {
        Set<CodePointSet> sets = new LinkedHashSet<>(all);
        int[] cuts = sets.stream()
                .flatMap(set -> set.ranges().stream())
                .flatMapToInt(range -> IntStream.of(range.first(), range.last() + 1))
                .sorted()
                .distinct()
                .toArray();
        // Each piece between two cuts has a mark, which is 0 while no set holds it.
        // Each set splits the marks that it meets.
        int[] marks = new int[cuts.length];
        int used = 0;
        long work = 0;
        for (CodePointSet set : sets) {
            Map<Integer, Integer> renamed = new HashMap<>();
            int base = used;
            for (int piece : pieces(set, cuts)) {
                marks[piece] = renamed.computeIfAbsent(marks[piece], unused -> base + renamed.size() + 1);
                work++;
            }
            used += renamed.size();
            if (work > GrammarLimit.RANGES.most()) {
                return Optional.empty();
            }
        }
        return Optional.of(collect(sets, cuts, marks));
    }

    private static Partition collect(Set<CodePointSet> sets, int[] cuts, int[] marks) {
        Map<Integer, List<CodePointSet.Range>> ranges = new LinkedHashMap<>();
        for (int piece = 0; piece < marks.length; piece++) {
            if (marks[piece] != 0) {
                ranges.computeIfAbsent(marks[piece], unused -> new ArrayList<>())
                        .add(new CodePointSet.Range(cuts[piece], cuts[piece + 1] - 1));
            }
        }
        Partition partition = new Partition();
        Map<Integer, Integer> partOfMark = new HashMap<>();
        ranges.forEach((mark, list) -> {
            partOfMark.put(mark, partition.parts.size());
            partition.parts.add(new CodePointSet(list));
        });
        for (CodePointSet set : sets) {
            partition.partsBySet.put(
                    set,
                    Arrays.stream(pieces(set, cuts))
                            .mapToObj(piece -> partOfMark.get(marks[piece]))
                            .distinct()
                            .toList());
        }
        return partition;
    }

    private static int[] pieces(CodePointSet set, int[] cuts) {
        return set.ranges().stream()
                .flatMapToInt(range -> IntStream.range(
                        Arrays.binarySearch(cuts, range.first()), Arrays.binarySearch(cuts, range.last() + 1)))
                .toArray();
    }

    /** The disjoint sets, in the order of their first code points. */
    public List<CodePointSet> parts() {
        return Collections.unmodifiableList(parts);
    }

    /** The indexes of the parts that make up one of the given sets. */
    public List<Integer> partsOf(CodePointSet set) {
        return Objects.requireNonNull(partsBySet.get(set));
    }
}
