package dev.ichor.processor.notation.lower;

import dev.ichor.processor.grammar.CodePointSet;
import java.util.ArrayList;
import java.util.List;

/** A nondeterministic automaton over code points, as it is being built. */
final class Nfa {
    static final int START = 0;

    record Step(CodePointSet set, int to) {}

    final List<List<Step>> steps = new ArrayList<>();

    /** The moves that consume nothing. */
    final List<List<Integer>> links = new ArrayList<>();

    Nfa() {
        state();
    }

    int size() {
        return steps.size();
    }

    int state() {
        steps.add(new ArrayList<>(0));
        links.add(new ArrayList<>(1));
        return size() - 1;
    }

    /** Returns the new state that one code point of the set leads to. */
    int step(int from, CodePointSet set) {
        int to = state();
        steps.get(from).add(new Step(set, to));
        return to;
    }

    /** Returns {@code to}. */
    int link(int from, int to) {
        links.get(from).add(to);
        return to;
    }
}
