package dev.ichor.processor.differential;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Captures, shapes and the dump, as the manual defines them. */
final class ReferenceCaptures {
    /** A name, and the dump of what stands under it. */
    record Captured(String name, String dump) {}

    private final WrittenGrammar grammar;

    ReferenceCaptures(WrittenGrammar grammar) {
        this.grammar = grammar;
    }

    /**
     * An alternative with every capture written out. In the result, {@code x=} stands directly before a reference and takes
     * its node or token, {@code x:} takes text, and a bare reference captures nothing.
     */
    Term explicit(Syntax.Branch branch) {
        Term body = explicit(branch.body(), true);
        boolean keepsText = branch.label().isEmpty() && mostTimes(body).isEmpty();
        return keepsText ? new Term.Capture("text", false, body, body.place()) : body;
    }

    String dump(Syntax.Definition rule, Syntax.Branch branch, List<Captured> captures) {
        Optional<String> label = branch.label().map(Term.Name::text);
        List<Term> form = rule.branches().stream()
                .filter(other -> other.label().map(Term.Name::text).equals(label))
                .map(this::explicit)
                .toList();
        Map<String, Integer> shape = mostTimes(new Term.Choice(form, branch.place()));
        Map<String, List<String>> byName = new LinkedHashMap<>();
        captures.forEach(each ->
                byName.computeIfAbsent(each.name(), name -> new ArrayList<>()).add(each.dump()));
        shape.keySet().stream()
                .filter(name -> shape.get(name) > 1)
                .forEach(name -> byName.putIfAbsent(name, List.of()));
        StringBuilder dump = new StringBuilder(
                "(" + rule.name().text() + label.map(text -> "#" + text).orElse(""));
        byName.forEach((name, values) -> dump.append(
                " " + name + ":" + (shape.get(name) > 1 ? "[" + String.join(" ", values) + "]" : values.get(0))));
        return dump + ")";
    }

    boolean isSkipped(Term term) {
        return term instanceof Term.Name name && grammar.skipped().contains(name.text());
    }

    private Term explicit(Term term, boolean bareCounts) {
        if (term instanceof Term.Name name) {
            return bareCounts && !isSkipped(name) ? new Term.Capture(name.text(), true, name, name.place()) : name;
        } else if (term instanceof Term.Capture capture) {
            return named(capture.name(), capture.each(), capture.body(), bareCounts);
        } else if (term instanceof Term.Separated list) {
            return explicit(WrittenGrammar.spelledOut(list), bareCounts);
        }
        return rebuilt(term, part -> explicit(part, bareCounts));
    }

    private Term named(String name, boolean each, Term body, boolean bareCounts) {
        if (body instanceof Term.Name) {
            return new Term.Capture(name, true, body, body.place());
        } else if (each && body instanceof Term.Separated list) {
            Term item = new Term.Capture(name, true, list.item(), list.place());
            return explicit(new Term.Separated(item, list.separator(), list.mayBeEmpty(), list.place()), bareCounts);
        }
        boolean passesIn = (body instanceof Term.Adjacent || body instanceof Term.Layout)
                ? each || reference(body).isPresent()
                : each && (body instanceof Term.Repeat || body instanceof Term.Choice);
        return passesIn
                ? rebuilt(body, part -> named(name, each, part, bareCounts))
                : new Term.Capture(name, false, explicit(body, false), body.place());
    }

    private static Optional<Term> reference(Term term) {
        return term instanceof Term.Adjacent || term instanceof Term.Layout
                ? reference(term.parts().get(0))
                : Optional.of(term).filter(Term.Name.class::isInstance);
    }

    private static Term rebuilt(Term term, UnaryOperator<Term> change) {
        List<Term> parts = term.parts().stream().map(change).toList();
        if (term instanceof Term.Sequence) {
            return new Term.Sequence(parts, term.place());
        } else if (term instanceof Term.Choice) {
            return new Term.Choice(parts, term.place());
        } else if (term instanceof Term.Repeat repeat) {
            return new Term.Repeat(parts.get(0), repeat.count(), term.place());
        } else if (term instanceof Term.Ahead ahead) {
            return new Term.Ahead(parts.get(0), ahead.negated(), term.place());
        } else if (term instanceof Term.Layout layout) {
            return new Term.Layout(parts.get(0), layout.deeper(), term.place());
        }
        return term instanceof Term.Adjacent ? new Term.Adjacent(parts.get(0), term.place()) : term;
    }

    /** How often one match can capture each name, in grammar order; any number past 1 means a list. */
    private static Map<String, Integer> mostTimes(Term term) {
        Map<String, Integer> times = new LinkedHashMap<>();
        Count count = term instanceof Term.Repeat repeat ? repeat.count() : Count.OPTIONAL;
        if (term instanceof Term.Ahead || count.max() == 0) {
            return times;
        }
        if (term instanceof Term.Capture capture) {
            times.put(capture.name(), 1);
        }
        for (Term part : term.parts()) {
            mostTimes(part)
                    .forEach((name, n) -> times.merge(
                            name, count.max() > 1 ? 2 : n, term instanceof Term.Choice ? Math::max : Integer::sum));
        }
        return times;
    }
}
