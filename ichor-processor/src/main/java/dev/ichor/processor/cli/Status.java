package dev.ichor.processor.cli;

/** The exit statuses. Of several, the highest counts. */
final class Status {
    static final int OK = 0;
    static final int BAD_INPUT = 1;

    /** The grammar or the call is refused. */
    static final int BAD_CALL = 2;

    private Status() {}
}
