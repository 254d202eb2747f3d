package dev.ichor.processor.grammar;

import dev.ichor.processor.diag.Place;
import java.util.List;

/**
 * A rule.
 *
 * @param alternatives its top-level alternatives, in file order
 * @param forms in the order of their first alternatives
 */
public record Rule(int id, String name, List<Alternative> alternatives, List<Form> forms, Place place) {}
