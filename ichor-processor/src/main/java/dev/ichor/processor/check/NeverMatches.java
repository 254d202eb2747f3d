package dev.ichor.processor.check;

import dev.ichor.processor.check.analysis.Graph;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.facts.Conditions;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Recursion with no way out. What fails only because it needs such a cycle is not reported. */
final class NeverMatches {
    private final Grammar grammar;

    /** A fact for each rule and then for each token: that it has a finite match. */
    private final Conditions conditions;

    private final List<Reference> references = new ArrayList<>();

    /** A reference that a match may need, with the fact that it can be met. */
    private record Reference(Graph.Edge edge, int fact) {}

    private NeverMatches(Grammar grammar) {
        this.grammar = grammar;
        this.conditions = new Conditions(size());
    }

    static void check(Grammar grammar, Faults faults) {
        new NeverMatches(grammar).report(faults);
    }

    private int size() {
        return factOf(grammar.lexicon().tokens().size());
    }

    private int factOf(int token) {
        return grammar.rules().size() + token;
    }

    /** A reference that leaves its recursion is taken as met, so that one fault neither hides nor causes another. */
    private BitSet solve() {
        for (Alternative alternative : grammar.alternatives()) {
            conditions.implies(condition(alternative.body(), alternative.rule()), alternative.rule());
        }
        for (TokenDef token : grammar.lexicon().tokens()) {
            int fact = factOf(token.id());
            conditions.implies(
                    token.body().map(body -> condition(body, fact)).orElseGet(() -> conditions.constant(true)), fact);
        }
        int[] component = graph(edge -> true).components();
        int met = conditions.constant(true);
        for (Reference reference : references) {
            Graph.Edge edge = reference.edge();
            conditions.implies(component[edge.from()] == component[edge.to()] ? edge.to() : met, reference.fact());
        }
        references.removeIf(reference ->
                component[reference.edge().from()] != component[reference.edge().to()]);
        return conditions.solve();
    }

    private Graph graph(Predicate<Graph.Edge> keep) {
        Graph graph = new Graph(size());
        references.stream()
                .map(Reference::edge)
                .filter(keep)
                .forEach(edge -> graph.add(edge.from(), edge.to(), edge.place()));
        return graph;
    }

    private void report(Faults faults) {
        BitSet matches = solve();
        Graph needs = graph(edge -> !matches.get(edge.from()) && !matches.get(edge.to()));
        for (List<Graph.Edge> cycle : needs.closedCycles()) {
            int first = cycle.get(0).from();
            Place place = first < factOf(0)
                    ? grammar.rule(first).place()
                    : grammar.token(first - factOf(0)).place();
            faults.add(
                    Code.NEVER_MATCHES,
                    place,
                    Quoting.quote(name(first)) + " has no finite match, as its recursion has no way out ("
                            + Graph.show(cycle, this::name) + "); add an alternative without it, or make it optional");
        }
    }

    private String name(int fact) {
        return fact < factOf(0)
                ? grammar.rule(fact).name()
                : grammar.token(fact - factOf(0)).name();
    }

    private int reference(int from, int to, Place place) {
        int fact = conditions.any(List.of());
        references.add(new Reference(new Graph.Edge(from, to, place), fact));
        return fact;
    }

    private int condition(Expr expr, int owner) {
        Function<Expr, Integer> inner = part -> condition(part, owner);
        return switch (expr.tag()) {
            case CALL -> reference(owner, ((Expr.Call) expr).rule(), expr.place());
            case AHEAD -> conditions.constant(true);
            case REPEAT ->
                ((Expr.Repeat) expr).count().min() == 0
                        ? conditions.constant(true)
                        : condition(((Expr.Repeat) expr).body(), owner);
            case CHOICE -> conditions.any(Conditions.each(expr.parts(), inner));
            case TAKE, ANY, NATIVE, TRIVIA, SEQUENCE, TEXT_CAPTURE, ADJACENT, LAYOUT ->
                conditions.all(Conditions.each(expr.parts(), inner));
        };
    }

    private int condition(Pattern pattern, int owner) {
        Function<Pattern, Integer> inner = part -> condition(part, owner);
        return switch (pattern.tag()) {
            case REFERENCE -> reference(owner, factOf(((Pattern.Reference) pattern).token()), pattern.place());
            case AHEAD -> conditions.constant(true);
            case REPEAT ->
                ((Pattern.Repeat) pattern).count().min() == 0
                        ? conditions.constant(true)
                        : condition(((Pattern.Repeat) pattern).body(), owner);
            case CHOICE -> conditions.any(Conditions.each(pattern.parts(), inner));
            case LITERAL, CHARS, SEQUENCE, REMEMBER, RECALL, LINE_START, NATIVE, LONGEST, NON_GREEDY, END, PREDICATE ->
                conditions.all(Conditions.each(pattern.parts(), inner));
        };
    }
}
