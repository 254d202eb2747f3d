package dev.ichor.processor.check.analysis;

import dev.ichor.processor.automaton.Allowance;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.Partition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Answers questions about what tokens match, over all texts. A fact is a statement about the rest of the input, such as
 * "this choice matches here". Ordered choice and lookahead make facts Boolean formulas of each other, so together they
 * are an alternating automaton, which is deterministic when it reads backwards (Chandra, Kozen and Stockmeyer,
 * "Alternation", 1981). The facts that hold before a code point follow from those that hold after it.
 */
public final class Matches {
    public static final int ALWAYS = 0;
    static final int NEVER = 1;

    /** The input ends here. */
    public static final int AT_END = 2;

    /** This is the place that {@link #before} was asked about. */
    public static final int MARKED = 3;

    private static final int MOST_FACTS = 3_000;
    private static final int DEEPEST = 40;

    /** A question that takes more work is left open, so that it does not use up the allowance of all the others. */
    private static final long MOST_WORK = 2_000_000;

    private enum Sort {
        GIVEN,
        /** The next code point is in the set, and the first operand holds after it. */
        STEP,
        AND,
        OR,
        NOT
    }

    private record Fact(Sort sort, int first, int second, CodePointSet set) {}

    /**
     * How an outline is read.
     *
     * @param ordered whether it is a PEG, or gives back as a regular expression does
     * @param hopeful whether what is not known counts as a match, so that the fact may hold too often but never too
     *     seldom; else the reverse
     */
    public record Reading(boolean ordered, boolean hopeful) {
        Reading opposite() {
            return new Reading(ordered, !hopeful);
        }
    }

    private record Use(Reading reading, int rest) {}

    private final Outlines outlines;
    private final Allowance allowance;
    private final Predicate<Outline> possessive;
    private final List<Fact> facts = new ArrayList<>();
    private final IdentityHashMap<Outline, Map<Use, Integer>> made = new IdentityHashMap<>();
    private final List<Outline.Reference> open = new ArrayList<>();

    /** The formulas, each after its operands. A loop's body comes back to the loop only through a step. */
    private final List<Integer> order = new ArrayList<>();

    private int depth;
    private long work;

    /** The loops that are {@code possessive} give nothing back in any reading. */
    public Matches(Outlines outlines, Allowance allowance, Predicate<Outline> possessive) {
        this.outlines = outlines;
        this.allowance = allowance;
        this.possessive = possessive;
        for (int given = ALWAYS; given <= MARKED; given++) {
            add(Sort.GIVEN, 0, 0);
        }
    }

    /** The fact that an outline matches here, and that {@code rest} holds where it ends. */
    public int of(Outline outline, Reading reading, int rest) {
        Map<Use, Integer> known = made.computeIfAbsent(outline, unused -> new HashMap<>());
        Integer fact = known.get(new Use(reading, rest));
        if (fact == null) {
            depth++;
            boolean room = depth <= DEEPEST && facts.size() <= MOST_FACTS && afford(20);
            fact = make(room ? outline : Outline.UNKNOWN, reading, rest);
            depth--;
            known.put(new Use(reading, rest), fact);
        }
        return fact;
    }

    private int make(Outline outline, Reading reading, int rest) {
        if (outline instanceof Outline.One one) {
            facts.add(new Fact(Sort.STEP, rest, 0, one.set()));
            return facts.size() - 1;
        } else if (outline instanceof Outline.Reference reference && !open.contains(reference)) {
            open.add(reference);
            int fact = of(outlines.expand(reference), reading, rest);
            open.remove(reference);
            return fact;
        } else if (outline instanceof Outline.Row row) {
            return backwards(
                    row.items().size(), rest, (i, after) -> of(row.items().get(i), reading, after));
        } else if (outline instanceof Outline.Either either) {
            List<Outline> options = either.options();
            return backwards(options.size(), NEVER, (i, later) -> orElse(options.get(i), reading, rest, later));
        } else if (outline instanceof Outline.Loop loop) {
            return loop(loop, possessive.test(loop) ? new Reading(true, reading.hopeful()) : reading, rest);
        } else if (outline instanceof Outline.Ahead ahead) {
            return add(
                    Sort.AND, ahead.negated() ? fails(ahead.body(), reading) : of(ahead.body(), reading, ALWAYS), rest);
        }
        return reading.hopeful() ? ALWAYS : NEVER;
    }

    private static int backwards(int count, int last, IntBinaryOperator prefix) {
        int fact = last;
        for (int i = count - 1; i >= 0; i--) {
            fact = prefix.applyAsInt(i, fact);
        }
        return fact;
    }

    /** The outline and then {@code rest}, or {@code otherwise}, which a PEG tries only where the outline fails. */
    private int orElse(Outline outline, Reading reading, int rest, int otherwise) {
        int second =
                reading.ordered() && otherwise != NEVER ? add(Sort.AND, fails(outline, reading), otherwise) : otherwise;
        return add(Sort.OR, of(outline, reading, rest), second);
    }

    private int fails(Outline outline, Reading reading) {
        return add(Sort.NOT, of(outline, reading.opposite(), ALWAYS), 0);
    }

