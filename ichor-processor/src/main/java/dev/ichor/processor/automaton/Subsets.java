package dev.ichor.processor.automaton;

import dev.ichor.processor.grammar.chars.Partition;
import dev.ichor.runtime.spi.Threads;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Makes each pattern of a program deterministic by itself, by the subset construction (Rabin and Scott, "Finite
 * Automata and Their Decision Problems", 1959). Where that cannot be done, a state hands its pattern off.
 */
final class Subsets extends Threads {
    /** Enough to pass a comment that could nest, and does not. */
    private static final int DEEPEST_RECURSION = 2;

    private static final int[] NO_MOVES = {};

    /** The threads of one pattern after some text. */
    static final class State {
        final int pattern;
        boolean accepts;
        boolean acceptsAtEnd;
        boolean handsOff;

        /** Pairs of a class of code points and the next state. */
        int[] moves = NO_MOVES;

        State(int pattern) {
            this.pattern = pattern;
        }

        void handOff() {
            handsOff = true;
            accepts = false;
            acceptsAtEnd = false;
            moves = NO_MOVES;
        }
    }

    private static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        Exhausted() {
            super(null, null, false, false);
        }
    }

    /** The states of each pattern follow those of the one before it, and begin with its start. */
    final List<State> states = new ArrayList<>();

    private final Nfa nfa;
    private final Partition alphabet;
    private final Allowance allowance;
    private final Map<Integer, List<Integer>> classesOfInstruction = new HashMap<>();

    // Of the pattern at hand.
    private final List<long[]> threadsOfState = new ArrayList<>();
    private final Map<LongBuffer, Integer> ids = new HashMap<>();
    private int pattern = -1;
    private boolean ordered;

    Subsets(Nfa nfa, Partition alphabet, Allowance allowance) {
        super(nfa.program(), DEEPEST_RECURSION);
        this.nfa = nfa;
        this.alphabet = alphabet;
        this.allowance = allowance;
    }

    @Override
    protected Answer holds(int hook) {
        return Answer.PERHAPS;
    }

    @Override
    protected void spend(int steps) {
        if (!allowance.afford(steps)) {
            throw new Exhausted();
        }
    }

    /** Adds the next pattern, and returns its start. One that is too large is handed off after its first code point. */
    int add(Nfa.Entry entry, int mostStates) {
        pattern++;
        ordered = entry.ordered();
        ids.clear();
        threadsOfState.clear();
        int first = states.size();
        try {
            stateOf(start(entry.instruction()));
            for (int i = 0; i < threadsOfState.size() && threadsOfState.size() <= mostStates; i++) {
                expand(states.get(first + i), threadsOfState.get(i));
            }
            if (threadsOfState.size() > mostStates) {
                states.subList(first + 1, states.size()).forEach(State::handOff);
            }
        } catch (Exhausted e) {
            states.subList(first, states.size()).clear();
            states.add(new State(pattern));
            states.get(first).handOff();
        }
        return first;
    }

    /** The state of the threads that the last step gave, or -1 if nothing can come of them. */
    private int stateOf(long[] threads) {
        boolean unknown = accepted() == Answer.PERHAPS || tooDeep();
        boolean accepts = accepted() == Answer.YES;
        if (threads.length == 0 && !accepts && !unknown && !threadsOfState.isEmpty()) {
            return -1;
        }
        if (!ordered) {
            Arrays.sort(threads);
        }
        long[] key = Arrays.copyOf(threads, unknown ? 0 : threads.length + (accepts ? 2 : 1));
        if (accepts && !unknown) {
            key[threads.length + 1] = -1;
        }
        spend(10 + 2 * key.length);
        return ids.computeIfAbsent(LongBuffer.wrap(key), unused -> {
            State state = new State(pattern);
            state.accepts = accepts;
            if (unknown) {
                state.handOff();
            }
            states.add(state);
            threadsOfState.add(threads);
            return states.size() - 1;
        });
    }

    private void expand(State state, long[] threads) {
        if (state.handsOff) {
            return;
        }
        step(threads, END_OF_INPUT);
        state.acceptsAtEnd = accepted() == Answer.YES;
        if (accepted() == Answer.PERHAPS || tooDeep()) {
            state.handOff();
            return;
        }
        Map<Integer, BitSet> takers = new TreeMap<>();
        for (int thread = 0; thread < threads.length; thread++) {
            List<Integer> classes = classesOfInstruction.computeIfAbsent(
                    instruction(threads[thread]),
                    at -> nfa.setOf(at).map(alphabet::partsOf).orElse(List.of()));
            spend(2 * classes.size());
            for (int part : classes) {
                takers.computeIfAbsent(part, unused -> new BitSet()).set(thread);
            }
        }
        // Classes that the same threads take lead to the same state.
        Map<BitSet, Integer> targets = new HashMap<>();
        int[] moves = new int[2 * takers.size()];
        int length = 0;
        for (Map.Entry<Integer, BitSet> taken : takers.entrySet()) {
            int c = alphabet.parts().get(taken.getKey()).ranges().get(0).first();
            int target = targets.computeIfAbsent(taken.getValue(), unused -> stateOf(step(threads, c)));
            if (target >= 0) {
                moves[length++] = taken.getKey();
                moves[length++] = target;
            }
        }
        state.moves = Arrays.copyOf(moves, length);
    }
}
