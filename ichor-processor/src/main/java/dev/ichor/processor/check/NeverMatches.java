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

/** Recursion with no way out. Only the cycle at the bottom is reported: whatever needs it fails because of it. */
final class NeverMatches {
    private final Grammar grammar;

    /** A fact for each rule and then for each token: that it has a finite match. */
    private final Conditions conditions;

    private final List<Graph.Edge> references = new ArrayList<>();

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

    private void report(Faults faults) {
        for (Alternative alternative : grammar.alternatives()) {
            conditions.implies(condition(alternative.body(), alternative.rule()), alternative.rule());
        }
        for (TokenDef token : grammar.lexicon().tokens()) {
            int fact = factOf(token.id());
            conditions.implies(
                    token.body().map(body -> condition(body, fact)).orElseGet(() -> conditions.constant(true)), fact);
        }
        BitSet matches = conditions.solve();
        Graph needs = new Graph(size());
        references.stream()
                .filter(edge -> !matches.get(edge.from()) && !matches.get(edge.to()))
                .forEach(edge -> needs.add(edge.from(), edge.to(), edge.place()));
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

    private int condition(Expr expr, int owner) {
        if (expr instanceof Expr.Call call) {
            references.add(new Graph.Edge(owner, call.rule(), call.place()));
            return call.rule();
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
            references.add(new Graph.Edge(owner, factOf(reference.token()), reference.place()));
            return factOf(reference.token());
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
