package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.CodePointSet.Range;
import dev.ichor.processor.lex.Attempt.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * A set of words as a deterministic automaton, by the subset construction (Rabin and Scott, "Finite Automata and Their
 * Decision Problems", 1959). The two cases of a letter lead to one state, so it stays as small as a plain trie.
 */
public final class Trie {
    /** The kind of a state in which no word ends. No word has it, as it is the end of the input. */
    public static final int NO_KIND = 0;

    private static final int FEW_EDGES = 3;

    private final List<State> states = new ArrayList<>();

    /** A state, with its edges in order. */
    public record State(int kind, List<Edge> edges) {}

    /** The code points from {@code first} to {@code last} lead to the state {@code target}. */
    public record Edge(int first, int last, int target) {}

    /** The indexes of the words that match the first {@code depth} code points. */
    private record Live(int depth, List<Integer> words) {}

    /** Returns the automaton in which the longest word wins, and on a tie the first. */
    public static Trie longest(List<Word> words) {
        return new Trie(words, false);
    }

    /** Returns the automaton in which the first word that matches wins, as in a choice. */
    static Trie ordered(List<Word> words) {
        return new Trie(words, true);
    }

    /** Returns the table that tells whether a code point is in a set. */
    public static int[] classTable(CodePointSet set) {
        return longest(List.of(new Word(List.of(set), 1))).table();
    }

    private Trie(List<Word> words, boolean ordered) {
        List<Live> queue = new ArrayList<>();
        Map<Live, Integer> ids = new HashMap<>();
        queue.add(new Live(0, IntStream.range(0, words.size()).boxed().toList()));
        for (int id = 0; id < queue.size(); id++) {
            Live live = queue.get(id);
            int kind = NO_KIND;
            // At each bound, the words whose step starts or stops matching there.
            TreeMap<Integer, List<Integer>> bounds = new TreeMap<>();
            for (int index : live.words()) {
                Word word = words.get(index);
                if (word.steps().size() > live.depth()) {
                    for (Range range : word.steps().get(live.depth()).ranges()) {
                        bounds.computeIfAbsent(range.first(), c -> new ArrayList<>())
                                .add(index);
                        bounds.computeIfAbsent(range.last() + 1, c -> new ArrayList<>())
                                .add(index);
                    }
                } else if (kind == NO_KIND) {
                    kind = word.kind();
                    if (ordered) {
                        break;
                    }
                }
            }
            List<Edge> edges = new ArrayList<>();
            TreeSet<Integer> open = new TreeSet<>();
            int from = 0;
            for (Map.Entry<Integer, List<Integer>> bound : bounds.entrySet()) {
                if (!open.isEmpty()) {
                    Live next = new Live(live.depth() + 1, List.copyOf(open));
                    if (ids.putIfAbsent(next, queue.size()) == null) {
                        queue.add(next);
                    }
                    edges.add(new Edge(from, bound.getKey() - 1, ids.getOrDefault(next, 0)));
                }
                for (Integer index : bound.getValue()) {
                    if (!open.remove(index)) {
                        open.add(index);
                    }
                }
                from = bound.getKey();
            }
            states.add(new State(kind, List.copyOf(edges)));
        }
    }

    /** Returns its states; the first is the start. */
    public List<State> states() {
        return states;
    }

    /** Returns the code points that a word can start with. */
    CodePointSet first() {
        return new CodePointSet(states.get(0).edges().stream()
                .map(edge -> new Range(edge.first(), edge.last()))
                .toList());
    }

    /** Returns it in the layout that {@link dev.ichor.runtime.spi.Lexer} describes. */
    public int[] table() {
        int[] offsets = new int[states.size()];
        // A row's length does not depend on the offsets in it, so the first round can work with wrong ones.
        for (int i = 1; i < offsets.length; i++) {
            offsets[i] = offsets[i - 1] + row(states.get(i - 1), offsets).length;
        }
        return states.stream()
                .flatMapToInt(state -> IntStream.of(row(state, offsets)))
                .toArray();
    }

    private static int[] row(State state, int[] offsets) {
        List<Edge> edges = state.edges();
        List<Edge> ascii =
                edges.stream().filter(edge -> edge.last() < LexPlan.ASCII).toList();
        int direct = ascii.size() > FEW_EDGES ? ascii.size() : 0;
        int low = direct == 0 ? 0 : edges.get(0).first();
        int span = direct == 0 ? 0 : edges.get(direct - 1).last() + 1 - low;
        int[] row = new int[4 + span + 3 * (edges.size() - direct)];
        row[0] = state.kind();
        row[1] = low;
        row[2] = span;
        row[3] = edges.size() - direct;
        for (Edge edge : edges.subList(0, direct)) {
            for (int c = edge.first(); c <= edge.last(); c++) {
                row[4 + c - low] = offsets[edge.target()];
            }
        }
        int at = 4 + span;
        for (Edge edge : edges.subList(direct, edges.size())) {
            row[at++] = edge.first();
            row[at++] = edge.last();
            row[at++] = offsets[edge.target()];
        }
        return row;
    }
}
