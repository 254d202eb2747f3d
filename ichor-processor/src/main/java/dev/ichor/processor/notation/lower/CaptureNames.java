package dev.ichor.processor.notation.lower;

import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import java.util.HashSet;
import java.util.Set;

/**
 * Names the captures that the earlier passes left open, so that no name of a rule holds values of two types. The
 * author of a standard's grammar cannot be asked to rename anything.
 */
final class CaptureNames {
    private final Set<String> references;
    private final Set<String> stems = new HashSet<>();
    private boolean hasText;

    private CaptureNames(Definition rule) {
        this.references = RuleSet.references(rule.body(), false);
        references.forEach(name -> stems.add(RuleSet.stem(name)));
        rule.branches().forEach(branch -> {
            hasText |= RuleSet.references(branch.body(), false).isEmpty();
            noteTextCaptures(branch.body());
        });
    }

    static RuleSet settle(RuleSet rules) {
        RuleSet result = new RuleSet();
        rules.all()
                .forEach(rule -> result.add(rule.name().isToken() ? rule : rule.map(new CaptureNames(rule)::settle)));
        return result;
    }

    private void noteTextCaptures(Term term) {
        if (term instanceof Term.Capture capture) {
            hasText = true;
            stems.add(RuleSet.stem(capture.name()));
        }
        for (Term part : term.parts()) {
            noteTextCaptures(part);
        }
    }

    private Term settle(Term term) {
        if (term instanceof Term.Capture capture) {
            return references.contains(capture.name())
                    ? new Term.Capture(Slot.TEXT, false, capture.body(), term.place())
                    : term;
        } else if (term instanceof Term.Name name) {
            return RuleSet.stem(name.text()).equals(Slot.TEXT) && hasText
                    ? new Term.Capture(nameForTextNode(), false, name, name.place())
                    : name;
        }
        return term instanceof Term.Ahead ? term : term.map(this::settle);
    }

    private String nameForTextNode() {
        String name = "text-node";
        while (stems.contains(RuleSet.stem(name))) {
            name += "-node";
        }
        return name;
    }
}
