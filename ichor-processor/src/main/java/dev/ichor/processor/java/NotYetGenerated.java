package dev.ichor.processor.java;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Place;
import java.util.List;

/** An interface names something that does not exist. Another processor may yet generate it in a later round. */
public final class NotYetGenerated extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Fault fault;

    NotYetGenerated(Place place, String what) {
        this.fault =
                new Fault(Code.TYPE_MISMATCH, place, "cannot find " + what + ", so no parser is generated", List.of());
    }

    /** What to report if no round brings it. */
    public Fault fault() {
        return fault;
    }
}
