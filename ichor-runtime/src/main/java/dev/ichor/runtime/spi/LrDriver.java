package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.CapturePlans.FRAME;
import static dev.ichor.runtime.spi.CapturePlans.FROM;
import static dev.ichor.runtime.spi.CapturePlans.STATE;
import static dev.ichor.runtime.spi.CapturePlans.VALUE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The fast pass over an LR table: one stack, and no books. GLR runs it between forks. */
final class LrDriver {
    final CapturePlans plans;

    /** The stack, whose first frame holds only the start state. */
    int[] frames = new int[32 * FRAME];

    /** Where the top frame lies. */
    int top;

    /** The next token. */
    int position;

    private final int[] table;
    private final TokenStore tokens;
    private final boolean building;

    LrDriver(LrTable table, NodeStore nodes, int root) {
        this.table = table.data;
        this.tokens = nodes.tokens;
        this.building = nodes.keepsNodes();
        this.plans = new CapturePlans(table, nodes);
        frames[STATE] = table.start(root);
    }

    /** Shifts and reduces up to an action that is neither, and returns that: an error, a fork, or to accept. */
    int run() {
        int[] table = this.table;
        char[] kinds = tokens.stream.kinds;
        int[] frames = this.frames;
        int top = this.top;
        int position = this.position;
        int state = frames[top + STATE];
        while (true) {
            if (top + 3 * FRAME > frames.length) {
                frames = grow();
            }
            frames[top + FRAME + FROM] = position;
            int production = state >> 1;
            if ((state & 1) == 0) {
                int action = LrTable.action(table, state, kinds[position]);
                if (LrTable.isShift(action)) {
                    top += FRAME;
                    frames[top + STATE] = action;
                    position++;
                    state = action;
                    continue;
                }
                if ((action & 1) == 0) {
                    this.top = top;
                    this.position = position;
                    return action;
                }
                production = LrTable.production(action);
            }
            top -= FRAME * table[production + LrTable.LENGTH];
            state = LrTable.goTo(table, frames[top + STATE], production);
            top += FRAME;
            frames[top + VALUE] = building ? plans.reduce(production, frames, top) : 0;
            frames[top + STATE] = state;
        }
    }

    /** The same, step by step, for a tracer. */
    int run(Tracer tracer) {
        while (true) {
            int state = frames[top + STATE];
            int action = (state & 1) == 0 ? LrTable.action(table, state, tokens.kind(position)) : -state;
            if (!LrTable.isShift(action) && !LrTable.isReduce(action)) {
                return action;
            }
            take(action, tracer);
        }
    }

    /** Takes one action, which shifts or reduces. */
    void take(int action, @Nullable Tracer tracer) {
        if (top + 3 * FRAME > frames.length) {
            grow();
        }
        frames[top + FRAME + FROM] = position;
        if (LrTable.isShift(action)) {
            top += FRAME;
            frames[top + STATE] = action;
            if (tracer != null) {
                tracer.token(position);
            }
            position++;
            return;
        }
        int production = LrTable.production(action);
        top -= FRAME * (table[production + LrTable.LENGTH] - 1);
        frames[top + VALUE] = building ? plans.reduce(production, frames, top) : 0;
        frames[top + STATE] = LrTable.goTo(table, frames[top - FRAME + STATE], production);
        int alternative = table[production + LrTable.ALTERNATIVE];
        if (tracer != null && alternative >= 0) {
            tracer.exit(tokens.schema().alternativeForms[alternative].rule, alternative, frames[top + FROM], position);
        }
    }

    /** The root's node, after {@link #run} has accepted. */
    int result() {
        return frames[top + VALUE];
    }

    /** Doubles the room for frames. */
    int[] grow() {
        tokens.budget.claim((long) Integer.BYTES * frames.length, tokens.start(position));
        frames = Arrays.copyOf(frames, 2 * frames.length);
        return frames;
    }
}
