package dev.ichor.processor.check;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Conditions;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.runtime.spi.Errors;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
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
                    Errors.quote(name(first)) + " has no finite match, as its recursion has no way out ("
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
        if (expr instanceof Expr.Call call) {
            return reference(owner, call.rule(), call.place());
        } else if (expr instanceof Expr.Ahead
                || (expr instanceof Expr.Repeat repeat && repeat.count().min() == 0)) {
            return conditions.constant(true);
        }
        List<Integer> parts = new ArrayList<>();
        for (Expr part : expr.parts()) {
            parts.add(condition(part, owner));
        }
        return expr instanceof Expr.Choice ? conditions.any(parts) : conditions.all(parts);
    }

    private int condition(Pattern pattern, int owner) {
        if (pattern instanceof Pattern.Reference reference) {
            return reference(owner, factOf(reference.token()), reference.place());
        } else if (pattern instanceof Pattern.Ahead
                || (pattern instanceof Pattern.Repeat repeat && repeat.count().min() == 0)) {
            return conditions.constant(true);
        }
        List<Integer> parts = new ArrayList<>();
        for (Pattern part : pattern.parts()) {
            parts.add(condition(part, owner));
        }
        return pattern instanceof Pattern.Choice ? conditions.any(parts) : conditions.all(parts);
    }
}
