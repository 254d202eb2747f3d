package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * Makes the nodes that the log of an {@link LlMachine} tells of. The memo holds only where matches end, so a match that
 * came from it is searched for again here. Only the matches of the one parse that won pay for that.
 */
final class LlBuilder {
    private final int[] code;
    private final NodeStore nodes;

    /** For each open call its slot, first token and mark; for each open text capture its first token. */
    private int[] open = new int[96];

    private int top;

    private @Nullable LlMachine retracer;

    /** The logs of the matches from the memo that are being read: what is left of each, the next event last. */
    private int[] pending = {};

    LlBuilder(int[] code, NodeStore nodes) {
        this.code = code;
        this.nodes = nodes;
    }

    /** Reads all that a machine has logged. */
    void read(LlMachine machine) {
        int[] log = machine.log;
        int size = machine.logged;
        for (int at = 0; at < size; at += 2) {
            if (log[at] >= 0) {
                apply(log[at], log[at + 1]);
            } else {
                retrace(machine, log, at);
                at += 2;
            }
        }
    }

    private void retrace(LlMachine machine, int[] log, int at) {
        LlMachine again = retracer == null ? machine.retracer() : retracer;
        retracer = again;
        int left = pend(log, at, at + 4, 0);
        while (left > 0) {
            int pc = pending[--left];
            int pos = pending[--left];
            if (pc >= 0) {
                apply(pc, pos);
                continue;
            }
            int ceiling = pending[--left];
            if (!again.search(~pc, pos, pending[--left], ceiling)) {
                throw new IllegalStateException("a predicate gave two answers at one token");
            }
            left = pend(again.log, 0, again.logged, left);
        }
    }

    private int pend(int[] log, int from, int to, int left) {
        pending = Growth.room(pending, left + to - from);
        for (int i = 0; i < to - from; i++) {
            pending[left + i] = log[to - 1 - i];
        }
        return left + to - from;
    }

    private void apply(int pc, int pos) {
        switch (code[pc]) {
            case LlOp.CALL -> {
                open = Growth.room(open, top + 3);
                open[top] = code[pc + LlOp.SLOT];
                open[top + 1] = pos;
                open[top + 2] = nodes.mark();
                top += 3;
            }
            case LlOp.FINISH -> {
                finish(code[pc + 1], pos);
                top -= 3;
            }
            case LlOp.OPERAND -> {
                if (code[pc + 3] != Op.NO_OPERAND) {
                    nodes.rename(open[top - 1], code[pc + 3]);
                }
                finish(code[pc + 2], pos);
            }
            case LlOp.RETURN -> top -= 3;
            case LlOp.OPEN -> {
                open = Growth.room(open, top + 1);
                open[top++] = pos;
            }
            case LlOp.END_TEXT -> nodes.captureText(code[pc + 2], open[--top], pos);
            default -> nodes.captureToken(code[pc + LlOp.SLOT], pos);
        }
    }

    private void finish(int alternative, int to) {
        nodes.captureNode(open[top - 3], nodes.finish(alternative, open[top - 1], open[top - 2], to));
    }
}
