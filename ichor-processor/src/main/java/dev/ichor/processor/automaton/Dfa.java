package dev.ichor.processor.automaton;

import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.Partition;
import dev.ichor.runtime.spi.Automaton;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A deterministic automaton for some patterns, in which the first that accepts wins. Its rows are those of an {@link
 * Automaton}. It is exact but for the patterns that a state hands off: those that a predicate decides, that nest, or
 * that would take too many states.
 */
public final class Dfa {
    /** The state from which nothing matches. */
    public static final int DEAD = 0;

    /** What {@link #winner} returns in a state that does not accept. */
    public static final int NONE = -1;

    /** The rows of an automaton take at most 16 MB. */
    private static final int MOST_CELLS = 4_000_000;

    private final List<CodePointSet> classes;
    private final Subsets subsets;
    private final int width;
    private final int[] patternStarts;
    private final List<Integer> starts = new ArrayList<>();
    private final List<int[]> rows = new ArrayList<>();
    private final Map<List<Integer>, Integer> handOffs = new LinkedHashMap<>();

    /** For each state, the states of the patterns that are alive in it, in order. */
    private final List<int[]> members = new ArrayList<>();

    private final Map<IntBuffer, Integer> ids = new HashMap<>();

    /** How many states one pattern may have by itself, and how many all may have together. */
    public record Room(int forOne, int forAll) {}

    /**
     * Makes an automaton, which hands off whatever it has no room or time for.
     *
     * @param groups for each start state, the patterns that are tried there, as ascending indexes into {@code patterns}
     */
    public static Dfa of(
            Nfa nfa, List<Nfa.Entry> patterns, List<List<Integer>> groups, Room room, Allowance allowance) {
        Optional<Partition> classes = Partition.of(nfa.sets());
        Partition alphabet = classes.or(() -> Partition.of(List.of())).orElseThrow();
        Dfa dfa = new Dfa(
                new Subsets(nfa, alphabet, classes.isPresent() ? allowance : new Allowance(0)),
                alphabet,
                patterns,
                room);
        dfa.combine(groups, room, allowance);
        return dfa;
    }

    /** An automaton with one start, which hands nothing off. There is none if it would be too large. */
    public static Optional<Dfa> exact(Nfa nfa, List<Nfa.Entry> patterns, int mostStates, Allowance allowance) {
        List<Integer> all = IntStream.range(0, patterns.size()).boxed().toList();
        return Optional.of(of(nfa, patterns, List.of(all), new Room(mostStates, mostStates), allowance))
                .filter(dfa -> dfa.handOffs.isEmpty());
    }

    private Dfa(Subsets subsets, Partition alphabet, List<Nfa.Entry> patterns, Room room) {
        this.subsets = subsets;
        this.classes = alphabet.parts();
        // The last column is for the code points that no pattern names.
        this.width = Automaton.FIRST_CLASS + classes.size() + 1;
        this.patternStarts = patterns.stream()
                .mapToInt(pattern -> subsets.add(pattern, room.forOne()))
                .toArray();
    }

    private void combine(List<List<Integer>> groups, Room room, Allowance allowance) {
        stateOf(new int[0]);
        for (List<Integer> group : groups) {
            starts.add(stateOf(
                    group.stream().mapToInt(pattern -> patternStarts[pattern]).toArray()));
        }
        int most = Math.min(room.forAll(), MOST_CELLS / width);
        for (int state = 0; state < members.size(); state++) {
            int[] alive = members.get(state);
            long work = width;
            for (int member : alive) {
                work += subsets.states.get(member).moves.length;
            }
            rows.add(row(alive, members.size() <= most + 1 && allowance.afford(work)));
        }
    }

    private int stateOf(int[] alive) {
        return ids.computeIfAbsent(IntBuffer.wrap(alive), unused -> {
            members.add(alive);
            return members.size() - 1;
        });
    }

    private int[] row(int[] alive, boolean hasRoom) {
        int[] row = new int[width];
        List<Integer> handedOff = new ArrayList<>();
        int[][] next = new int[classes.size()][];
        int[] counts = new int[classes.size()];
        for (int member : alive) {
            Subsets.State state = subsets.states.get(member);
            if (state.handsOff || !hasRoom) {
                handedOff.add(state.pattern);
                continue;
            }
            if (state.accepts && row[Automaton.ACCEPTS] == 0) {
                row[Automaton.ACCEPTS] = state.pattern + 1;
            }
            if (state.acceptsAtEnd && row[Automaton.ACCEPTS_AT_END] == 0) {
                row[Automaton.ACCEPTS_AT_END] = state.pattern + 1;
            }
            for (int i = 0; i < state.moves.length; i += 2) {
                int part = state.moves[i];
                if (counts[part] == 0) {
                    next[part] = new int[2];
                } else if (counts[part] == next[part].length) {
                    next[part] = Arrays.copyOf(next[part], 2 * counts[part]);
                }
                next[part][counts[part]++] = state.moves[i + 1];
            }
        }
        for (int part = 0; part < next.length; part++) {
            if (counts[part] > 0) {
                row[Automaton.FIRST_CLASS + part] = stateOf(Arrays.copyOf(next[part], counts[part]));
            }
        }
        if (!handedOff.isEmpty()) {
            row[Automaton.HANDS_OFF] = handOffs.computeIfAbsent(handedOff, unused -> handOffs.size() + 1);
        }
        return row;
    }

    /** How many states it has, with {@link #DEAD}. */
    public int size() {
        return rows.size();
    }

    public int start(int group) {
        return starts.get(group);
    }

    /** The disjoint sets of code points that it tells apart. Any other code point leads to {@link #DEAD}. */
    public List<CodePointSet> classes() {
        return classes;
    }

    /** The state after a code point of the class with this index. */
    public int next(int state, int part) {
        return rows.get(state)[Automaton.FIRST_CLASS + part];
    }

    /** The state after a code point. */
    public int after(int state, int codePoint) {
        for (int part = 0; part < classes.size(); part++) {
            if (classes.get(part).contains(codePoint)) {
                return next(state, part);
            }
        }
        return DEAD;
    }

    /** The first pattern that accepts in a state, or {@link #NONE}. */
    public int winner(int state) {
        return rows.get(state)[Automaton.ACCEPTS] - 1;
    }

    /** The code points that lead anywhere from a state. */
    public CodePointSet continuing(int state) {
        return new CodePointSet(IntStream.range(0, classes.size())
                .filter(part -> next(state, part) != DEAD)
                .boxed()
                .flatMap(part -> classes.get(part).ranges().stream())
                .toList());
    }

    /** Whether a pattern may match no code point. */
    public boolean mayBeEmpty(int pattern) {
        Subsets.State start = subsets.states.get(patternStarts[pattern]);
        return start.accepts || start.acceptsAtEnd || start.handsOff;
    }

    /** The lists of patterns that the rows hand off, in the order of their numbers. */
    public List<List<Integer>> handOffs() {
        return List.copyOf(handOffs.keySet());
    }

    /** Returns it in the layout that {@link Automaton} describes. */
    public int[] table() {
        return DfaTable.of(classes, starts, rows);
    }
}
