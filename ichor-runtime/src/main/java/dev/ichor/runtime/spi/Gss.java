package dev.ichor.runtime.spi;

import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Tomita's graph-structured stack: all the LR stacks that a text can lead to, sharing what they have in common. A
 * {@link GssNode} is a state, and a {@link GssEdge} is a symbol that leads down to the state before it. It builds no
 * tree, but may keep the {@link Choices} of the least derivation of each symbol.
 *
 * <p>A <em>round</em> moves all the stacks on by one token, in three steps that call each other until no work is left:
 *
 * <ol>
 *   <li>{@link #pushSymbol} puts a state on a node, and starts that state's actions. A shift gives a {@link Top} for
 *       the next round.
 *   <li>{@link #popSymbols} takes a reduction down the edges, for as long as there is only one way.
 *   <li>{@link #queueReduction} parks it where the ways part or where it is complete, and drops it if an equal one is
 *       there. From the queue it goes down each edge, or pushes its rule's symbol.
 * </ol>
 *
 * <p>A round changes only the nodes that it makes, so the tops of any earlier round can be fed again. When a better
 * derivation turns up for a reduction that has already gone on, it goes on again; the order of the queue confines that
 * to one span.
 */
final class Gss {
    /** How many forced reductions in a row earn a shortcut. Each pass over a chain shortens it by this factor. */
    private static final int SHORTCUT_LENGTH = 8;

    /** How many reductions a round may keep at the plain price. Only ambiguity that grows with the input makes more. */
    private static final int ORDINARY_REDUCTIONS = 64;

    /** A tie costs more than its comparison counts, as the parts of the two derivations lie far apart in memory. */
    private static final int STEPS_PER_TIE = 5;

    /** The depth past which a stack has a price. */
    private static final int FREE_DEPTH = 1 << 21;

    private static final int BYTES_PER_NODE = 64;

    final LrTable table;
    private final Budget budget;

    /** Whether the choices are kept, or only the verdict matters. */
    private final boolean choosing;

    /** By the index of a state, its latest node. */
    private final @Nullable GssNode[] nodes;

    private final GssReduction.Queue queue = new GssReduction.Queue();

    private final GssPruner pruner;

    /** The nodes that have got a second edge in this round. */
    private final ArrayDeque<GssNode> joined = new ArrayDeque<>();

    /** The rope of each single choice, by its bits under a leading one. */
    private @Nullable Choices[] singleChoices = {};

    private int round;
    private int deepest = FREE_DEPTH;

    /** The reductions beyond the ordinary since the stack was last linear. */
    private int extraReductions;

    // The current round.
    private int kind;
    private int offset;
    private int reductionCount;
    private @Nullable GssReduction newest;
    private @Nullable Top shifted;

    /**
     * The top of some stacks, between two rounds: a state that has no node yet, as the next token may leave it at once.
     */
    static final class Top extends GssEdge {
        final int state;

        Top(int state, GssNode below, Choices choices, @Nullable Top next) {
            super(below, choices);
            this.state = state;
            this.next = next;
        }
    }

    Gss(LrTable table, Budget budget, boolean choosing) {
        this.table = table;
        this.budget = budget;
        this.choosing = choosing;
        this.pruner = new GssPruner(budget, choosing);
        this.nodes = new GssNode[table.stateCount()];
    }

    /**
     * Takes every action on a token, and returns the tops after it, or null if no stack can take it. To accept counts
     * as shifting the end of the input.
     *
     * @param offset where the token starts, for the budget
     */
    @Nullable
    Top feed(Top tops, int kind, int offset) {
        this.kind = kind;
        this.offset = offset;
        round++;
        reductionCount = 0;
        shifted = null;
        for (Top top = tops; top != null; top = (Top) top.next) {
            pushSymbol(top.state, top.below, top.choices, null);
        }
        while (queue.size > 0) {
            resume(queue.take());
        }
        endRound();
        return shifted;
    }

    private void resume(GssReduction reduction) {
        GssNode node = reduction.node;
        if (reduction.left == 0) {
            int state = table.goTo(node.state, reduction.production);
            reduction.edge = pushSymbol(state, node, reduction.choices, reduction.edge);
            return;
        }
        for (GssEdge edge = node; edge != null; edge = edge.next) {
            popEdge(edge, reduction);
        }
    }

    private void popEdge(GssEdge edge, GssReduction reduction) {
        popSymbols(edge.below, reduction.production, reduction.left - 1, edge.choices.then(reduction.choices));
    }

    private void endRound() {
        for (GssReduction reduction = newest; reduction != null; reduction = reduction.older) {
            reduction.node.reductions = null;
        }
        newest = null;
        while (!joined.isEmpty()) {
            pruner.prune(joined.remove(), offset);
        }
    }

    /**
     * Pushes a symbol on a node, and takes the actions of the state after it. A state that only pops the symbol again
     * needs no node of its own.
     *
     * @param known what this returned for a worse derivation of the same symbol
     * @return the edge of the symbol, if the state needs a node
     */
    private @Nullable GssEdge pushSymbol(int state, GssNode below, Choices choices, @Nullable GssEdge known) {
        budget.spend(1, offset);
        int actions = table.action(state, kind);
        int count = LrTable.isFork(actions) ? table.forkSize(actions) : actions == LrTable.ERROR ? 0 : 1;
        boolean needsNode = false;
        for (int rank = 0; rank < count; rank++) {
            int action = action(actions, rank);
            int length = LrTable.isReduce(action) ? table.length(LrTable.production(action)) : 0;
            if (length == 0) {
                needsNode = true;
            } else {
                popSymbols(below, LrTable.production(action), length - 1, choices.then(choice(rank, count)));
            }
        }
        if (!needsNode) {
            return null;
        }
        GssNode node = nodes[table.index(state)];
        if (node != null && node.round == round) {
            return join(node, below, choices, known);
        }
        node = newNode(state, round, below, choices);
        nodes[table.index(state)] = node;
        actOnTopOf(node, actions, count);
        return node;
    }

    private int action(int actions, int rank) {
        return LrTable.isFork(actions) ? table.forkAction(actions, rank) : actions;
    }

    /** Takes the actions that leave a node where it is: the shift, and the reductions of empty productions. */
    private void actOnTopOf(GssNode node, int actions, int count) {
        for (int rank = 0; rank < count; rank++) {
            int action = action(actions, rank);
            if (!LrTable.isReduce(action)) {
                shifted = new Top(action, node, choice(rank, count), shifted);
            } else if (table.length(LrTable.production(action)) == 0) {
                popSymbols(node, LrTable.production(action), 0, choice(rank, count));
            }
        }
    }

    /**
     * Gives a node of this round a further edge, or a better derivation for one that it has. After an empty production,
     * reductions may have passed through the node already. They must go down this edge too, which is what hidden left
     * recursion and empty tails need.
     */
    private GssEdge join(GssNode node, GssNode below, Choices choices, @Nullable GssEdge known) {
        GssEdge edge = known;
        if (edge == null) {
            if (node.next == null) {
                joined.add(node);
            }
            edge = new GssEdge(below, choices);
            edge.next = node.next;
            node.next = edge;
        }
        edge.choices = choices;
        for (GssReduction passed = node.reductions; passed != null; passed = passed.next) {
            if (passed.left > 0 && !passed.waiting) {
                popSymbols(below, passed.production, passed.left - 1, choices.then(passed.choices));
            }
        }
        return edge;
    }

    /**
     * Takes a reduction down from a node for as long as there is one way. If the state after it can only reduce again,
     * that reduction is <em>forced</em>, and follows at once. A right-recursive list is a chain of forced reductions,
     * which a stack that is about to die may run down at each item, so this leaves shortcuts along the chain.
     *
     * @param left how many symbols are still to be popped
     * @param choices those of the symbols that were popped before
     */
    private void popSymbols(GssNode node, int production, int left, Choices choices) {
        // The shortcut that is being measured: where it starts, for which nonterminal, and the choices along it.
        GssNode from = node;
        int fromHead = 0;
        Choices along = Choices.NONE;
        int forced = 0;
        int steps = 1;
        while (true) {
            // A node of this round may still get another edge.
            for (; left > 0 && node.next == null && node.round != round; left--) {
                along = node.choices.then(along);
                node = node.below;
                steps++;
            }
            if (left > 0) {
                break;
            }
            int state = table.goTo(node.state, production);
            if (!LrTable.onlyReduces(state)) {
                if (forced > 1 && from.depth - node.depth > SHORTCUT_LENGTH) {
                    from.addShortcut(fromHead, node, production, along);
                }
                break;
            }
            if (forced % SHORTCUT_LENGTH == 0) {
                if (forced > 0) {
                    from.addShortcut(fromHead, node, production, along);
                }
                choices = along.then(choices);
                along = Choices.NONE;
                from = node;
                fromHead = table.head(production);
            }
            forced++;
            steps++;
            GssNode.Shortcut shortcut = node.shortcut(table.head(production));
            if (shortcut == null) {
                production = LrTable.production(-state);
                left = table.length(production) - 1;
            } else {
                node = shortcut.end;
                production = shortcut.production;
                along = shortcut.passed.then(along);
            }
        }
        budget.spend(steps, offset);
        queueReduction(node, production, left, along.then(choices));
    }

    /** Queues a reduction, unless one that is at least as good has got here. */
    private void queueReduction(GssNode node, int production, int left, Choices choices) {
        int passed = 0;
        for (GssReduction known = node.reductions; known != null; known = known.next) {
            if (known.left == left
                    && (known.production == production
                            || (left == 0 && table.head(known.production) == table.head(production)))) {
                budget.spend((choosing ? STEPS_PER_TIE : 1) + passed / 4, offset);
                if (choosing && choices.precedes(known.choices, budget, offset)) {
                    known.choices = choices;
                    if (!known.waiting) {
                        queue.add(known);
                    }
                }
                return;
            }
            passed++;
        }
        // The price rises with their number, so that even the budget of a long input runs out before the heap does.
        int price = ++reductionCount <= ORDINARY_REDUCTIONS ? 2 : 12 + (++extraReductions >> 16);
        budget.spend(price + passed / 4, offset);
        GssReduction reduction = new GssReduction(node, production, left, choices, newest);
        node.reductions = reduction;
        newest = reduction;
        queue.add(reduction);
    }

    /**
     * Makes a node. Depth has a rising price too, which lets a stack grow to some millions of symbols, or on with a
     * long list whose items are longer than what they leave on it.
     */
    GssNode newNode(int state, int round, GssNode below, Choices choices) {
        GssNode node = new GssNode(state, round, below, choices);
        if (node.depth > deepest) {
            budget.claim(BYTES_PER_NODE, offset);
            deepest = node.depth;
            budget.spend(Math.max(0, deepest - Math.max(FREE_DEPTH, offset / 3 * 2)) >> 11, offset);
        }
        return node;
    }

    /** Notes that the stack is linear, so that nothing which ambiguity piled up is in use any longer. */
    void restart() {
        extraReductions = 0;
    }

    private Choices choice(int rank, int count) {
        if (count == 1 || !choosing) {
            return Choices.NONE;
        }
        int code = (1 << Choices.width(count)) + rank;
        if (code >= singleChoices.length) {
            singleChoices = Arrays.copyOf(singleChoices, 2 * code);
        }
        Choices choice = singleChoices[code];
        if (choice == null) {
            choice = Choices.of(rank, Choices.width(count));
            singleChoices[code] = choice;
        }
        return choice;
    }
}
