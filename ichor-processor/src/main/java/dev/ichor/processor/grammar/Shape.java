package dev.ichor.processor.grammar;

import java.util.List;

/**
 * What the matches of a form capture.
 *
 * @param captures one for each name, in grammar order; the implicit {@code text} is among them
 */
public record Shape(List<Capture> captures) {
    /**
     * One name of a shape.
     *
     * @param slots the slots that fill it, in grammar order
     */
    public record Capture(String name, Multiplicity multiplicity, List<Slot> slots) {}

    /** How often one match captures a name. */
    public enum Multiplicity {
        REQUIRED,
        OPTIONAL,
        LIST
    }
}
