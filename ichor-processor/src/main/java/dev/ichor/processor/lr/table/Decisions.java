package dev.ichor.processor.lr.table;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Level;
import dev.ichor.processor.lr.flat.Effort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** Settles what a state does where it could do several things, by levels and then by {@code @prefer_shift}. */
public final class Decisions {
    /**
     * What is left to do before one kind.
     *
     * @param reductions complete items, by rising production
     */
    public record Decision(boolean shifts, List<Integer> reductions) {
        boolean isOpen() {
            return reductions.size() + (shifts ? 1 : 0) > 1;
        }
    }

    /** Who gets an operand that stands between the end of one alternative and the start of another. */
    private enum Winner {
        EARLIER,
        LATER,
        NEITHER,
        UNSETTLED
    }

    private final Items items;
    private final Lookaheads lookaheads;
    private final Effort effort;
    private final BitSet preferShift = new BitSet();

    public Decisions(Items items, Lookaheads lookaheads, Effort effort) {
        this.items = items;
        this.lookaheads = lookaheads;
        this.effort = effort;
        if (items.grammar.engine() == Engine.LR) {
            for (int token : items.grammar.preferShift()) {
                items.grammar.token(token).acceptedKinds().forEach(preferShift::set);
            }
        }
    }

    /** The kinds before which a core has more than one action on some way into it. */
    BitSet contested(Core core) {
        BitSet contested = new BitSet();
        if (core.complete.length > 1 || (core.complete.length == 1 && core.columns.length > 0)) {
            BitSet taken = new BitSet();
            for (int i = 0; i < core.columns.length && core.columns[i] < items.kindCount(); i++) {
                taken.set(core.columns[i]);
            }
            for (int item : core.complete) {
                BitSet lookahead = lookaheads.of(core.node(items, item));
                BitSet again = (BitSet) lookahead.clone();
                again.and(taken);
                contested.or(again);
                taken.or(lookahead);
            }
        }
        return items.sets.share(contested);
    }

    /**
     * Whether merging the ways into a core could change its decision for the worse. It cannot where it only adds a
     * reduction that loses, or a fork that leads nowhere.
     *
     * @param forks whether the table may keep several actions
     */
    boolean dependsOnContext(Core core, int kind, boolean forks) {
        for (int item : core.complete) {
            Winner winner = follows(core.node(items, item), kind) ? winner(core, item, kind) : Winner.UNSETTLED;
            if (winner == Winner.EARLIER || winner == Winner.NEITHER) {
                return true;
            }
        }
        return !forks && decideMerged(core, kind).reductions().size() > 1;
    }

    /** The decision for all the ways into a core together. */
    Decision decideMerged(Core core, int kind) {
        return decide(core, kind, node -> follows(node, kind));
    }

    private boolean follows(int node, int kind) {
        return lookaheads.of(node).get(kind);
    }

    /** The decision where the kind follows just these nodes. */
    Decision decide(Core core, int kind, IntPredicate follows) {
        effort.spend(1 + (core.kernel.length + core.complete.length) / 16);
        List<Integer> reductions = new ArrayList<>();
        boolean beaten = false;
        for (int item : core.complete) {
            if (follows.test(core.node(items, item))) {
                Winner winner = winner(core, item, kind);
                beaten |= winner == Winner.EARLIER || winner == Winner.NEITHER;
                if (winner == Winner.EARLIER || winner == Winner.UNSETTLED) {
                    reductions.add(item);
                }
            }
        }
        boolean shifts = core.hasColumn(kind);
        if (beaten && !hasUnsettledEnd(core, kind, follows)) {
            // An operator goes on by a shift, or by reducing an empty production that stands before its first token.
            shifts = false;
            reductions.removeIf(item -> items.dot(item) == 0);
        }
        return shifts && preferShift.get(kind) ? new Decision(true, List.of()) : new Decision(shifts, reductions);
    }

    /** Whether an item that levels say nothing about could end before the kind. Its conflicts remain. */
    private boolean hasUnsettledEnd(Core core, int kind, IntPredicate follows) {
        for (int item : core.kernel) {
            if (items.mayEnd(item) && follows.test(core.node(items, item)) && isUnsettled(core, item, kind)) {
                return true;
            }
        }
        return false;
    }

    /** Compares an item that ends with all those that go on with the kind. They must be operators, and agree. */
    private Winner winner(Core core, int ending, int kind) {
        if (!endsWithOperand(ending)) {
            return Winner.UNSETTLED;
        }
        effort.spend(core.kernel.length / 16);
        Alternative earlier = items.alternative(ending);
        Winner agreed = Winner.UNSETTLED;
        for (int item : core.kernel) {
            if (items.first(item).get(kind)) {
                Alternative later = items.alternative(item);
                if (!isAfterFirstOperand(item) || later.rule() != earlier.rule()) {
                    return Winner.UNSETTLED;
                }
                Winner winner =
                        compare(earlier.level().orElseThrow(), later.level().orElseThrow());
                if (agreed != Winner.UNSETTLED && winner != agreed) {
                    return Winner.UNSETTLED;
                }
                agreed = winner;
            }
        }
        return agreed;
    }

    private static Winner compare(Level earlier, Level later) {
        if (earlier.number() != later.number()) {
            return earlier.number() > later.number() ? Winner.EARLIER : Winner.LATER;
        }
        return switch (earlier.associativity()) {
            case LEFT -> Winner.EARLIER;
            case RIGHT -> Winner.LATER;
            case NONE -> Winner.NEITHER;
        };
    }

    /**
     * Whether only operators go on with a kind after an item that ends, but some would get the operand and some not.
     */
    public boolean levelsDisagree(Core core, int ending, int kind) {
        return endsWithOperand(ending)
                && isUnsettled(core, ending, kind)
                && Arrays.stream(core.kernel)
                        .filter(item -> items.first(item).get(kind))
                        .allMatch(item -> isAfterFirstOperand(item)
                                && items.head(item) == items.alternative(ending).rule());
    }

    /** Whether levels have no say between an item that ends and those that go on with a kind. */
    public boolean isUnsettled(Core core, int ending, int kind) {
        return winner(core, ending, kind) == Winner.UNSETTLED;
    }

    /** Whether an item has just passed the last operand of an alternative with a level. */
    private boolean endsWithOperand(int item) {
        Alternative alternative = items.alternative(item);
        return items.isComplete(item)
                && items.dot(item) > 0
                && items.nonterminal(item - 1) == alternative.rule()
                && (items.flat.rightLinear() || items.head(item) == alternative.rule())
                && alternative.level().isPresent()
                && alternative.endsWithRule();
    }

    /** Whether an item has just passed the first operand of an alternative with a level. */
    private boolean isAfterFirstOperand(int item) {
        Alternative alternative = items.alternative(item);
        return items.dot(item) == 1
                && items.head(item) == alternative.rule()
                && alternative.level().isPresent()
                && alternative.startsWithRule();
    }
}
