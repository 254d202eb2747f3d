package dev.ichor.processor.check;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.check.analysis.Outline;
import dev.ichor.processor.check.analysis.Outlines;
import dev.ichor.processor.check.analysis.Preemption;
import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.chars.CodePointSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A loop never gives back, so one that matches what must follow it leaves nothing for that. */
final class GreedyLoops {
    private static final int DEEPEST_REFERENCE = 8;

    private final Outlines outlines;
    private final Preemption preemption;
    private final Faults faults;
    private final Set<Place> reported = new HashSet<>();

    private GreedyLoops(Outlines outlines, Faults faults) {
        this.outlines = outlines;
        this.preemption = new Preemption(outlines);
        this.faults = faults;
    }

    static void check(Grammar grammar, Outlines outlines, Faults faults) {
        GreedyLoops check = new GreedyLoops(outlines, faults);
        for (TokenDef token : Walk.orderedTokens(grammar)) {
            token.body().ifPresent(body -> Walk.over(body, check::sequence));
            token.body().ifPresent(body -> Walk.over(body, check::loop));
        }
        if (grammar.engine() == Engine.PEG) {
            Walk.matched(grammar, check::sequence);
            Walk.matched(grammar, check::loop);
        }
    }

    private void sequence(Pattern pattern) {
        if (pattern instanceof Pattern.Sequence row) {
            row(
                    outlines.ofPatterns(row.items()),
                    row.items().stream().map(Pattern::place).toList());
        }
    }

    private void sequence(Expr expr) {
        if (expr instanceof Expr.Sequence row) {
            row(
                    outlines.ofExprs(row.items()),
                    row.items().stream().map(Expr::place).toList());
        }
    }

    private void loop(Pattern pattern) {
        if (pattern instanceof Pattern.Repeat) {
            endless(outlines.of(pattern), pattern.place(), "[^\\n]* or (!'end' .)*");
        }
    }

    private void loop(Expr expr) {
        if (expr instanceof Expr.Repeat) {
            endless(outlines.of(expr), expr.place(), "(!'end' .)*");
        }
    }

    private void row(List<Outline> items, List<Place> where) {
        for (int i = 0; i + 1 < items.size(); i++) {
            Outline rest = new Outline.Row(items.subList(i + 1, items.size()));
            Optional<Outline> body = bodyOfLastLoop(items.get(i));
            // A body that cannot fail is an empty loop, which is an error of its own.
            if (body.isPresent()
                    && preemption.preempts(body.get(), rest)
                    && !preemption.preempts(body.get(), new Outline.Row(List.of()))
                    && reported.add(where.get(i))) {
                faults.add(
                        Code.GREEDY_LOOP,
                        where.get(i),
                        "the loop here never gives back, and always takes what must follow it; stop it before that, as in (!'end' .)* 'end'");
            }
        }
    }

    private void endless(Outline repeat, Place place, String example) {
        if (repeat instanceof Outline.Loop loop
                && loop.count().isLoop()
                && preemption.preempts(loop.body(), new Outline.One(CodePointSet.ALL))
                && !preemption.preempts(loop.body(), new Outline.Row(List.of()))
                && reported.add(place)) {
            faults.add(
                    Code.GREEDY_LOOP,
                    place,
                    "this loop always takes the rest of the input; say where it stops, as in " + example);
        }
    }

    private Optional<Outline> bodyOfLastLoop(Outline outline) {
        Outline last = outline;
        for (int i = 0; i < DEEPEST_REFERENCE; i++) {
            if (last instanceof Outline.Reference reference) {
                last = outlines.expand(reference);
            } else if (last instanceof Outline.Row row && !row.items().isEmpty()) {
                last = row.items().get(row.items().size() - 1);
            }
        }
        return last instanceof Outline.Loop loop && loop.count().isLoop() ? Optional.of(loop.body()) : Optional.empty();
    }
}