    private int loop(Outline.Loop loop, Reading reading, int rest) {
        Count count = loop.count();
        int optional;
        if (count.isLoop()) {
            optional = facts.size();
            facts.add(facts.get(NEVER));
            facts.set(
                    optional,
                    new Fact(Sort.OR, orElse(loop.body(), reading, optional, rest), NEVER, CodePointSet.NONE));
        } else {
            optional =
                    backwards(count.max() - count.min(), rest, (i, after) -> orElse(loop.body(), reading, after, rest));
        }
        return backwards(count.min(), optional, (i, after) -> of(loop.body(), reading, after));
    }

    private int add(Sort sort, int first, int second) {
        facts.add(new Fact(sort, first, second, CodePointSet.NONE));
        return facts.size() - 1;
    }

    private boolean afford(long steps) {
        work += steps;
        return allowance.afford(steps) && work <= MOST_WORK;
    }

    /**
     * Every set of facts that hold together for some text, with a shortest such text, the shortest first. There is no
     * answer if that takes too long. It is asked once, after all facts are made.
     */
    public Optional<Map<BitSet, String>> all() {
        Optional<List<Integer>> samples = facts.size() > 2 * MOST_FACTS ? Optional.empty() : samples();
        if (samples.isEmpty()) {
            return Optional.empty();
        }
        BitSet sorted = new BitSet();
        for (int fact = 0; fact < facts.size(); fact++) {
            sort(fact, sorted);
        }
        BitSet atEnd = new BitSet();
        atEnd.set(AT_END);
        List<BitSet> queue = new ArrayList<>(List.of(complete(atEnd)));
        Map<BitSet, String> texts = new LinkedHashMap<>(Map.of(queue.get(0), ""));
        for (int i = 0; i < queue.size(); i++) {
            if (!afford((long) facts.size() * samples.get().size())) {
                return Optional.empty();
            }
            for (int c : samples.get()) {
                BitSet holding = step(c, queue.get(i));
                if (!texts.containsKey(holding)) {
                    texts.put(holding, Character.toString(c) + texts.get(queue.get(i)));
                    queue.add(holding);
                }
            }
        }
        return Optional.of(texts);
    }

    /** Whether a fact holds before some spelling of a word, where the word's end is marked and one of the sets holds. */
    public boolean before(List<CodePointSet> word, Set<BitSet> rests, int fact) {
        Set<BitSet> states = rests.stream()
                .map(rest -> {
                    BitSet marked = (BitSet) rest.clone();
                    marked.set(MARKED);
                    return complete(marked);
                })
                .collect(Collectors.toSet());
        for (int i = word.size() - 1; i >= 0; i--) {
            if (!allowance.afford((long) facts.size() * states.size())) {
                return true;
            }
            Set<BitSet> after = states;
            states = word.get(i).ranges().stream()
                    .flatMapToInt(range -> IntStream.rangeClosed(range.first(), range.last()))
                    .boxed()
                    .flatMap(c -> after.stream().map(state -> step(c, state)))
                    .collect(Collectors.toSet());
        }
        return states.stream().anyMatch(state -> state.get(fact));
    }

    private void sort(int index, BitSet sorted) {
        Fact fact = facts.get(index);
        if (!sorted.get(index) && fact.sort() != Sort.STEP && fact.sort() != Sort.GIVEN) {
            sorted.set(index);
            sort(fact.first(), sorted);
            sort(fact.second(), sorted);
            order.add(index);
        }
    }

    /** A code point of each class that the facts tell apart, and one that is easy to read if there is one. */
    private Optional<List<Integer>> samples() {
        Set<CodePointSet> sets = new LinkedHashSet<>(List.of(CodePointSet.ALL));
        facts.forEach(fact -> sets.add(fact.set()));
        if (!afford(50L * sets.stream().mapToInt(set -> set.ranges().size()).sum())) {
            return Optional.empty();
        }
        return Partition.of(sets)
                .map(classes -> classes.parts().stream().map(Matches::sample).toList());
    }

    private static int sample(CodePointSet set) {
        return IntStream.concat("a0A".chars(), IntStream.rangeClosed('!', '~'))
                .filter(set::contains)
                .findFirst()
                .orElse(set.ranges().get(0).first());
    }

    private BitSet step(int c, BitSet after) {
        BitSet holding = new BitSet(facts.size());
        for (int i = 0; i < facts.size(); i++) {
            Fact fact = facts.get(i);
            if (fact.sort() == Sort.STEP
                    && after.get(fact.first())
                    && fact.set().contains(c)) {
                holding.set(i);
            }
        }
        return complete(holding);
    }

    /** Works out the formulas from the steps. */
    private BitSet complete(BitSet holding) {
        holding.set(ALWAYS);
        for (int i : order) {
            Fact fact = facts.get(i);
            holding.set(
                    i,
                    switch (fact.sort()) {
                        case AND -> holding.get(fact.first()) && holding.get(fact.second());
                        case OR -> holding.get(fact.first()) || holding.get(fact.second());
                        case NOT -> !holding.get(fact.first());
                        case GIVEN, STEP -> holding.get(i);
                    });
        }
        return holding;
    }
}
