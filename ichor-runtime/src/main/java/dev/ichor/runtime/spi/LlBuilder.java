package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * Makes the nodes that the log of an {@link LlMachine} tells of. The memo holds only where matches end, so a match that
 * came from it is searched for again here. Only the matches of the one parse that won pay for that. The entries are:
 *
 * <pre>
 * instruction, token                             a captured token, or the start or end of a text
 * ~instruction, to, from, call, its captures     a node
 * RECALLED, to, from, call, its ceiling          a match from the memo
 * </pre>
 */
final class LlBuilder {
    private static final int SHORT_ENTRY = 2;
    static final int LONG_ENTRY = 5;
    static final int RECALLED = ~0;

    private final int[] code;
    private final NodeStore nodes;

    /** The first token of each open text capture. */
    private int[] texts = {};

    private int openTexts;

    private @Nullable LlMachine retracer;

    /** What is left to read of the matches from the memo. It fills from its end, and the next entry comes first. */
    private int[] pending = {};

    LlBuilder(int[] code, NodeStore nodes) {
        this.code = code;
        this.nodes = nodes;
    }

    /** Writes a short entry, and returns where the next goes. */
    static int log(int[] log, int at, int pc, int pos) {
        log[at + 1] = pos;
        log[at] = pc;
        return at + SHORT_ENTRY;
    }

    /** Writes a long entry, and returns where the next goes. */
    static int log(int[] log, int at, int sort, int to, int from, int call, int detail) {
        log[at + 4] = detail;
        log[at] = sort;
        log[at + 1] = to;
        log[at + 2] = from;
        log[at + 3] = call;
        return at + LONG_ENTRY;
    }

    /** Reads all that a machine has logged. */
    void read(LlMachine machine) {
        int[] log = machine.log;
        int size = machine.logged;
        for (int at = apply(log, 0, size); at < size; at = apply(log, at + LONG_ENTRY, size)) {
            retrace(machine, log, at);
        }
    }

    private void retrace(LlMachine machine, int[] log, int at) {
        LlMachine again = retracer == null ? machine.retracer() : retracer;
        retracer = again;
        int next = pend(log, at, LONG_ENTRY, pending.length);
        while (next < pending.length) {
            if (!again.search(pending[next + 3], pending[next + 2], pending[next + 1], pending[next + 4])) {
                throw new IllegalStateException("a predicate gave two answers at one token");
            }
            next = pend(again.log, 0, again.logged, next + LONG_ENTRY);
            next = apply(pending, next, pending.length);
        }
    }

    /** Puts a part of a log before the pending entry at {@code next}, and returns where that part starts. */
    private int pend(int[] log, int from, int length, int next) {
        int left = pending.length - next;
        if (length > next) {
            nodes.claim(Integer.BYTES * (2L * (left + length) - pending.length), 0);
            int[] larger = new int[2 * (left + length)];
            System.arraycopy(pending, next, larger, larger.length - left, left);
            pending = larger;
        }
        int start = pending.length - left - length;
        System.arraycopy(log, from, pending, start, length);
        return start;
    }

    /** Reads entries up to the end or to a match from the memo, and returns where it has stopped. */
    private int apply(int[] log, int start, int end) {
        int at = start;
        while (at < end && log[at] != RECALLED) {
            if (log[at] < 0) {
                addNode(log, at);
                at += LONG_ENTRY;
            } else {
                capture(log[at], log[at + 1]);
                at += SHORT_ENTRY;
            }
        }
        return at;
    }

    private void addNode(int[] log, int at) {
        int pc = ~log[at];
        int mark = nodes.mark() - log[at + 4];
        int alternative = code[pc + 1];
        if (code[pc] == LlOp.OPERAND) {
            alternative = code[pc + 2];
            if (code[pc + 3] != Op.NO_OPERAND) {
                nodes.rename(mark, code[pc + 3]);
            }
        }
        nodes.captureNode(code[log[at + 3] + LlOp.SLOT], nodes.finish(alternative, mark, log[at + 2], log[at + 1]));
    }

    private void capture(int pc, int pos) {
        if (code[pc] <= LlOp.TAKE_SET) {
            nodes.captureToken(code[pc + LlOp.SLOT], pos);
        } else if (code[pc] == LlOp.OPEN) {
            texts = Growth.room(texts, openTexts + 1);
            texts[openTexts++] = pos;
        } else {
            nodes.captureText(code[pc + 2], texts[--openTexts], pos);
        }
    }
}
