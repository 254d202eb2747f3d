package dev.ichor.processor.grammar;

import dev.ichor.processor.diag.Place;
import java.util.List;

/**
 * A rule.
 *
 * @param alternatives its top-level alternatives, in file order
 * @param forms in the order of their first alternatives
 */
public record Rule(int id, String name, List<Alternative> alternatives, List<Form> forms, Place place) {
    /**
     * Whether it takes only some matches of another rule of a standard's grammar, such as those that are not empty. Only
     * engines see it: its alternatives are in the other's form, so its nodes and values are the other's.
     */
    public boolean isVariant() {
        return forms.isEmpty();
    }
}
