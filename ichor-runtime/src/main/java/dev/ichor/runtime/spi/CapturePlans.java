package dev.ichor.runtime.spi;

import java.util.Arrays;

/**
 * Applies the capture plans of productions, for both LR and GLR.
 *
 * <p>The helpers that end an alternative are reduced from right to left, so plans run backwards, and a node takes its
 * captures over in reverse. Any other helper only saves its frames, for the plan that splices it in.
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

    private final int[] table;
    private final NodeStore nodes;

    /** The captures of the coming node, from last to first. */
    private long[] captures = new long[16];

    private int captured;

    /** Inner helpers that have matched: each a production and its frames. Those of the innermost rule lie last. */
    private int[] saved = {};

    private int savedSize;

    /** Where in the captures the texts stand whose start is still to come. */
    private int[] texts = new int[4];

    private int textCount;

    /** Plans that wait for a helper that they splice in: each its frames, its next step and its end. */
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
            int end = base + FRAME * table[production + LrTable.LENGTH];
            int node = nodes.add(alternative, frames[base + FROM], frames[end + FROM], steps);
            if (steps > 0) {
                nodes.set(node + steps, capture(step, frames, base));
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
        return NodeStore.cell(table[step], frames[base + table[step + 1]]);
    }

    private void keep(long capture) {
        int at = captured;
        if (at == captures.length) {
            captures = Arrays.copyOf(captures, 2 * at);
        }
        captures[at] = capture;
        captured = at + 1;
    }

    private int applyAll(int production, int[] frames, int base) {
        int[] table = this.table;
        int alternative = table[production + LrTable.ALTERNATIVE];
        int length = FRAME * table[production + LrTable.LENGTH];
        int step = production + LrTable.PLAN;
        int end = table[production + LrTable.PLAN_END];
        if (alternative == LrTable.INNER_HELPER) {
            return step == end ? NOTHING : save(production, frames, base, length + FROM + 1);
        }
        for (; step != end; step += 2) {
            apply(table[step], frames[base + table[step + 1]]);
        }
        if (alternative == LrTable.TAIL_HELPER) {
            return NOTHING;
        }
        int count = captured;
        captured = 0;
        int node = nodes.add(alternative, frames[base + FROM], frames[base + length + FROM], count);
        for (int capture = nodes.first(node); count != 0; capture++) {
            nodes.set(capture, captures[--count]);
        }
        return node;
    }

    private void apply(int tag, int value) {
        if (tag == SPLICE) {
            if (value != NOTHING) {
                splice(value);
            }
        } else if (tag == OPEN) {
            int text = texts[--textCount];
            captures[text] = NodeStore.cell(NodeStore.high(captures[text]), nodes.range(value, (int) captures[text]));
        } else {
            if ((tag & 3) == NodeStore.TEXT) {
                texts = Growth.room(texts, textCount + 1);
                texts[textCount++] = captured;
            }
            keep(NodeStore.cell(tag, value));
        }
    }

    private int save(int production, int[] frames, int base, int length) {
        int helper = savedSize;
        savedSize += 1 + length;
        saved = Growth.room(saved, savedSize);
        saved[helper] = production;
        System.arraycopy(frames, base, saved, helper + 1, length);
        return helper;
    }

    private void splice(int helper) {
        int depth = 0;
        savedSize = Math.min(savedSize, helper);
        int base = helper + 1;
        int step = saved[helper] + LrTable.PLAN;
        int end = table[saved[helper] + LrTable.PLAN_END];
        while (step < end || depth > 0) {
            if (step == end) {
                end = waiting[--depth];
                step = waiting[--depth];
                base = waiting[--depth];
            }
            int tag = table[step];
            int value = saved[base + table[step + 1]];
            step += 2;
            if (tag != SPLICE) {
                apply(tag, value);
                continue;
            }
            if (value == NOTHING) {
                continue;
            }
            savedSize = Math.min(savedSize, value);
            // A plan with no step left need not wait, so a left-recursive list takes no room.
            if (step < end) {
                waiting = Growth.room(waiting, depth + 3);
                waiting[depth++] = base;
                waiting[depth++] = step;
                waiting[depth++] = end;
            }
            base = value + 1;
            step = saved[value] + LrTable.PLAN;
            end = table[saved[value] + LrTable.PLAN_END];
        }
    }
}
