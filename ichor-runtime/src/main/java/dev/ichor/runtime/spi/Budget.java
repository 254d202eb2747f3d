package dev.ichor.runtime.spi;

import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;

/** Holds one parse to its limits. */
public final class Budget {
    /** How often the thread's interrupt flag is read: about every 10 ms. */
    static final int STEPS_BETWEEN_CHECKS = 1 << 20;

    private final Limits limits;
    private Lines lines;

    /** The offset at which every error is placed, or -1. The offsets of a stream are not all in one text. */
    private int place = -1;

    private int length;
    private long workLeft;
    private long nextCheck;
    private long memoryUsed;

    /** Whether memory and interrupts count. They do not in what a finished tree works out on demand. */
    boolean isWatchful = true;

    /** Where the hook that was called last started, or -1 while none is running. */
    int hookOffset = -1;

    Budget(Source source, Limits limits) {
        this.lines = new Lines(source);
        this.limits = limits;
        refill();
        checkLength(source.text().length());
        allow(source.text().length());
    }

    /** A budget for a stream, which each match {@linkplain #restart restarts}. */
    Budget(Limits limits) {
        this(Source.of("", ""), limits);
    }

    private void refill() {
        length = 0;
        workLeft = limits.maxWork(0);
        nextCheck = Math.max(0, workLeft - STEPS_BETWEEN_CHECKS);
        memoryUsed = 0;
    }

    /** Starts afresh, for the match of a stream that starts at an offset. */
    void restart(Lines window, int offset) {
        refill();
        placeAt(window, offset);
        checkInterrupt(offset);
    }

    void placeAt(Lines window, int offset) {
        lines = window;
        place = offset;
    }

    void checkLength(int characters) {
        if (characters > limits.maxLength()) {
            String what = place < 0 ? "the input" : "the match";
            throw past(0, what + " is longer than maxLength", limits.maxLength(), "withMaxLength");
        }
    }

    /** Adds the share of so many characters. Reading each once is paid for here, so that the lexer counts nothing. */
    void allow(int characters) {
        long share = limits.maxWork(characters) - limits.maxWork(0) - characters;
        length += characters;
        workLeft += share;
        nextCheck = Math.max(0, nextCheck + share);
        spend(0, 0);
    }

    /** Counts steps of work, each of at most about 10 ns, that were done at an offset. */
    public void spend(long steps, int offset) {
        workLeft -= steps;
        if (workLeft < nextCheck) {
            check(offset);
        }
    }

    private void check(int offset) {
        if (workLeft < 0) {
            throw past(offset, "the input takes more steps than maxWork", limits.maxWork(length), "withMaxWork");
        }
        nextCheck = Math.max(0, workLeft - STEPS_BETWEEN_CHECKS);
        checkInterrupt(offset);
    }

    void checkInterrupt(int offset) {
        if (isWatchful && Thread.currentThread().isInterrupted()) {
            throw limit(offset, "the thread was interrupted");
        }
    }

    /** Counts the bytes by which storage is about to grow, or has shrunk, at an offset. */
    void claim(long bytes, int offset) {
        memoryUsed += bytes;
        if (isWatchful && bytes > 0) {
            if (memoryUsed > limits.maxMemory()) {
                throw past(offset, "the input needs more bytes than maxMemory", limits.maxMemory(), "withMaxMemory");
            }
            checkInterrupt(offset);
        }
    }

    /** The steps that are not spent yet. */
    long left() {
        return workLeft;
    }

    /** The deepest nesting that is allowed. */
    int maxDepth() {
        return limits.maxDepth();
    }

    /** The exception for nesting past {@link #maxDepth()} at an offset. */
    ParseException tooDeep(int offset) {
        return past(offset, "the input is nested deeper than maxDepth", limits.maxDepth(), "withMaxDepth");
    }

    /** The exception for hooks or lazy actions that used up the caller's stack. */
    ParseException outOfStack(int offset) {
        return limit(
                offset,
                "the input is nested too deeply for this thread's stack; use a thread with a larger one, or -Xss");
    }

    /** The exception for a heap that is full. The storage of the parse must be garbage by now. */
    ParseException outOfHeap(OutOfMemoryError cause) {
        return Errors.outOfHeap(lines, Math.max(0, place), cause);
    }

    private ParseException limit(int offset, String message) {
        // Completion reads a text that goes on after the cursor, which may be at the end of this one.
        return Errors.limit(
                lines, place < 0 ? Math.min(offset, lines.source.text().length()) : place, message);
    }

    private ParseException past(int offset, String what, long limit, String method) {
        return limit(offset, what + " (" + limit + "); raise it with Limits." + method);
    }
}
