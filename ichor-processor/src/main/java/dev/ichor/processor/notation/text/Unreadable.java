package dev.ichor.processor.notation.text;

import dev.ichor.processor.diag.Fault;

/** Leaves the definition that has a fault. The reader reports it, and goes on at the next one. */
public final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Fault fault;

    public Unreadable(Fault fault) {
        super(fault.message(), null, false, false);
        this.fault = fault;
    }

    public Fault fault() {
        return fault;
    }
}
