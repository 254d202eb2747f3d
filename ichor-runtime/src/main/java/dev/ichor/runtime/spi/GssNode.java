package dev.ichor.runtime.spi;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A state that all stacks share which are in it before one token. Most have one edge, so a node is its own first. */
final class GssNode extends GssEdge implements LrCompletion.States {
    final int state;

    /** The number of nodes under this one, along first edges. */
    final int depth;

    /**
     * The round that made it. A node that mirrors a frame of the LR stack has a negative one, which rises with depth.
     */
    final int round;

    /** The reductions that have come down to it in the current round. */
    @Nullable
    GssReduction reductions;

    /** Where forced reductions lead from here. */
    @Nullable
    Shortcut shortcuts;

    /** Whether it is known that more than one stack leads down from here. */
    boolean tangled;

    GssNode(int state, int round, GssNode below, Choices choices) {
        super(below, choices);
        this.state = state;
        this.depth = below.depth + 1;
        this.round = round;
    }

    /** Makes the floor. */
    GssNode() {
        this.state = 0;
        this.depth = 0;
        this.round = Integer.MIN_VALUE;
    }

    @Override
    public int state() {
        return state;
    }

    @Override
    public GssNode below() {
        return below;
    }

    @Override
    public void addAllBelow(Set<LrCompletion.States> into) {
        for (GssEdge edge = this; edge != null; edge = edge.next) {
            into.add(edge.below);
        }
    }

    /** The shortcut for a reduction to a nonterminal on top of this node. */
    @Nullable
    Shortcut shortcut(int head) {
        Shortcut shortcut = shortcuts;
        while (shortcut != null && shortcut.head != head) {
            shortcut = shortcut.next;
        }
        return shortcut;
    }

    void addShortcut(int head, GssNode end, int production, Choices passed) {
        Shortcut others = null;
        for (Shortcut old = shortcuts; old != null; old = old.next) {
            if (old.head != head) {
                others = new Shortcut(old.head, old.end, old.production, old.passed, others);
            }
        }
        shortcuts = new Shortcut(head, end, production, passed, others);
    }

    /**
     * A run of reductions that follow whatever the next token is, as the transitive items of Leo's "A general
     * context-free parsing algorithm running in linear time on every LR(k) grammar without using lookahead".
     */
    static final class Shortcut {
        final int head;

        /** The node on top of which the last production of the run is reduced. */
        final GssNode end;

        final int production;

        /** The choices of the symbols that the run pops. */
        final Choices passed;

        final @Nullable Shortcut next;

        Shortcut(int head, GssNode end, int production, Choices passed, @Nullable Shortcut next) {
            this.head = head;
            this.end = end;
            this.production = production;
            this.passed = passed;
            this.next = next;
        }
    }
}
