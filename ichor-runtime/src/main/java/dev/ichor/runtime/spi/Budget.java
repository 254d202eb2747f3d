package dev.ichor.runtime.spi;

import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;

/** Holds one parse to its limits. */
public final class Budget {
    private final Source source;
    private final Limits limits;
    private long workLeft;

    /** Where the hook that was called last started, or -1 while none is running. */
    int hookOffset = -1;

    Budget(Source source, Limits limits) {
        this.source = source;
        this.limits = limits;
        int length = source.text().length();
        if (length > limits.maxLength()) {
            throw past(0, "the input is longer than maxLength", limits.maxLength(), "withMaxLength");
        }
        workLeft = limits.maxWork(length);
        // Reading each character once is paid for in advance, so that the lexer's inner loops count nothing.
        spend(length, 0);
    }

    /** Counts steps of work, each of at most about 10 ns, that were done at an offset. */
    public void spend(long steps, int offset) {
        workLeft -= steps;
        if (workLeft < 0) {
            throw past(
                    offset,
                    "the input takes more steps than maxWork",
                    limits.maxWork(source.text().length()),
                    "withMaxWork");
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
        return Errors.limit(
                source,
                offset,
                "the input is nested too deeply for this thread's stack; use a thread with a larger one, or -Xss");
    }

    private ParseException past(int offset, String what, long limit, String method) {
        return Errors.limit(source, offset, what + " (" + limit + "); raise it with Limits." + method);
    }
}
