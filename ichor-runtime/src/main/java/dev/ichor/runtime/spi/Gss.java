package dev.ichor.runtime.spi;

import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Tomita's graph-structured stack, moved on by one token in each round. It builds no tree, but may keep the {@link
 * Choices} of the least derivation of each symbol.
 *
 * <p>A round changes only the nodes that it makes, so the tops of any earlier round can be fed again. Empty productions
 * can give such a node an edge after reductions have passed through it. The node remembers those, and sends them down
 * each new edge, which is what hidden left recursion and empty tails need. When a better derivation turns up for a
 * reduction that has already gone on, it goes on again; the order of the queue confines that to one span.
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
    private @Nullable Choices[] ranks = {};

    private int round;
    private int deepest = FREE_DEPTH;

    /** The reductions beyond the ordinary since the stack was last linear. */
    private int piled;

    /** The least depth that a reduction has reached since then. */
    int lowest;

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
            enter(top.state, top.below, top.choices, null);
        }
        while (queue.size > 0) {
            GssReduction reduction = queue.take();
            GssNode node = reduction.node;
            if (reduction.left == 0) {
                int state = table.goTo(node.state, reduction.production);
                reduction.edge = enter(state, node, reduction.choices, reduction.edge);
            } else {
                for (GssEdge edge = node; edge != null; edge = edge.next) {
                    pop(edge.below, reduction.production, reduction.left - 1, edge.choices.then(reduction.choices));
                }
            }
        }
        for (GssReduction reduction = newest; reduction != null; reduction = reduction.older) {
            reduction.node.reductions = null;
        }
        newest = null;
        while (!joined.isEmpty()) {
            pruner.prune(joined.remove(), offset);
        }
        return shifted;
    }

    /**
     * Pushes a symbol on a node, and takes the actions of the state after it.
     *
     * @param edge what this returned for a worse derivation of the same symbol
     * @return the edge of the symbol, if the state needs a node
     */
    private @Nullable GssEdge enter(int state, GssNode below, Choices choices, @Nullable GssEdge edge) {
        budget.spend(1, offset);
        int action = table.action(state, kind);
        boolean forks = LrTable.isFork(action);
        int count = forks ? table.forkSize(action) : action == LrTable.ERROR ? 0 : 1;
        boolean stays = false;
        for (int rank = 0; rank < count; rank++) {
            int one = forks ? table.forkAction(action, rank) : action;
            int length = LrTable.isReduce(one) ? table.length(LrTable.production(one)) : 0;
            if (length == 0) {
                stays = true;
            } else {
                pop(below, LrTable.production(one), length - 1, choices.then(choice(rank, count)));
            }
        }
        if (!stays) {
            return null;
        }
        int index = table.index(state);
        GssNode node = nodes[index];
        if (node == null || node.round != round) {
            node = push(state, round, below, choices);
            nodes[index] = node;
            for (int rank = 0; rank < count; rank++) {
                int one = forks ? table.forkAction(action, rank) : action;
                if (!LrTable.isReduce(one)) {
                    shifted = new Top(one, node, choice(rank, count), shifted);
                } else if (table.length(LrTable.production(one)) == 0) {
                    pop(node, LrTable.production(one), 0, choice(rank, count));
                }
            }
            return node;
        }
        if (edge == null) {
            if (node.next == null) {
                joined.add(node);
            }
            edge = new GssEdge(below, choices);
            edge.next = node.next;
            node.next = edge;
        }
        edge.choices = choices;
        for (GssReduction passing = node.reductions; passing != null; passing = passing.next) {
            if (passing.left > 0 && !passing.waiting) {
                pop(below, passing.production, passing.left - 1, choices.then(passing.choices));
            }
        }
        return edge;
    }

    /**
     * Takes a reduction down from a node for as long as there is one way, and on through the states that can only
     * reduce again. A right-recursive list is a chain of those, which a branch that is about to die may run down at
     * each item.
     */
    private void pop(GssNode node, int production, int left, Choices choices) {
        GssNode start = node;
        int startHead = 0;
        int run = 0;
        int steps = 1;
        Choices passed = Choices.NONE;
        while (true) {
            for (; left > 0 && node.next == null && node.round != round; left--) {
                passed = node.choices.then(passed);
                node = node.below;
                steps++;
            }
            if (left > 0) {
                break;
            }
            int state = table.goTo(node.state, production);
            if (!LrTable.isReduce(-state)) {
                if (run > 1 && start.depth - node.depth > SHORTCUT_LENGTH) {
                    start.addShortcut(startHead, node, production, passed);
                }
                break;
            }
            if (run % SHORTCUT_LENGTH == 0) {
                if (run > 0) {
                    start.addShortcut(startHead, node, production, passed);
                }
                choices = passed.then(choices);
                passed = Choices.NONE;
                start = node;
                startHead = table.head(production);
            }
            run++;
            steps++;
            GssNode.Shortcut shortcut = node.shortcut(table.head(production));
            if (shortcut == null) {
                production = LrTable.production(-state);
                left = table.length(production) - 1;
            } else {
                node = shortcut.end;
                production = shortcut.production;
                passed = shortcut.passed.then(passed);
            }
        }
        budget.spend(steps, offset);
        merge(node, production, left, passed.then(choices));
    }

    /** Queues a reduction, unless one that is at least as good has got here. */
    private void merge(GssNode node, int production, int left, Choices choices) {
        lowest = Math.min(lowest, node.depth);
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
        // The price rises with the pile, so that even the budget of a long input runs out before the heap does.
        int price = ++reductionCount <= ORDINARY_REDUCTIONS ? 2 : 12 + (++piled >> 16);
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
    GssNode push(int state, int round, GssNode below, Choices choices) {
        GssNode node = new GssNode(state, round, below, choices);
        if (node.depth > deepest) {
            deepest = node.depth;
            budget.spend(Math.max(0, deepest - Math.max(FREE_DEPTH, offset / 3 * 2)) >> 11, offset);
        }
        return node;
    }

    /** Notes that the stack is linear, so that nothing which ambiguity piled up is in use any longer. */
    void restart() {
        lowest = Integer.MAX_VALUE;
        piled = 0;
    }

    private Choices choice(int rank, int count) {
        if (count == 1 || !choosing) {
            return Choices.NONE;
        }
        int code = (1 << Choices.width(count)) + rank;
        if (code >= ranks.length) {
            ranks = Arrays.copyOf(ranks, 2 * code);
        }
        Choices choice = ranks[code];
        if (choice == null) {
            choice = Choices.of(rank, Choices.width(count));
            ranks[code] = choice;
        }
        return choice;
    }
}
