package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.peg.Assembler.Label;
import dev.ichor.runtime.spi.Op;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compiles all the rules into one linked program for the runtime's machine, in the format of {@link Op}. */
public final class PegProgram {
    /** A choice of fewer options tests them one by one. */
    private static final int SWITCH_OPTIONS = 4;

    /** The cells that a jump table may take for each option. */
    private static final int SWITCH_SPREAD = 48;

    // Dispatch is only a short cut, so a vast grammar does without its wide sets.
    private static final int MOST_SET_WORDS = 200_000;
    private static final int NARROW_SET = 4;

    private final PegPlan plan;
    private final Grammar grammar;
    private final Lookahead lookahead;
    private final SecondTokens seconds;
    private final Shortest shortest;
    private final Assembler out = new Assembler();
    private final List<Label> bodies = new ArrayList<>();

    private PegProgram(PegPlan plan) {
        this.plan = plan;
        this.grammar = plan.grammar();
        this.lookahead = plan.lookahead();
        this.seconds = new SecondTokens(plan);
        this.shortest = new Shortest(plan);
    }

    public static int[] of(PegPlan plan) {
        return new PegProgram(plan).program();
    }

    private int[] program() {
        List<Label> entries = labels(grammar.rules().size());
        bodies.addAll(labels(entries.size()));
        entries.forEach(out::add);
        for (RulePlan rule : plan.rules()) {
            int id = rule.rule().id();
            out.place(entries.get(id));
            call(id, 0, Slot.NONE);
            out.add(Op.HALT);
            out.place(bodies.get(id));
            rule(rule);
        }
        return out.link();
    }

    private List<Label> labels(int count) {
        return IntStream.range(0, count).mapToObj(i -> out.label()).toList();
    }

    private void rule(RulePlan rule) {
        Label matched = out.label();
        alternatives(rule.seeds(), matched);
        out.add(Op.FAIL);
        out.place(matched);
        if (!rule.extensions().isEmpty()) {
            alternatives(rule.extensions(), matched);
        }
        out.add(Op.RETURN);
    }

    /** Jumps to a label after the first alternative that matches, and falls through if none does. */
    private void alternatives(List<PlannedAlternative> alternatives, Label matched) {
        List<Expr> options = alternatives.stream().map(PlannedAlternative::body).toList();
        boolean extensions = alternatives.get(0).isExtension();
        if (alternatives.size() == 1 && !extensions) {
            expr(options.get(0));
            finish(alternatives.get(0), matched);
            return;
        }
        List<Label> starts = dispatch(options);
        BitSet rivalled = rivalled(options);
        int closer = extensions ? -1 : shortest.option(options);
        for (int i = 0; i < alternatives.size(); i++) {
            PlannedAlternative planned = alternatives.get(i);
            Label next = starts.get(i + 1);
            if (extensions && planned.rank() > 0) {
                out.add(Op.LEVEL, planned.rank()).add(next);
            }
            testSecondToken(planned.body(), rivalled.get(i), next);
            attempt(planned.body(), next, i == closer);
            if (planned.adjacent()) {
                out.add(Op.ADJACENT, Op.RULE_START);
            }
            expr(planned.body());
            Label committed = out.label();
            out.add(Op.COMMIT).add(committed).place(committed);
            finish(planned, matched);
            out.place(next);
        }
    }

    private void finish(PlannedAlternative planned, Label matched) {
        out.add(Op.FINISH, planned.alternative().id(), planned.operandSlot(), planned.ceiling());
        if (plan.rule(planned.alternative().rule()).extensions().isEmpty()) {
            out.add(Op.RETURN);
        } else {
            out.add(Op.JUMP).add(matched);
        }
    }

    /** Adds a jump table if it pays. Returns a label for each option and one for the end; the first is placed. */
    private List<Label> dispatch(List<Expr> options) {
        List<Label> starts = labels(options.size() + 1);
        if (options.size() >= SWITCH_OPTIONS) {
            Map<Integer, Label> targets = new HashMap<>();
            BitSet covered = new BitSet();
            int always = 0;
            for (; always < options.size() && !lookahead.isNullable(options.get(always)); always++) {
                BitSet added = lookahead.first(options.get(always));
                added.andNot(covered);
                covered.or(added);
                Label start = starts.get(always);
                added.stream().forEach(kind -> targets.put(kind, start));
            }
            int lowest = Math.max(0, covered.nextSetBit(0));
            if (covered.length() - lowest <= SWITCH_SPREAD * options.size()) {
                Label otherwise = starts.get(always);
                out.add(Op.SWITCH, lowest, covered.length() - lowest).add(otherwise);
                IntStream.range(lowest, covered.length())
                        .forEach(kind -> out.add(targets.getOrDefault(kind, otherwise)));
            }
        }
        out.place(starts.get(0));
        return starts;
    }

    /** The options whose first token may also start a later one. */
    private BitSet rivalled(List<Expr> options) {
        BitSet rivalled = new BitSet();
        BitSet later = new BitSet();
        for (int i = options.size() - 1; i >= 0; i--) {
            BitSet first = lookahead.first(options.get(i));
            rivalled.set(i, first.intersects(later));
            later.or(first);
        }
        return rivalled;
    }

    // Generated methods ask the second token too, and the machine has to parse what they do within the same limits.
    private void testSecondToken(Expr option, boolean rivalled, Label otherwise) {
        if (rivalled) {
            seconds.of(option, lookahead.first(option))
                    .filter(this::hasRoomFor)
                    .ifPresent(second -> out.add(Op.SECOND).add(second).add(otherwise));
        }
    }

