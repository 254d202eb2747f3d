package dev.ichor.processor.check;

import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.facts.Shapes;
import java.util.function.Predicate;

/** A form's names become the parameters of one Java method, which can have only 255. */
final class LargeForms {
    private LargeForms() {}

    static void check(Grammar grammar, Faults faults) {
        Predicate<Slot> isValue = slot -> !slot.punctuation();
        for (Rule rule : grammar.rules()) {
            for (Form form : rule.forms()) {
                long names = form.shape().captures().stream()
                        .filter(capture -> capture.slots().stream().anyMatch(isValue))
                        .count();
                // A pass-through has no action with a parameter for each name.
                if (names > GrammarLimit.FORM.most()
                        && (form.label().isPresent()
                                || !Shapes.capturesExactlyOne(form.alternatives(), grammar.slots(), isValue))) {
                    faults.add(GrammarLimit.FORM.exceededAt(
                            form.alternatives().get(0).place()));
                }
            }
        }
    }
}
