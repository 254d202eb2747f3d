package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.PegMachine.NEVER;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A paused {@link PegMachine}. It backtracks, so it reads its earlier tokens from the store. Whoever feeds it keeps
 * them there, and puts the new token after them.
 */
final class PegRecognizer extends Recognizer {
    /** After this many tokens, a completion stops asking the grammar and takes the first way out. */
    private static final int MOST_HINTS = 200;

    /** The steps that a run may take in a hurry. */
    private static final int PATIENCE = 1_000;

    private final PegMachine machine;
    private final int fed;

    private final int pc;
    private final int pos;
    private final PegFrame frame;
    private final int indent;
    private final int ceiling;
    private final int depth;
    private final int predicates;
    private final int furthest;

    /** The machine before the first token of a store. */
    static Recognizer start(int[] program, TokenStore tokens, int root) {
        PegMachine machine = new PegMachine(program, new NodeStore(tokens));
        machine.building = false;
        // Every trial comes back to the same places.
        machine.revisited = NEVER;
        machine.pc = program[root];
        machine.shapes = Brackets.shapes(tokens.schema());
        return new PegRecognizer(machine, 0);
    }

    /** Keeps the present state of a machine that has been fed this many tokens. */
    private PegRecognizer(PegMachine machine, int fed) {
        this.machine = machine;
        this.fed = fed;
        pc = machine.pc;
        pos = machine.pos;
        frame = machine.top;
        indent = machine.indent;
        ceiling = machine.ceiling;
        depth = machine.depth;
        predicates = machine.predicates;
        furthest = machine.furthest;
    }

    private int resume(int limit) {
        machine.memo.keepOnly(fed);
        machine.limit = limit;
        machine.starved = false;
        machine.indent = indent;
        machine.ceiling = ceiling;
        machine.depth = depth;
        machine.predicates = predicates;
        machine.furthest = furthest;
        return machine.run(pc, pos, frame);
    }

    @Override
    @Nullable
    Recognizer feed(int kind) {
        if (kind == Schema.END) {
            int patience = machine.patience;
            machine.patience = NEVER;
            boolean ends = resume(NEVER) == fed;
            machine.patience = patience;
            return ends ? this : null;
        }
        int end = resume(fed + 1);
        return end == PegMachine.PAUSED || end > fed ? new PegRecognizer(machine, fed + 1) : null;
    }

    @Override
    boolean isLookingAhead() {
        return predicates > 0;
    }

    // A hook would take a dependency that was given up for one that has failed.
    @Override
    void hurry(boolean hurried) {
        machine.patience = hurried && !machine.tokens.schema().hasHooks() ? PATIENCE : NEVER;
    }

    @Override
    void expected(BitSet into) {
        watch(into, false);
    }

    @Override
    void candidates(BitSet into) {
        watch(into, true);
    }

    private void watch(BitSet into, boolean inPredicates) {
        machine.watch = fed;
        machine.watchesPredicates = inPredicates;
        machine.expected.clear();
        if (resume(NEVER) == fed) {
            into.set(Schema.END);
        }
        into.or(machine.expected);
        machine.watch = NEVER;
    }

    @Override
    void explain(Failure failure, int kind) {
        machine.columns = null;
        expected(failure.expected);
        ColumnsNeeded columns = machine.columns;
        TokenStore tokens = machine.tokens;
        if (columns != null && kind != Schema.END) {
            tokens.putAt(fed, kind, tokens.start(fed), tokens.end(fed));
            machine.anyColumnAt = fed;
            if (failure.expected.isEmpty() || feed(kind) != null) {
                failure.note = columns.noteAt(tokens.column(fed));
            }
            machine.anyColumnAt = NEVER;
        }
    }

    // With nothing that parses after the token, the machine comes back to it in every way that it can.
    @Override
    boolean locate(int kind, Enclosures into) {
        PegReadings readings = new PegReadings(machine.code, machine.tokens.budget, fed, frame);
        machine.tokens.insertAt(fed + 1, Schema.INVALID);
        machine.readings = readings;
        try {
            resume(NEVER);
        } finally {
            machine.readings = null;
        }
        return readings.addTo(into);
    }

    @Override
    int lag() {
        machine.watch = fed;
        int end = resume(NEVER);
        machine.watch = NEVER;
        return Math.max(0, fed - Math.max(end, machine.furthest));
    }

    // At the end of the input, the last token to be missed is one that no later option can do without. Ordered choice
    // can lead those hints astray for ever, so in the end the machine inserts what the options that are open need.
    @Override
    int[] completion(int most) {
        TokenStore tokens = machine.tokens;
        int[] kinds = new int[Math.min(most, MOST_HINTS)];
        int count = 0;
        for (Recognizer next = this; next instanceof PegRecognizer state && count < kinds.length; count++) {
            tokens.endAt(state.fed);
            machine.hintAt = state.fed;
            machine.hint = Schema.END;
            boolean accepted = state.resume(NEVER) == state.fed;
            machine.hintAt = NEVER;
            if (accepted) {
                return Arrays.copyOf(kinds, count);
            } else if (machine.hint == Schema.END) {
                break;
            }
            kinds[count] = machine.hint;
            tokens.insertAt(state.fed, kinds[count]);
            next = state.feed(kinds[count]);
        }
        if (most <= MOST_HINTS) {
            return Arrays.copyOf(kinds, count);
        }
        tokens.endAt(fed);
        machine.closeAt = fed;
        resume(NEVER);
        machine.closeAt = NEVER;
        kinds = new int[Math.min(most, tokens.size() - fed)];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = tokens.kind(fed + i);
        }
        return kinds;
    }
}
