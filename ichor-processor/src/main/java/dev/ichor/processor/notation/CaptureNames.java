package dev.ichor.processor.notation;

import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.notation.Syntax.Definition;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Names the captures that the earlier passes left open, so that no name of a rule holds values of two types. The
 * author of a standard's grammar cannot be asked to rename anything.
 */
final class CaptureNames {
    /** Ends the name of the rule that matches what another does, but never nothing. */
    static final String NONEMPTY = "-nonempty";

    private final Set<String> references;
    private final Set<String> textCaptures = new HashSet<>();
    private boolean hasText;

    private CaptureNames(Definition rule) {
        this.references = ImportedRules.references(rule.body(), false);
        rule.branches().forEach(branch -> {
            hasText |= ImportedRules.references(branch.body(), false).isEmpty();
            noteTextCaptures(branch.body());
        });
    }

    static List<Definition> settle(ImportedRules rules) {
        return rules.all().stream()
                .map(rule -> ImportedRules.rewrite(rule, new CaptureNames(rule)::settle))
                .toList();
    }

    private void noteTextCaptures(Term term) {
        if (term instanceof Term.Capture capture) {
            textCaptures.add(capture.name());
            hasText = true;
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
            String wanted = captureName(name.text());
            return wanted.equals(name.text()) ? name : new Term.Capture(wanted, false, name, name.place());
        }
        return term instanceof Term.Ahead ? term : ImportedRules.withParts(term, this::settle);
    }

    private String captureName(String rule) {
        if (rule.equals(Slot.TEXT) && hasText) {
            return "text-node";
        }
        String whole = rule.endsWith(NONEMPTY) ? rule.substring(0, rule.length() - NONEMPTY.length()) : rule;
        return references.contains(whole) || textCaptures.contains(whole) || whole.equals(Slot.TEXT) ? rule : whole;
    }
}
