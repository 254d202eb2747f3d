package dev.ichor.processor.emit.onepass;

import com.palantir.javapoet.CodeBlock;
import dev.ichor.processor.emit.write.Statements;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.peg.Lookahead;
import dev.ichor.processor.peg.PlannedAlternative;
import dev.ichor.processor.peg.RulePlan;
import dev.ichor.runtime.spi.Op;
import dev.ichor.runtime.spi.Schema;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Writes the body of one rule's method. It never goes back: at the first token that does not fit, it returns false.
 * {@code known} is always the kinds that the next token may have, if a test has settled that.
 */
final class RuleCode extends Statements {
    private static final String FAIL = "return false";

    private final OnePassEmitter owner;
    private final RulePlan rule;
    private final Lookahead lookahead;
    private final Map<Integer, Logging> loggings;

    /** That of the alternative which is being written. */
    private Logging logging = new Logging(Map.of(), Optional.empty(), Map.of());

    /** The loggings are by the ids of the rule's alternatives. */
    RuleCode(OnePassEmitter owner, RulePlan rule, Map<Integer, Logging> loggings) {
        this.owner = owner;
        this.rule = rule;
        this.lookahead = owner.plan.lookahead();
        this.loggings = loggings;
    }

    CodeBlock write() {
        when("room <= 0", FAIL);
        if (!rule.extensions().isEmpty()) {
            line("int from = here(), chain = open(), outside = height");
        } else if (loggings.values().stream().anyMatch(each -> each.step().isPresent())) {
            line("int from = here()");
        }
        if (loggings.values().stream().anyMatch(each -> !each.routes().isEmpty())) {
            line("int " + Logging.ROUTE + " = 0");
        }
        choice(
                bodies(rule.seeds()),
                FAIL,
                (index, known) -> alternative(rule.seeds().get(index), known));
        if (rule.extensions().isEmpty()) {
            line("return true");
        } else {
            open("while (true)");
            choice(bodies(rule.extensions()), endChain(), (index, known) -> extension(index, known));
            close();
        }
        return code();
    }

    private String endChain() {
        return "return finish(chain, " + owner.steps.constant(owner.steps.chain()) + ", slot, from, outside)";
    }

    private static List<Expr> bodies(List<PlannedAlternative> alternatives) {
        return alternatives.stream().map(PlannedAlternative::body).toList();
    }

    private void extension(int index, Optional<BitSet> known) {
        PlannedAlternative extension = rule.extensions().get(index);
        if (extension.rank() > 0) {
            when("floor > " + extension.rank() + " || " + extension.rank() + " >= ceiling", endChain());
        }
        alternative(extension, known);
    }

    private void alternative(PlannedAlternative planned, Optional<BitSet> known) {
        Alternative alternative = planned.alternative();
        comment(rule.rule().name() + " := " + alternative.spelling()
                + alternative.label().map(label -> " #" + label).orElse(""));
        logging = loggings.getOrDefault(alternative.id(), logging);
        boolean opens = logging.step().filter(Step::hasChildren).isPresent();
        // The alternative of a rule that has only one stands in no block of its own.
        String node = planned.isExtension() ? "extension" : "node";
        String outer = planned.isExtension() ? "before" : "outer";
        if (opens) {
            line("int " + node + " = open(), " + outer + " = height");
        }
        match(planned.body(), known);
        logging.step()
                .map(step -> logging.routes().isEmpty() ? owner.steps.constant(step) : Logging.ROUTE)
                .ifPresent(step -> line(
                        opens
                                ? "finish(" + node + ", " + step + ", slot, from, " + outer + ")"
                                : "logLeaf(" + step + ", slot, from)"));
        if (rule.ranked()) {
            int own = planned.ceiling();
            line(own == Op.NO_CEILING ? "ceiling = NO_CEILING" : "if (ceiling > " + own + ") ceiling = " + own);
        }
    }

