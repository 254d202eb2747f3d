package dev.ichor.runtime.spi;

import dev.ichor.runtime.spi.LlStacks.Call;
import dev.ichor.runtime.spi.LlStacks.Way;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what a token may lie in: each instruction that took it, and all the calls that lead there. */
final class LlReadings {
    private static final int STEPS_PER_WAY = 10;

    private final int[] code;
    private final Budget budget;
    private final Enclosures found;

    /** The instructions that were read, for what they capture or while looking for operators. */
    private final BitSet read = new BitSet();

    private final BitSet searched = new BitSet();

    LlReadings(int[] code, Budget budget, Enclosures found) {
        this.code = code;
        this.budget = budget;
        this.found = found;
    }

    /** Adds the readings of the ways that have just taken a token. */
    void add(@Nullable Way ways) {
        Set<Call> seen = new HashSet<>();
        ArrayDeque<Call> waiting = new ArrayDeque<>();
        Way list = ways;
        while (true) {
            for (Way way = list; way != null; way = way.next) {
                budget.spend(STEPS_PER_WAY, 0);
                if (way.call.callers != null && seen.add(way.call)) {
                    waiting.add(way.call);
                }
                if (way.call.callers != null && !read.get(way.pc)) {
                    read.set(way.pc);
                    addCaptures(way.pc, code[way.call.pc + LlOp.RULE]);
                }
            }
            if (waiting.isEmpty()) {
                return;
            }
            list = waiting.remove().callers;
        }
    }

    /** A text names its slot at its end, and an alternative its number, so any way on to there tells them. */
    private void addCaptures(int site, int rule) {
        found.addCapture(rule, code[site + LlOp.SLOT]);
        int pc = site;
        for (int opened = 0; code[pc] != LlOp.FINISH && code[pc] != LlOp.OPERAND; pc = code[pc + LlOp.SHORTEST]) {
            budget.spend(1, 0);
            if (code[pc] == LlOp.OPEN) {
                opened++;
            } else if (code[pc] == LlOp.END_TEXT && opened > 0) {
                opened--;
            } else if (code[pc] == LlOp.END_TEXT) {
                found.addCapture(rule, code[pc + 2]);
            }
        }
        found.addAlternative(code[code[pc] == LlOp.FINISH ? pc + 1 : pc + 2]);
        if (code[pc] == LlOp.OPERAND) {
            addLeftOperands(code[pc + LlOp.NEXT], rule);
        }
    }

    /** The match may yet become the left operand of any alternative that extends it. */
    private void addLeftOperands(int loop, int rule) {
        ArrayDeque<Integer> open = new ArrayDeque<>();
        for (open.push(loop); !open.isEmpty(); ) {
            int pc = open.pop();
            if (searched.get(pc)) {
                continue;
            }
            searched.set(pc);
            switch (code[pc]) {
                case LlOp.OPERAND -> found.addCapture(rule, code[pc + 3]);
                case LlOp.RETURN -> {}
                case LlOp.IF_KIND, LlOp.IF_SET, LlOp.SWITCH -> open.push(code[pc + LlOp.ALL]);
                case LlOp.FORK, LlOp.LEVEL -> {
                    open.push(code[pc + 2]);
                    open.push(code[pc + 3]);
                }
                default -> open.push(code[pc + LlOp.NEXT]);
            }
        }
    }
}
