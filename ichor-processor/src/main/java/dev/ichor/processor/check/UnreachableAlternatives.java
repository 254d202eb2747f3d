package dev.ichor.processor.check;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.check.analysis.Outline;
import dev.ichor.processor.check.analysis.Outlines;
import dev.ichor.processor.check.analysis.Preemption;
import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.diag.Places;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Level;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.TokenDef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An alternative of an ordered choice that is never tried where it would match. */
final class UnreachableAlternatives {
    /** How many earlier alternatives each one is compared with, so that a choice of thousands stays linear. */
    private static final int LOOK_BACK = 64;

    private final Outlines outlines;
    private final Preemption preemption;
    private final Places places = new Places();
    private final Faults faults;

    private UnreachableAlternatives(Outlines outlines, Faults faults) {
        this.outlines = outlines;
        this.preemption = new Preemption(outlines);
        this.faults = faults;
    }

    static void check(Grammar grammar, Outlines outlines, Faults faults) {
        UnreachableAlternatives check = new UnreachableAlternatives(outlines, faults);
        for (TokenDef token : Walk.orderedTokens(grammar)) {
            if (token.origin() == TokenDef.Origin.NAMED) {
                token.body().ifPresent(body -> Walk.over(body, check::nested));
            }
        }
        if (grammar.engine() == Engine.PEG) {
            Walk.matchedRules(grammar).forEach(check::topLevel);
            Walk.matched(grammar, check::nested);
        }
    }

    private void nested(Pattern pattern) {
        if (pattern instanceof Pattern.Choice choice) {
            compare(
                    outlines.ofPatterns(choice.options()),
                    choice.options().stream().map(Pattern::place).toList());
        }
    }

    private void nested(Expr expr) {
        if (expr instanceof Expr.Choice choice) {
            compare(
                    outlines.ofExprs(choice.options()),
                    choice.options().stream().map(Expr::place).toList());
        }
    }

    /** Seeds compete with seeds, and extensions with the extensions of their own level. */
    private void topLevel(Rule rule) {
        Map<Integer, List<Alternative>> rivals = new LinkedHashMap<>();
        for (Alternative each : rule.alternatives()) {
            int group = each.startsWithRule() ? each.level().map(Level::number).orElse(0) : -1;
            rivals.computeIfAbsent(group, unused -> new ArrayList<>()).add(each);
        }
        for (List<Alternative> group : rivals.values()) {
            compare(
                    group.stream().map(each -> outlines.of(each.body())).toList(),
                    group.stream().map(Alternative::place).toList());
        }
    }

    private void compare(List<Outline> options, List<Place> where) {
        for (int later = 1; later < options.size() && !preemption.isExhausted(); later++) {
            for (int earlier = Math.max(0, later - LOOK_BACK); earlier < later; earlier++) {
                if (preemption.preempts(options.get(earlier), options.get(later))) {
                    faults.add(
                            Code.UNREACHABLE_ALTERNATIVE,
                            where.get(later),
                            "an earlier alternative, "
                                    + places.describe(where.get(earlier), where.get(later))
                                    + ", always matches first, so this one never does; put this one before it");
                    break;
                }
            }
        }
    }
}
