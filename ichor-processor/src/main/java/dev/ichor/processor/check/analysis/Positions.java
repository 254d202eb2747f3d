package dev.ichor.processor.check.analysis;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * The position automaton of a token, read as a regular expression (Glushkov, "The abstract theory of automata", 1961).
 * It accepts all that the token matches. If it is deterministic, the token matches the longest text that it accepts.
 */
public final class Positions {
    private static final int MOST_PARTS = 400;
    private static final int DEEPEST = 100;
    private static final int START = 0;

    /** The positions that a part may start and end with. */
    private record Ends(boolean nullable, BitSet first, BitSet last) {
        static Ends empty() {
            return new Ends(true, new BitSet(), new BitSet());
        }
    }

    private final Outlines outlines;
    private final List<CodePointSet> sets = new ArrayList<>();
    private final List<BitSet> follow = new ArrayList<>();
    private final BitSet accepting;
    private int parts;
    private boolean known = true;
    private boolean optionsConsume = true;

    private Positions(Outline outline, Outlines outlines) {
        this.outlines = outlines;
        this.accepting = then(position(CodePointSet.NONE), add(outline, 0)).last();
    }

    /** Nothing for a token that is large, recursive, or has a hook or a predicate on more than its next character. */
    public static Optional<Positions> of(Outline outline, Outlines outlines) {
        return Optional.of(new Positions(outline, outlines)).filter(positions -> positions.known);
    }

    /** A measure of the work that the questions below take. */
    public long size() {
        return follow.stream()
                        .flatMapToInt(BitSet::stream)
                        .mapToLong(next -> sets.get(next).ranges().size())
                        .sum()
                + parts;
    }

    /** The text on the first way through. If the token matches only one text, that is it. */
    public String someText() {
        StringBuilder text = new StringBuilder();
        BitSet seen = new BitSet();
        for (int at = follow.get(START).nextSetBit(0);
                at >= 0 && !seen.get(at);
                at = follow.get(at).nextSetBit(0)) {
            seen.set(at);
            sets.get(at).ranges().stream().limit(1).forEach(range -> text.appendCodePoint(range.first()));
        }
        return text.toString();
    }

    public boolean isDeterministic() {
        for (BitSet next : follow) {
            List<CodePointSet.Range> ranges = next.stream()
                    .boxed()
                    .flatMap(position -> sets.get(position).ranges().stream())
                    .sorted(Comparator.comparingInt(CodePointSet.Range::first))
                    .toList();
            for (int i = 1; i < ranges.size(); i++) {
                if (ranges.get(i).first() <= ranges.get(i - 1).last()) {
                    return false;
                }
            }
        }
        return optionsConsume;
    }

    /**
     * Whether this automaton, which must be deterministic, accepts every text but the empty one that the other accepts.
     *
     * @param afford pays for so much work, or says that no more can be done; the answer is then no
     */
    public boolean includes(Positions other, IntPredicate afford) {
        record Pair(int own, int others) {}
        Set<Pair> seen = new HashSet<>();
        Deque<Pair> work = new ArrayDeque<>(List.of(new Pair(START, START)));
        while (!work.isEmpty()) {
            Pair pair = work.remove();
            if (pair.others() != START && other.accepting.get(pair.others()) && !accepting.get(pair.own())) {
                return false;
            }
            for (int next : other.follow.get(pair.others()).stream().toArray()) {
                CodePointSet uncovered = other.sets.get(next);
                for (int own : follow.get(pair.own()).stream().toArray()) {
                    if (!afford.test(
                            uncovered.ranges().size() + sets.get(own).ranges().size())) {
                        return false;
                    }
                    CodePointSet rest = uncovered.minus(sets.get(own));
                    if (!rest.equals(uncovered) && seen.add(new Pair(own, next))) {
                        work.add(new Pair(own, next));
                    }
                    uncovered = rest;
                }
                if (!uncovered.isEmpty()) {
                    return false;
                }
            }
        }
        return !seen.isEmpty();
    }

    private Ends add(Outline outline, int depth) {
        known &= ++parts <= MOST_PARTS
                && depth <= DEEPEST
                && !(outline instanceof Outline.Unknown || outline instanceof Outline.Ahead);
        Ends ends = Ends.empty();
        if (!known) {
            return ends;
        } else if (outline instanceof Outline.One one) {
            return position(one.set());
        } else if (outline instanceof Outline.Reference reference) {
            return add(outlines.expand(reference), depth + 1);
        } else if (outline instanceof Outline.Row row) {
            for (int i = 0; known && i < row.items().size(); i++) {
                ends = then(ends, add(row.items().get(i), depth + 1));
            }
            return ends;
        } else if (outline instanceof Outline.Either either) {
            boolean nullable = false;
            for (int i = 0; known && i < either.options().size(); i++) {
                optionsConsume &= !nullable;
                Ends option = add(either.options().get(i), depth + 1);
                nullable |= option.nullable();
                ends.first().or(option.first());
                ends.last().or(option.last());
            }
            return new Ends(nullable, ends.first(), ends.last());
        }
        return loop((Outline.Loop) outline, depth);
    }

    /** Built from the back, so that the optional copies nest and stay deterministic. */
    private Ends loop(Outline.Loop loop, int depth) {
        Count count = loop.count();
        int copies = count.isLoop() ? Math.max(1, count.min()) : count.max();
        Ends ends = Ends.empty();
        for (int copy = copies; known && copy > 0; copy--) {
            Ends body = add(loop.body(), depth + 1);
            if (count.isLoop() && copy == copies) {
                link(body, body);
            }
            ends = then(body, ends);
            ends = new Ends(ends.nullable() || copy > count.min(), ends.first(), ends.last());
        }
        return ends;
    }

    private Ends position(CodePointSet set) {
        Ends ends = new Ends(false, new BitSet(), new BitSet());
        ends.first().set(sets.size());
        ends.last().set(sets.size());
        sets.add(set);
        follow.add(new BitSet());
        return ends;
    }

    private Ends then(Ends a, Ends b) {
        link(a, b);
        if (a.nullable()) {
            a.first().or(b.first());
        }
        if (b.nullable()) {
            b.last().or(a.last());
        }
        return new Ends(a.nullable() && b.nullable(), a.first(), b.last());
    }

    private void link(Ends from, Ends to) {
        from.last().stream().forEach(position -> follow.get(position).or(to.first()));
    }
}
