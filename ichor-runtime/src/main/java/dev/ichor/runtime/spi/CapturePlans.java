package dev.ichor.runtime.spi;

import java.util.Arrays;

/**
 * Applies the capture plans of productions, for both LR and GLR.
 *
 * <p>The helpers that end an alternative are reduced from right to left, so plans run backwards, and a node takes its
 * captures over in reverse. Any other helper only saves its steps, for the plan that splices it in.
 */
public final class CapturePlans {
    // A frame is a symbol on the parser's stack.
    static final int STATE = 0; // the state after it; plans do not read this
    public static final int FROM = 1; // its first token
    public static final int VALUE = 2; // what reduce returned, unless it is a token
    public static final int FRAME = 3;

    // The tag of a step that captures is that of NodeStore. These mark the others; CLOSE has the tag of a text.
    public static final int SPLICE = -4;
    public static final int OPEN = -8;

    /** The value of a helper that left nothing to splice in. */
    private static final int NOTHING = -1;

    /** Stands before the saved steps of a helper, as a splice of the steps that end at 0, which none do. */
    private static final long START = (long) SPLICE << 32;

    private final int[] table;
    private final NodeStore nodes;

    /** The captures of the coming node, from last to first. */
    private long[] captures = new long[16];

    private int captured;

    /** Inner helpers that have matched: the steps of each from first to last, as cells. Those of the innermost rule lie last. */
    private long[] saved = {};

    private int savedSize;

    /** Where in the captures the texts stand whose start is still to come. */
    private int[] texts = new int[4];

    private int textCount;

    /** Where the saved steps go on that wait for a helper that they splice in. */
    private int[] waiting = {};

    CapturePlans(LrTable table, NodeStore nodes) {
        this.table = table.data;
        this.nodes = nodes;
    }

    /**
     * Reduces a production, and returns the value of its head, which for a rule is a node.
     *
     * @param base where the frame of its first symbol lies. The frame after its last must hold the next token in FROM
     */
    int reduce(int production, int[] frames, int base) {
        int[] table = this.table;
        int alternative = table[production + LrTable.ALTERNATIVE];
        int steps = table[production + LrTable.PLAIN_STEPS];
        int step = production + LrTable.PLAN;
        // Most reductions make a small node from their own symbols, or add one item to a list. These need no loop.
        if (alternative >= 0 && captured == 0 && steps >= 0 && steps <= 2) {
            int from = frames[base + FROM];
            int to = frames[base + FRAME * table[production + LrTable.LENGTH] + FROM];
            long last = steps > 0 ? capture(step, frames, base) : 0;
            int twig = nodes.twig(alternative, from, to, steps, last);
            if (twig != TwigStore.NO_TWIG) {
                return twig;
            }
            int node = nodes.add(alternative, from, to, steps);
            if (steps > 0) {
                nodes.set(node + steps, last);
            }
            if (steps > 1) {
                nodes.set(node + 1, capture(step + 2, frames, base));
            }
            return node;
        }
        if (alternative == LrTable.TAIL_HELPER && steps == 1) {
            keep(capture(step, frames, base));
            return NOTHING;
        }
        return applyAll(production, frames, base);
    }

    private long capture(int step, int[] frames, int base) {
        int tag = table[step];
        int at = base + table[step + 1];
        int value = frames[at];
        return value >= 0 || tag == SPLICE
                ? NodeStore.cell(tag, value)
                : TwigStore.capture(tag, value, frames[at - VALUE + FROM]);
    }

    private void keep(long capture) {
        int at = captured;
        if (at == captures.length) {
            nodes.claim((long) Long.BYTES * at, 0);
            captures = Arrays.copyOf(captures, 2 * at);
        }
        captures[at] = capture;
        captured = at + 1;
    }

    private int applyAll(int production, int[] frames, int base) {
        int[] table = this.table;
        int alternative = table[production + LrTable.ALTERNATIVE];
        int step = production + LrTable.PLAN;
        int end = table[production + LrTable.PLAN_END];
        if (alternative == LrTable.INNER_HELPER) {
            return step == end ? NOTHING : save(step, end, frames, base);
        }
        for (; step != end; step += 2) {
            long cell = capture(step, frames, base);
            if (table[step] == SPLICE) {
                splice((int) cell);
            } else {
                apply(cell);
            }
        }
        if (alternative == LrTable.TAIL_HELPER) {
            return NOTHING;
        }
        int count = captured;
        captured = 0;
        int from = frames[base + FROM];
        int to = frames[base + FRAME * table[production + LrTable.LENGTH] + FROM];
        int twig = nodes.twig(alternative, from, to, count, captures[0]);
        if (twig != TwigStore.NO_TWIG) {
            return twig;
        }
        nodes.heldBack = savedSize;
        int node = nodes.add(alternative, from, to, count);
        for (int capture = nodes.first(node); count != 0; capture++) {
            nodes.set(capture, captures[--count]);
        }
        return node;
    }

    /** Takes a step that splices nothing in. The cell of a twig has no tag, and is told by its sign. */
    private void apply(long cell) {
        int tag = (int) cell < 0 ? NodeStore.NODE : NodeStore.high(cell);
        if (tag == OPEN) {
            int text = texts[--textCount];
            int range = nodes.range((int) cell, (int) captures[text]);
            captures[text] = NodeStore.cell(NodeStore.high(captures[text]), range);
        } else {
            if ((tag & 3) == NodeStore.TEXT) {
                texts = Growth.room(texts, textCount + 1);
                texts[textCount++] = captured;
            }
            keep(cell);
        }
    }

    /** Saves the steps of an inner helper, and returns where they end. A list adds to those that it has. */
    private int save(int first, int end, int[] frames, int base) {
        int step = end - 2;
        int at = savedSize;
        if (at + end - first >= saved.length) {
            int capacity = at + at / 2 + 2 * (end - first) + 16;
            nodes.claim((long) Long.BYTES * (capacity - saved.length), frames[base + FROM]);
            saved = Arrays.copyOf(saved, capacity);
        }
        if (capture(step, frames, base) == NodeStore.cell(SPLICE, at)) {
            step -= 2;
        } else {
            saved[at++] = START;
        }
        for (; step >= first; step -= 2) {
            long cell = capture(step, frames, base);
            if (table[step] != SPLICE || (int) cell != NOTHING) {
                saved[at++] = cell;
            }
        }
        savedSize = at;
        nodes.heldBack = at;
        return at;
    }

    private void splice(int helper) {
        int depth = 0;
        for (int at = helper; at != NOTHING; ) {
            long cell = saved[--at];
            savedSize = Math.min(savedSize, at);
            if (cell == START) {
                at = depth == 0 ? NOTHING : waiting[--depth];
            } else if (NodeStore.high(cell) == SPLICE && (int) cell >= 0) {
                waiting = Growth.room(waiting, depth + 1);
                waiting[depth++] = at;
                at = (int) cell;
            } else {
                apply(cell);
            }
        }
    }
}
