package dev.ichor.processor.types.model;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.TokenDef;
import java.util.List;

/**
 * The part of the grammar that an action or an inferred type stands for, as messages and Javadoc show it.
 *
 * @param phrase such as {@code the label "add"}
 */
public record Subject(String phrase, List<Alternative> alternatives, Place place) {
    public static Subject of(Rule rule) {
        return new Subject("the rule \"" + rule.name() + "\"", rule.alternatives(), rule.place());
    }

    public static Subject of(Rule rule, Form form) {
        if (form.label().isEmpty() && rule.forms().size() == 1) {
            return of(rule);
        }
        String phrase = form.label()
                .map(label -> "the label \"" + label + "\"")
                .orElse("the unlabelled form of \"" + rule.name() + "\"");
        return new Subject(
                phrase, form.alternatives(), form.alternatives().get(0).place());
    }

    public static Subject of(TokenDef token) {
        return new Subject("the token " + token.name(), List.of(), token.place());
    }
}