    /** Only the last option may match nothing. If it does not, the statement stands for any other kind. */
    private void choice(List<Expr> options, String otherwise, BiConsumer<Integer, Optional<BitSet>> writer) {
        int last = options.size() - 1;
        if (last == 0 && otherwise.equals(FAIL)) {
            writer.accept(0, Optional.empty());
            return;
        }
        boolean nullable = lookahead.isNullable(options.get(last));
        open("switch (kind)");
        for (int index = 0; index < (nullable ? last : last + 1); index++) {
            BitSet first = lookahead.first(options.get(index));
            open(CodeBlock.of("case $L ->", owner.tests.labels(first)));
            writer.accept(index, Optional.of(first));
            close();
        }
        open("default ->");
        if (nullable) {
            writer.accept(last, Optional.empty());
        } else {
            line(otherwise);
        }
        close();
        close();
    }

    private void match(Expr expr, Optional<BitSet> known) {
        Runnable writer = switch (expr.tag()) {
            case TAKE -> () -> take((Expr.Take) expr, known);
            case ANY -> () -> any(expr, known);
            case CALL -> () -> call((Expr.Call) expr);
            case SEQUENCE -> () -> sequence(expr.parts(), known);
            case CHOICE ->
                () -> choice(
                        expr.parts(), FAIL, (index, first) -> match(expr.parts().get(index), first));
            case REPEAT -> () -> repeat(((Expr.Repeat) expr).body(), ((Expr.Repeat) expr).count());
            case TEXT_CAPTURE -> () -> textCapture((Expr.TextCapture) expr, known);
            case AHEAD -> () -> when("kind != " + owner.constants.kind(Schema.END), FAIL);
            case NATIVE, TRIVIA, ADJACENT, LAYOUT -> throw new AssertionError("not predictable: " + expr);
        };
        writer.run();
    }

    private void sequence(List<Expr> items, Optional<BitSet> known) {
        for (int index = 0; index < items.size(); index++) {
            match(items.get(index), index == 0 ? known : Optional.empty());
        }
    }

    private void expect(Expr token, Optional<BitSet> known) {
        BitSet kinds = lookahead.first(token);
        if (!known.equals(Optional.of(kinds))) {
            when(owner.tests.test("kind", kinds, false), FAIL);
        }
    }

    private void any(Expr any, Optional<BitSet> known) {
        expect(any, known);
        line("advance()");
    }

    private void take(Expr.Take take, Optional<BitSet> known) {
        expect(take, known);
        owner.openers.finisher(take.token()).ifPresent(scan -> when("!endsAt(lexer." + scan + "(here()))", FAIL));
        under(take.slot())
                .ifPresent(slot ->
                        line("logToken(" + owner.steps.constant(owner.steps.token(take.token())) + ", " + slot + ")"));
        line("advance()");
    }

    private void call(Expr.Call call) {
        Optional<String> slot = under(call.slot());
        String unused = "unused" + local();
        if (slot.isEmpty()) {
            line("int " + unused + " = open()");
        }
        when("!" + owner.call(call.rule(), slot.orElse("0"), owner.plan.floor(call), "room - 1"), FAIL);
        if (slot.isEmpty()) {
            line("drop(" + unused + ")");
        }
    }

    private void textCapture(Expr.TextCapture text, Optional<BitSet> known) {
        Optional<String> slot = under(text.slot());
        String start = "start" + local();
        slot.ifPresent(unused -> line("int " + start + " = here()"));
        match(text.body(), known);
        slot.ifPresent(
                each -> line("logLeaf(" + owner.steps.constant(owner.steps.text()) + ", " + each + ", " + start + ")"));
    }

    /** The slot that a capture is logged under, if its value is used. This also notes the route that it takes. */
    private Optional<String> under(int slot) {
        Optional.ofNullable(logging.routes().get(slot))
                .ifPresent(step -> line(Logging.ROUTE + " = " + owner.steps.constant(step)));
        return Optional.ofNullable(logging.under().get(slot));
    }

    private void repeat(Expr body, Count count) {
        BitSet first = lookahead.first(body);
        String test = owner.tests.test("kind", first, true);
        if (count.equals(Count.OPTIONAL) || count.equals(Count.ANY)) {
            open((count.isLoop() ? "while (" : "if (") + test + ")");
            match(body, Optional.of(first));
            close();
            return;
        }
        String rounds = "rounds" + local();
        line("int " + rounds + " = 0");
        open("for (; " + (count.isLoop() ? "" : rounds + " < " + count.max() + " && ") + test + "; " + rounds + "++)");
        match(body, Optional.of(first));
        close();
        if (count.min() > 0) {
            when(rounds + " < " + count.min(), FAIL);
        }
    }
}
