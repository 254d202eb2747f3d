package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.PegMachine.NEVER;

import org.jspecify.annotations.Nullable;

/**
 * The slow pass of {@code peg}. One run of the machine finds the place of the error, and the next tries every option
 * there.
 */
final class PegDiagnosis {
    /** The first run pauses after so many tokens, so that the next need not start from the first. */
    private static final int STRIDE = 1024;

    private final int[] program;
    private final TokenStore tokens;
    private final int root;

    /** Where the match that fails starts, and where the one before it in a sequence did. */
    private int from;

    private int previous;
    private boolean inSequence;

    /** The first run as it was at its last pause before the error, if it had one. */
    private @Nullable PegMachine paused;

    PegDiagnosis(int[] program, TokenStore tokens, int root) {
        this.program = program;
        this.tokens = tokens;
        this.root = root;
    }

    Failure ofWhole() {
        return find(false);
    }

    /** In a sequence, the match before the one that fails may have got further, or have been able to go on. */
    Failure inSequence(int previousMatch, int failedMatch) {
        previous = previousMatch;
        from = failedMatch;
        inSequence = true;
        return find(false);
    }

    /** For a text that is still being typed, whose next token will start in the column where it ends. */
    Failure ofUnfinished() {
        return find(true);
    }

    private Failure find(boolean unfinished) {
        Failure failure = firstRun();
        PegMachine watching;
        // The first place may be one token short.
        do {
            watching = machine(failure.token);
            failure = run(watching);
        } while (failure.token > watching.watch);
        ColumnsNeeded columns = watching.columns;
        if (columns == null) {
            return failure;
        }
        PegMachine again = machine(failure.token);
        if (failure.token < tokens.size()) {
            again.anyColumnAt = failure.token;
            if (failure.expected.isEmpty() || run(again).token > failure.token) {
                failure.note = columns.noteAt(tokens.column(failure.token));
            }
        } else if (unfinished) {
            again.openEnded = true;
            run(again);
            failure.expected.or(again.expected);
        } else if (failure.expected.isEmpty() || columns.opensBlock()) {
            failure.note = columns.noteAtEnd(!failure.expected.isEmpty());
        }
        return failure;
    }

    private Failure firstRun() {
        PegMachine machine = machine(NEVER);
        if (inSequence || tokens.schema().hasHooks()) {
            return run(machine);
        }
        PegMachine earlier = null;
        PegMachine latest = null;
        machine.limit = STRIDE;
        int end = machine.match(root, from);
        for (; end == PegMachine.PAUSED; end = machine.resume()) {
            earlier = latest;
            latest = machine.copy();
            machine.limit += STRIDE;
        }
        Failure failure = failure(machine, end);
        // A predicate may have looked far past the error.
        paused = latest != null && latest.pos < failure.token
                ? latest
                : earlier != null && earlier.pos < failure.token ? earlier : null;
        return failure;
    }

    private PegMachine machine(int watch) {
        PegMachine machine = paused == null ? new PegMachine(program, new NodeStore(tokens)) : paused.copy();
        machine.building = false;
        machine.watch = watch;
        return machine;
    }

    private Failure run(PegMachine machine) {
        // An action may have changed what a hook does since the previous match.
        if (previous < from && machine.match(root, previous) != from) {
            machine.furthest = 0;
            machine.expected.clear();
        }
        return failure(machine, paused == null ? machine.match(root, from) : machine.resume());
    }

    private Failure failure(PegMachine machine, int end) {
        Failure failure = new Failure();
        failure.token = Math.max(machine.furthest, Math.max(from, end));
        failure.expected.or(machine.expected);
        if ((inSequence ? from : end) == machine.watch) {
            failure.expected.set(Schema.END);
        }
        return failure;
    }
}
