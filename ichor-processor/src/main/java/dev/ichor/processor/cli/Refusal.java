package dev.ichor.processor.cli;

/** Ends the work on one file. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final String reason;

    Refusal(int status, String reason) {
        super(reason);
        this.status = status;
        this.reason = reason;
    }

    /** For a grammar whose faults have been shown already. */
    static Refusal ofGrammar() {
        return new Refusal(Status.BAD_CALL, "");
    }

    /** Shows the reason, and returns the exit status. */
    int report(Terminal terminal) {
        if (!reason.isEmpty()) {
            terminal.error(reason);
        }
        return status;
    }
}
