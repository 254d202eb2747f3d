package dev.ichor.processor.diag;

import java.util.List;

/**
 * An error or a warning about a grammar.
 *
 * @param message one line, with the fix where one is known
 * @param notes further lines, shown below the excerpt
 * @param quiet whether a compiler shows this warning as a note. A grammar that an earlier release accepted without it
 *     must still build under {@code -Werror}
 */
public record Fault(Code code, Place place, String message, List<String> notes, boolean quiet) {
    public Fault(Code code, Place place, String message, List<String> notes) {
        this(code, place, message, notes, false);
    }

    public Fault {
        notes = List.copyOf(notes);
    }
}