    private boolean hasRoomFor(BitSet set) {
        return out.setWords() <= MOST_SET_WORDS || Assembler.wordCount(set) <= NARROW_SET;
    }

    private void attempt(Expr option, Label otherwise, boolean closes) {
        BitSet first = lookahead.first(option);
        out.add(Op.TRY);
        if (lookahead.isNullable(option) || !hasRoomFor(first)) {
            out.add(Op.ALL);
        } else {
            out.add(first);
        }
        out.add(otherwise).add(closes ? 1 : 0);
    }

    private void expr(Expr expr) {
        Runnable writer = switch (expr.tag()) {
            case TAKE -> () -> take((Expr.Take) expr);
            case ANY -> () -> out.add(Op.ANY, anyKind());
            case CALL -> () -> call((Expr.Call) expr);
            case NATIVE -> () -> hook(grammar.hook(((Expr.Native) expr).hook()), ((Expr.Native) expr).slot());
            case TRIVIA -> () -> out.add(Op.TRIVIA, ((Expr.Trivia) expr).token());
            case SEQUENCE -> () -> expr.parts().forEach(this::expr);
            case CHOICE -> () -> choice(expr.parts());
            case REPEAT -> () -> repeat(((Expr.Repeat) expr).body(), ((Expr.Repeat) expr).count());
            case TEXT_CAPTURE -> () -> textCapture((Expr.TextCapture) expr);
            case AHEAD -> () -> ahead((Expr.Ahead) expr);
            case ADJACENT -> () -> adjacent((Expr.Adjacent) expr);
            case LAYOUT -> () -> layout((Expr.Layout) expr);
        };
        writer.run();
    }

    private void take(Expr.Take take) {
        out.add(Op.TAKE, take.token(), take.slot());
        if (grammar.token(take.token()).standIns().isEmpty()) {
            out.add(Op.ALL);
        } else {
            out.add(lookahead.first(take));
        }
    }

    private void call(Expr.Call call) {
        call(call.rule(), plan.floor(call), call.slot());
    }

    private void textCapture(Expr.TextCapture text) {
        out.add(Op.OPEN);
        expr(text.body());
        out.add(Op.END_TEXT, text.slot());
    }

    private void ahead(Expr.Ahead ahead) {
        Label end = out.label();
        out.add(Op.AHEAD, ahead.negated() ? 1 : 0).add(end);
        expr(ahead.body());
        out.add(Op.END_AHEAD).place(end);
    }

    private void adjacent(Expr.Adjacent adjacent) {
        boolean orNothing = plan.mayMatchNothing(adjacent);
        out.add(Op.ADJACENT, orNothing ? Op.OR_NOTHING : Op.NEXT_TOKEN);
        expr(adjacent.body());
        if (orNothing) {
            out.add(Op.CLOSE);
        }
    }

    private void layout(Expr.Layout layout) {
        out.add(Op.LAYOUT, layout.deeper() ? 1 : 0);
        expr(layout.body());
        out.add(Op.CLOSE);
    }

    private void call(int rule, int floor, int slot) {
        out.add(Op.CALL)
                .add(bodies.get(rule))
                .add(rule, floor, slot, plan.rule(rule).memoised() ? 1 : 0);
    }

    private void hook(Hook hook, int slot) {
        Label end = out.label();
        out.add(Op.HOOK, hook.id(), slot).add(end);
        Optional<Integer> standIn = shortest.standIn(hook);
        if (standIn.isPresent()) {
            call(standIn.get(), 0, slot);
        } else if (slot == Slot.NONE) {
            out.add(Op.ANY, anyKind());
        } else {
            out.add(Op.OPEN, Op.ANY, anyKind(), Op.END_TEXT, slot);
        }
        out.place(end);
    }

    /** A kind for recovery to insert where any will do. */
    private int anyKind() {
        return IntStream.range(Schema.INVALID + 1, grammar.lexicon().kindCount())
                .filter(kind -> !grammar.token(kind).skipped())
                .findFirst()
                .orElse(Schema.INVALID);
    }

    private void choice(List<Expr> options) {
        Label end = out.label();
        List<Label> starts = dispatch(options);
        BitSet rivalled = rivalled(options);
        int closer = shortest.option(options);
        for (int i = 0; i < options.size(); i++) {
            testSecondToken(options.get(i), rivalled.get(i), starts.get(i + 1));
            attempt(options.get(i), starts.get(i + 1), i == closer);
            expr(options.get(i));
            out.add(Op.COMMIT).add(end).place(starts.get(i + 1));
        }
        out.add(Op.FAIL).place(end);
    }

    // Required and optional rounds share the body, as a copy for each would double with every level of nesting.
    private void repeat(Expr body, Count count) {
        boolean counted = count.min() > 1 || (count.max() != 1 && !count.isLoop());
        Label again = out.label();
        Label optional = out.label();
        Label round = out.label();
        Label exit = out.label();
        if (counted) {
            out.add(Op.OPEN).place(again);
            out.add(Op.COUNT, count.min(), count.max()).add(optional).add(exit);
        }
        if (count.min() > 0) {
            Label failed = out.label();
            out.add(Op.TRY, Op.ALL).add(failed).add(1, Op.JUMP).add(round).place(failed);
            out.add(Op.FAIL);
        }
        out.place(optional);
        attempt(body, exit, false);
        out.place(round);
        expr(body);
        out.add(Op.COMMIT)
                .add(counted ? again : count.isLoop() ? optional : exit)
                .place(exit);
        if (counted) {
            out.add(Op.CLOSE);
        }
    }
}
