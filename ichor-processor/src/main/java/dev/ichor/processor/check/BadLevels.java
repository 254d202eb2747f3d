package dev.ichor.processor.check;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Level;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.facts.Nullability;
import dev.ichor.runtime.text.Quoting;
import java.util.BitSet;
import java.util.List;

/** Levels that are missing or can have no effect. The resolver finds those with two associativities. */
final class BadLevels {
    private final Grammar grammar;
    private final Nullability nullability;
    private final Rule rule;
    private final Faults faults;

    private BadLevels(Grammar grammar, Nullability nullability, Rule rule, Faults faults) {
        this.grammar = grammar;
        this.nullability = nullability;
        this.rule = rule;
        this.faults = faults;
    }

    static void check(Grammar grammar, Nullability nullability, Faults faults) {
        grammar.rules().forEach(rule -> new BadLevels(grammar, nullability, rule, faults).check());
    }

    private void check() {
        boolean hasLevels = false;
        for (Alternative alternative : rule.alternatives()) {
            if (alternative.level().isPresent() && !Walk.hasGap(grammar, alternative.body())) {
                hasLevels = true;
                checkUse(alternative, alternative.level().get());
            }
        }
        // The rule alone is no operator: it is reported as left recursion or a cycle.
        List<Alternative> bare = rule.alternatives().stream()
                .filter(each -> each.level().isEmpty() && each.items().size() > 1)
                .filter(each -> each.startsWithRule() || each.endsWithRule())
                .toList();
        if (hasLevels) {
            bare.forEach(each -> faults.add(
                    Code.BAD_LEVEL,
                    each.place(),
                    "this operator needs a level, as others of " + name() + " have one; add " + suggestion(each)));
        } else if (grammar.engine() != Engine.GLR
                && bare.stream().anyMatch(Alternative::startsWithRule)
                && bare.stream().anyMatch(Alternative::endsWithRule)) {
            faults.add(
                    Code.BAD_LEVEL,
                    bare.get(0).place(),
                    name() + " stands at both the start and the end of its alternatives, "
                            + "and nothing says how they nest; "
                            + (grammar.traits().plain()
                                    ? "write a rule for each level of operators"
                                    : "give each such alternative a level, here " + suggestion(bare.get(0))));
        } else if (grammar.engine() == Engine.GLR && !grammar.traits().borrowed()) {
            noteAmbiguity();
            noteAmbiguityThroughOtherRules();
        }
    }

    /** {@code glr} takes such operators without levels, and then nests them all to the right. */
    private void noteAmbiguity() {
        List<Alternative> starting = operators(true);
        if (!starting.isEmpty() && !operators(false).isEmpty()) {
            Alternative first = starting.get(0);
            faults.note(
                    Code.AMBIGUOUS_OPERATOR,
                    first.place(),
                    name()
                            + " stands at both the start and the end of its alternatives, and nothing says how they nest, "
                            + "so they nest to the right; "
                            + (first.startsWithRule() && (first.endsWithRule() || !mayStandAtEdge(first.body(), false))
                                    ? "give each such alternative a level, here " + suggestion(first)
                                    : "write an alternative with a level for each operator, as in e '-' e @left(1)"));
        }
    }

    /** The same for {@code e := sum | DIGIT} and {@code sum := e '-' e}, where no level can help. */
    private void noteAmbiguityThroughOtherRules() {
        for (Alternative alternative : rule.alternatives()) {
            List<Expr> items = alternative.items();
            if (items.size() > 1
                    && !(alternative.startsWithRule() && alternative.endsWithRule())
                    && mayBeJustThisRule(items.get(0), new BitSet())
                    && mayBeJustThisRule(items.get(items.size() - 1), new BitSet())) {
                faults.note(
                        Code.AMBIGUOUS_OPERATOR,
                        alternative.place(),
                        "both operands may be " + name()
                                + " again, and nothing says how they nest, so they nest to the right; "
                                + "make this an alternative of the operands' rule, with @left(n), @right(n) or @nonassoc(n)");
            }
        }
    }

    private boolean mayBeJustThisRule(Expr operand, BitSet seen) {
        if (!(operand instanceof Expr.Call call) || seen.get(call.rule())) {
            return false;
        }
        seen.set(call.rule());
        return call.rule() == rule.id()
                || grammar.rule(call.rule()).alternatives().stream()
                        .anyMatch(each -> mayBeJustThisRule(each.body(), seen));
    }

    private List<Alternative> operators(boolean atStart) {
        return rule.alternatives().stream()
                .filter(each -> mayStandAtEdge(each.body(), atStart))
                .toList();
    }

    private void checkUse(Alternative alternative, Level level) {
        boolean mayStart = !alternative.startsWithRule() && mayStandAtEdge(alternative.body(), true);
        if (mayStart || (!alternative.endsWithRule() && mayStandAtEdge(alternative.body(), false))) {
            faults.add(
                    Code.BAD_LEVEL,
                    level.place(),
                    "this alternative only may " + (mayStart ? "start" : "end") + " with " + name()
                            + ", so it cannot have a level; split it into one that does and one that does not");
        } else if (!alternative.startsWithRule() && !alternative.endsWithRule()) {
            faults.add(
                    Code.BAD_LEVEL,
                    level.place(),
                    "this level has no effect, as the alternative neither starts nor ends with " + name()
                            + "; remove it");
        }
    }

    private boolean mayStandAtEdge(Expr expr, boolean start) {
        return switch (expr.tag()) {
            case CALL -> ((Expr.Call) expr).rule() == rule.id();
            case TAKE, ANY, NATIVE, TRIVIA, AHEAD -> false;
            case SEQUENCE -> mayStandAtEdge(expr.parts(), start);
            case CHOICE, REPEAT, TEXT_CAPTURE, ADJACENT, LAYOUT ->
                expr.parts().stream().anyMatch(part -> mayStandAtEdge(part, start));
        };
    }

    private boolean mayStandAtEdge(List<Expr> items, boolean start) {
        for (int i = 0; i < items.size(); i++) {
            Expr item = items.get(start ? i : items.size() - 1 - i);
            if (mayStandAtEdge(item, start)) {
                return true;
            } else if (!nullability.expr(item)) {
                return false;
            }
        }
        return false;
    }

    private String name() {
        return Quoting.quote(rule.name());
    }

    private static String suggestion(Alternative alternative) {
        return alternative.startsWithRule() && alternative.endsWithRule()
                ? "@left(n), @right(n) or @nonassoc(n)"
                : "@prec(n)";
    }
}
