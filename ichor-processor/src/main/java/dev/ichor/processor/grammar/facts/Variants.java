package dev.ichor.processor.grammar.facts;

import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;

/** Leads from each {@linkplain Rule#isVariant() variant} to the rule that the author wrote. */
public final class Variants {
    private final Rule[] originals;

    public Variants(Grammar grammar) {
        originals = grammar.rules().toArray(Rule[]::new);
        for (Rule rule : grammar.writtenRules()) {
            rule.forms().forEach(form -> form.alternatives().forEach(each -> originals[each.rule()] = rule));
        }
    }

    /** The rule whose nodes a rule makes: itself, unless it is a variant. */
    public Rule original(int rule) {
        return originals[rule];
    }
}
