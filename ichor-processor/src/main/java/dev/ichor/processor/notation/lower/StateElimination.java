package dev.ichor.processor.notation.lower;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.ClassSpelling;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Unreadable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;

/**
 * Turns an automaton into an expression, as in Brzozowski and McCluskey, "Signal flow graph techniques for sequential
 * circuit state diagrams" (1963). As the automaton is deterministic, the expression matches no text in two ways.
 */
final class StateElimination {
    /** A term with the number of its items and its depth. */
    private record Label(Term term, long size, int depth) {}

    private final List<Map<Integer, Label>> out = new ArrayList<>();
    private final List<Set<Integer>> in = new ArrayList<>();
    private final LongConsumer spend;
    private final Place place;

    private StateElimination(LongConsumer spend, Place place) {
        this.spend = spend;
        this.place = place;
    }

    static Term toTerm(MinimalDfa dfa, LongConsumer spend, Place place) {
        return new StateElimination(spend, place).run(dfa);
    }

    private Term run(MinimalDfa dfa) {
        int start = dfa.steps().size();
        int end = start + 1;
        for (int state = 0; state <= end; state++) {
            out.add(new TreeMap<>());
            in.add(new TreeSet<>());
        }
        Label empty = new Label(Term.sequence(List.of(), place), 0, 0);
        connect(start, 0, empty);
        Set<Integer> left = new TreeSet<>(Comparator.reverseOrder());
        for (int state = 0; state < start; state++) {
            left.add(state);
            for (Map.Entry<Integer, CodePointSet> step : dfa.steps().get(state).entrySet()) {
                connect(
                        state,
                        step.getKey(),
                        new Label(new Term.Chars(step.getValue(), ClassSpelling.of(step.getValue()), place), 1, 0));
            }
            if (dfa.accepting().get(state)) {
                connect(state, end, empty);
            }
        }
        while (!left.isEmpty()) {
            spend.accept(left.size());
            // The state with the fewest ways through it goes first, which keeps the expression small.
            int state = Collections.min(left, Comparator.comparingInt(this::ways));
            left.remove(state);
            eliminate(state);
        }
        Label whole = out.get(start).get(end);
        if (whole == null) {
            return new Term.Chars(CodePointSet.NONE, "[]", place);
        }
        spend.accept(100 * whole.size());
        return whole.term();
    }

    private int ways(int state) {
        int loop = in.get(state).contains(state) ? 1 : 0;
        return (in.get(state).size() - loop) * (out.get(state).size() - loop);
    }

    private void eliminate(int state) {
        Label loop = out.get(state).remove(state);
        in.get(state).remove(state);
        out.get(state).keySet().forEach(to -> in.get(to).remove(state));
        for (int from : in.get(state)) {
            Label entry = Objects.requireNonNull(out.get(from).remove(state));
            Label through = loop == null ? entry : then(entry, repeat(loop, Count.ANY));
            out.get(state).forEach((to, exit) -> connect(from, to, then(through, exit)));
        }
    }

    private void connect(int from, int to, Label label) {
        Label merged = out.get(from).merge(to, label, this::or);
        in.get(to).add(from);
        spend.accept(10 + merged.term().parts().size());
        if (merged.size() > GrammarLimit.EXPANSION.most() || merged.depth() > GrammarLimit.NESTING.most()) {
            throw new Unreadable(
                    (merged.depth() > GrammarLimit.NESTING.most() ? GrammarLimit.NESTING : GrammarLimit.EXPANSION)
                            .exceededAt(place));
        }
    }

    private Label repeat(Label body, Count count) {
        return new Label(new Term.Repeat(body.term(), count, place), body.size(), body.depth() + 1);
    }

    private Label then(Label a, Label b) {
        return a.size() == 0 ? b : b.size() == 0 ? a : join(a, b, Term.Sequence.class, Term::sequence);
    }

    private Label or(Label a, Label b) {
        if (a.size() == 0 || b.size() == 0) {
            return repeat(a.size() == 0 ? b : a, Count.OPTIONAL);
        }
        return join(a, b, Term.Choice.class, Term::choice);
    }

    private Label join(Label a, Label b, Class<? extends Term> kind, BiFunction<List<Term>, Place, Term> make) {
        List<Term> parts = new ArrayList<>();
        int depth = 0;
        for (Label each : List.of(a, b)) {
            boolean flat = kind.isInstance(each.term());
            parts.addAll(flat ? each.term().parts() : List.of(each.term()));
            depth = Math.max(depth, each.depth() + (flat ? 0 : 1));
        }
        return new Label(make.apply(parts, place), a.size() + b.size(), depth);
    }
}
