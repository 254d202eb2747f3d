package dev.ichor.processor.emit.peg;

import dev.ichor.processor.emit.peg.MatcherBody.Exit;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.peg.PlannedAlternative;
import dev.ichor.processor.peg.RulePlan;
import dev.ichor.processor.types.names.JavaNames;
import dev.ichor.runtime.spi.Op;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Writes the methods of one rule. A left-recursive rule has three: one for its seeds, one for its extensions, and the loop
 * that joins them.
 */
final class MatcherRule {
    private static final List<String> SEED_PARAMETERS = List.of("at", "slot", "depth");

    private final MatcherClass owner;
    private final RulePlan rule;
    private final int id;
    private final String name;

    /** Whether the rule notes its newest node. That memo knows neither the indent nor whether a token is hidden. */
    private final boolean keeps;

    MatcherRule(MatcherClass owner, RulePlan rule, boolean hasContext) {
        this.owner = owner;
        this.rule = rule;
        this.id = rule.rule().id();
        this.name = owner.method(id);
        this.keeps = rule.memoised() && !hasContext;
    }

    void write() {
        MatcherBody body = new MatcherBody(owner, name);
        if (rule.checksDepth()) {
            body.when("depth > MAX_DEPTH", "throw tooDeep()");
        }
        if (rule.memoised()) {
            String floor = rule.ranked() ? "floor" : "0";
            body.when(
                    "at < fresh && recall(" + owner.constants.rule(id) + ", at, slot, " + floor + ", depth)",
                    "return recalled");
        }
        if (rule.extensions().isEmpty()) {
            alternatives(body, rule.seeds());
        } else {
            loop(body);
        }
        owner.add(name, rule.ranked() ? List.of("at", "slot", "floor", "depth") : SEED_PARAMETERS, body);
        owner.writeWaiting();
    }

    private void loop(MatcherBody body) {
        body.line("int from = at, mark = nodes.mark()");
        body.when("(at = " + call(rule.seeds(), "Seed") + ") < 0", "return at");
        body.open("while (" + owner.tests.test(0, owner.lookahead.first(choiceOf(rule.extensions())), true) + ")");
        body.line("int top = nodes.mark()" + (rule.ranked() ? ", below = ceiling" : ""));
        body.line("int end = " + call(rule.extensions(), "Extension"));
        body.open("if (end < 0)");
        body.when("end != ~at || top != nodes.mark()", "retreat(end, at, top)");
        if (rule.ranked()) {
            body.line("ceiling = below");
        }
        body.line("break");
        body.close();
        body.line("at = end");
        body.close();
        body.line("return " + (keeps && rule.ranked() ? "floor > 0 ? at : " : "") + kept("from", "at"));
    }

    private String kept(String start, String end) {
        return keeps ? "keep(" + owner.constants.rule(id) + ", " + start + ", " + end + ")" : end;
    }

    private Expr choiceOf(List<PlannedAlternative> alternatives) {
        return new Expr.Choice(
                alternatives.stream().map(PlannedAlternative::body).toList(),
                rule.rule().place());
    }

    /** A call of a new method that matches one of some alternatives. */
    private String call(List<PlannedAlternative> alternatives, String role) {
        List<String> parameters = new ArrayList<>(SEED_PARAMETERS);
        if (alternatives.get(0).isExtension()) {
            parameters.addAll(2, rule.ranked() ? List.of("from", "mark", "floor", "below") : List.of("from", "mark"));
        }
        String method = owner.names.take(name + role);
        owner.later(() -> {
            MatcherBody body = new MatcherBody(owner, name);
            alternatives(body, alternatives);
            owner.add(method, parameters, body);
        });
        return method + "(" + String.join(", ", parameters) + ")";
    }

    private void alternatives(MatcherBody body, List<PlannedAlternative> alternatives) {
        List<MatcherChoice.Option> options = new ArrayList<>();
        if (alternatives.size() > MatcherSizes.WIDEST) {
            MatcherSizes.runs(alternatives)
                    .forEach(run -> options.add(new Run(body, choiceOf(run), call(run, "Part"))));
        } else {
            if (!alternatives.get(0).isExtension() && !alternatives.stream().allMatch(MatcherRule::isLeaf)) {
                body.line("int from = at, mark = nodes.mark()");
            }
            alternatives.forEach(planned -> options.add(new Single(body, planned)));
        }
        MatcherChoice.last(owner, body, options);
    }

    /** Whether its node is made in one step, which needs neither its start nor a mark. */
    private static boolean isLeaf(PlannedAlternative seed) {
        return MatcherBody.isToken(seed.body()) && !seed.adjacent();
    }

    /** Some of the alternatives of a rule that has too many for one method. */
    private record Run(MatcherBody body, Expr expr, String call) implements MatcherChoice.Option {
        @Override
        public void write(Runnable unused, List<BitSet> known, Exit failure) {
            body.when("(at = " + call + ") < 0", failure.afterCall());
            body.line("return at");
        }
    }

    /** One alternative, which makes its node and returns. */
    private final class Single implements MatcherChoice.Option {
        private final MatcherBody body;
        private final PlannedAlternative planned;

        Single(MatcherBody body, PlannedAlternative planned) {
            this.body = body;
            this.planned = planned;
        }

        @Override
        public Expr expr() {
            return planned.body();
        }

        @Override
        public List<String> guards() {
            List<String> guards = new ArrayList<>();
            if (planned.isExtension() && planned.rank() > 0) {
                guards.add("floor <= " + planned.rank() + " && " + planned.rank() + " < below");
            }
            if (planned.adjacent()) {
                guards.add("tokens.isAdjacent(from)");
            }
            return guards;
        }

        @Override
        public void write(Runnable expr, List<BitSet> known, Exit failure) {
            Alternative alternative = planned.alternative();
            body.comment(rule.rule().name() + " := "
                    + alternative.spelling()
                    + alternative.label().map(label -> " #" + label).orElse(""));
            body.nameParts(name + alternative.label().map(JavaNames::upperCamel).orElse(""));
            Optional<String> tokenSlot =
                    planned.isExtension() ? Optional.empty() : body.expectToken(planned.body(), known, failure);
            if (tokenSlot.isEmpty()) {
                expr.run();
            }
            if (rule.ranked()) {
                body.line(
                        planned.ceiling() == Op.NO_CEILING
                                ? "ceiling = NO_CEILING"
                                : "lowerCeiling(" + planned.ceiling() + ")");
            }
            String constant = owner.constants.alternative(alternative.id());
            String node = planned.isExtension()
                    ? "extend(" + constant + ", " + owner.constants.slot(planned.operandSlot())
                    : "finish(" + constant;
            String end = tokenSlot
                    .map(slot -> "leaf(" + constant + ", " + slot + ", at, slot)")
                    .orElse(node + ", mark, from, at, slot)");
            body.line(
                    "return " + (rule.extensions().isEmpty() ? kept(tokenSlot.isPresent() ? "at" : "from", end) : end));
        }
    }
}
