package dev.ichor.processor.grammar;

import dev.ichor.annotations.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A grammar with every name bound. Its parts refer to each other by id, and an id is an index into the list of its
 * kind.
 *
 * @param engine never {@code AUTO}
 * @param traits what follows from its notation
 * @param roots rule ids; the first is the main root
 * @param rules in file order
 * @param alternatives the top-level alternatives of all rules, by rule and then in file order
 * @param preferShift token ids; for lookup only, as it has no order
 */
public record Grammar(
        Optional<String> name,
        Engine engine,
        Traits traits,
        List<Integer> roots,
        Lexicon lexicon,
        List<Rule> rules,
        List<Alternative> alternatives,
        List<Slot> slots,
        List<Hook> hooks,
        List<Description> descriptions,
        Set<Integer> preferShift) {

    public Rule rule(int id) {
        return rules.get(id);
    }

    /** The rules that the author wrote. Their variants follow them, so an id is an index here too. */
    public List<Rule> writtenRules() {
        return rules.stream().filter(rule -> !rule.isVariant()).toList();
    }

    public TokenDef token(int id) {
        return lexicon.tokens().get(id);
    }

    /** The tokens that keywords or a refiner may turn this one into. */
    public List<Integer> targets(TokenDef token) {
        List<Integer> targets = new ArrayList<>();
        token.keywords().forEach(keyword -> targets.add(keyword.target()));
        token.refiner().ifPresent(refiner -> targets.addAll(hook(refiner).targets()));
        return targets;
    }

    public Slot slot(int id) {
        return slots.get(id);
    }

    public Hook hook(int id) {
        return hooks.get(id);
    }
}
