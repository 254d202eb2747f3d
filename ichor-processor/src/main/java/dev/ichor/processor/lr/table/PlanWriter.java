package dev.ichor.processor.lr.table;

import static dev.ichor.runtime.spi.CapturePlans.FRAME;
import static dev.ichor.runtime.spi.CapturePlans.FROM;
import static dev.ichor.runtime.spi.CapturePlans.OPEN;
import static dev.ichor.runtime.spi.CapturePlans.SPLICE;
import static dev.ichor.runtime.spi.CapturePlans.VALUE;
import static dev.ichor.runtime.spi.NodeStore.NODE;
import static dev.ichor.runtime.spi.NodeStore.TEXT;
import static dev.ichor.runtime.spi.NodeStore.TOKEN;
import static dev.ichor.runtime.spi.NodeStore.WORD;

import dev.ichor.processor.lr.flat.Step;
import dev.ichor.processor.lr.flat.Symbol;
import java.util.List;

/** Writes a capture plan as the runtime applies it: from last step to first, each a tag and an offset into frames. */
final class PlanWriter {

    private PlanWriter() {}

    /** Writes a plan. A right-linear one needs no splice, as its helper's captures are in place when it starts. */
    static int[] write(List<Step> plan, List<Symbol> symbols, boolean rightLinear) {
        IntList cells = new IntList();
        int next = plan.size() - 1;
        while (next >= 0) {
            Step step = plan.get(next--);
            int frame = FRAME * step.position();
            if (step instanceof Step.Token token) {
                add(cells, token.slot() << 2 | TOKEN, frame + FROM);
            } else if (step instanceof Step.Node node) {
                add(cells, node.slot() << 2 | NODE, frame + VALUE);
            } else if (step instanceof Step.OpenText) {
                add(cells, OPEN, frame + FROM);
            } else if (step instanceof Step.CloseText text) {
                if (next >= 0 && opensOneToken(plan.get(next), text, symbols)) {
                    add(cells, text.slot() << 2 | WORD, frame - FRAME + FROM);
                    next--;
                } else {
                    add(cells, text.slot() << 2 | TEXT, frame + FROM);
                }
            } else if (!rightLinear) {
                add(cells, SPLICE, frame + VALUE);
            }
        }
        return cells.toArray();
    }

    /** The number of steps in a written plan if each captures one symbol, or else -1. */
    static int plainSteps(int[] plan) {
        for (int step = 0; step < plan.length; step += 2) {
            if (plan[step] == SPLICE || plan[step] == OPEN || (plan[step] & 3) == TEXT) {
                return -1;
            }
        }
        return plan.length / 2;
    }

    private static boolean opensOneToken(Step before, Step.CloseText close, List<Symbol> symbols) {
        return before instanceof Step.OpenText
                && before.position() == close.position() - 1
                && symbols.get(before.position()) instanceof Symbol.Terminal;
    }

    private static void add(IntList cells, int tag, int offset) {
        cells.add(tag);
        cells.add(offset);
    }
}
