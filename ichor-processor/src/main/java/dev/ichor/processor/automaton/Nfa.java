package dev.ichor.processor.automaton;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.runtime.spi.Threads;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * A program for {@link Threads}, as it is being written. It grows from the back: each method is given the instruction
 * that follows, and returns the one at which its part starts.
 */
public final class Nfa {
    /** The instruction that ends every pattern. */
    public static final int RETURN = 0;

    private int[] code = new int[64];
    private int length;
    private int instructions;
    private boolean hasPredicates;
    private final Map<CodePointSet, Integer> indexOfSet = new LinkedHashMap<>();
    private final Map<Integer, CodePointSet> setAtIndex = new HashMap<>();

    /**
     * Where a pattern starts.
     *
     * @param ordered whether it has a non-greedy decision. Only then does the order of its threads matter
     */
    public record Entry(int instruction, boolean ordered) {}

    public Nfa() {
        add(Threads.RETURN, 0, 0);
    }

    /** How many instructions it has. */
    public int size() {
        return instructions;
    }

    public boolean hasPredicates() {
        return hasPredicates;
    }

    public int[] program() {
        return Arrays.copyOf(code, length);
    }

    /** One code point of a set. */
    public int step(CodePointSet set, int next) {
        Integer index = indexOfSet.get(set);
        if (index == null) {
            index = length;
            indexOfSet.put(set, index);
            setAtIndex.put(index, set);
            append(2 * set.ranges().size());
            for (CodePointSet.Range range : set.ranges()) {
                append(range.first());
                append(range.last() + 1);
            }
        }
        return add(Threads.STEP, index, next);
    }

    /** One code point of each set in turn. */
    public int steps(List<CodePointSet> sets, int next) {
        int start = next;
        for (int i = sets.size() - 1; i >= 0; i--) {
            start = step(sets.get(i), start);
        }
        return start;
    }

    /** Any of the parts that start at these instructions, the first by preference. */
    public int choice(List<Integer> options) {
        if (options.isEmpty()) {
            return step(CodePointSet.NONE, RETURN);
        }
        int start = options.get(options.size() - 1);
        for (int i = options.size() - 2; i >= 0; i--) {
            start = add(Threads.FORK, options.get(i), start);
        }
        return start;
    }

    /** A repetition, of which {@code body} writes one round before the instruction that it is given. */
    public int repeat(Count count, boolean greedy, IntUnaryOperator body, int next) {
        int start = next;
        int required = count.min();
        if (count.isLoop()) {
            int fork = add(Threads.FORK, 0, 0);
            int decision = greedy ? fork : add(Threads.NON_GREEDY, 0, fork);
            int round = body.applyAsInt(decision);
            code[fork + 1] = greedy ? round : next;
            code[fork + 2] = greedy ? next : round;
            start = required == 0 ? decision : round;
            required--;
        } else {
            // The optional copies nest, so that few threads are alive at once.
            for (int copy = count.min(); copy < count.max(); copy++) {
                int round = body.applyAsInt(start);
                start = greedy
                        ? add(Threads.FORK, round, next)
                        : add(Threads.NON_GREEDY, 0, add(Threads.FORK, next, round));
            }
        }
        for (int copy = 0; copy < required; copy++) {
            start = body.applyAsInt(start);
        }
        return start;
    }

    int add(int operation, int argument, int next) {
        instructions++;
        hasPredicates |= operation == Threads.PREDICATE;
        append(operation);
        append(argument);
        append(next);
        return length - 3;
    }

    void setArgument(int instruction, int argument) {
        code[instruction + 1] = argument;
    }

    Collection<CodePointSet> sets() {
        return indexOfSet.keySet();
    }

    /** What an instruction takes, unless that is the end of the input. */
    Optional<CodePointSet> setOf(int instruction) {
        return code[instruction] == Threads.STEP
                ? Optional.of(Objects.requireNonNull(setAtIndex.get(code[instruction + 1])))
                : Optional.empty();
    }

    private void append(int number) {
        if (length == code.length) {
            code = Arrays.copyOf(code, 2 * length);
        }
        code[length++] = number;
    }
}
