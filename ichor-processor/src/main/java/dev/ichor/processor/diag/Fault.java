package dev.ichor.processor.diag;

import java.util.List;

/**
 * An error or a warning about a grammar.
 *
 * @param message one line, with the fix where one is known
 * @param notes further lines, shown below the excerpt
 */
public record Fault(Code code, Place place, String message, List<String> notes) {
    public Fault {
        notes = List.copyOf(notes);
    }
}
