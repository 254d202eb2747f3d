package dev.ichor.processor.check;

import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.List;

/** {@code alias:ID?} is text, which is empty where the token is absent. An optional token was most likely meant. */
final class OptionalTexts {
    private final List<Term> items = new ArrayList<>();
    private boolean optional;

    private OptionalTexts() {}

    static void check(Syntax syntax, Faults faults) {
        for (Syntax.Definition rule : syntax.rules()) {
            Walk.over(rule.body(), term -> {
                if (term instanceof Term.Capture capture && !capture.each()) {
                    new OptionalTexts().check(capture, faults);
                }
            });
        }
    }

    private void check(Term.Capture capture, Faults faults) {
        add(capture.body());
        List<Term> names = items.stream().filter(Term.Name.class::isInstance).toList();
        // With a rule among them, TextCaptures has spoken.
        if (optional
                && !names.isEmpty()
                && names.stream().allMatch(name -> ((Term.Name) name).isToken())
                && items.stream().allMatch(item -> item instanceof Term.Name || item instanceof Term.Literal)) {
            String name = capture.name();
            String example = items.size() == 1 ? ((Term.Name) names.get(0)).text() : "(...)";
            faults.note(
                    Code.TEXT_CAPTURE,
                    capture.place(),
                    name + ": captures text here, which is \"\" and never absent; write " + name + "=" + example
                            + "? for an optional token");
        }
    }

    private void add(Term term) {
        if (term instanceof Term.Repeat repeat && repeat.count().max() == 1) {
            optional |= repeat.count().min() == 0;
            add(repeat.body());
        } else if (term instanceof Term.Sequence row && row.items().isEmpty()) {
            optional = true;
        } else if (term instanceof Term.Choice || term instanceof Term.Adjacent || term instanceof Term.Layout) {
            term.parts().forEach(this::add);
        } else {
            items.add(term);
        }
    }
}
