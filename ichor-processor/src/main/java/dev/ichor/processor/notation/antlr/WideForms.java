package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Narrows the forms that have more capture names than a Java method has parameters, which ANTLR does not mind. First
 * their one-literal tokens become text. If that is too little, so do all their tokens, and at last the rules that do
 * not fit share one name.
 */
final class WideForms {
    private static final String TEXT = "text";
    private static final String OTHERS = "others";

    private final Set<String> literalTokens = new HashSet<>();

    WideForms(List<Definition> tokens) {
        tokens.stream()
                .filter(token -> token.body() instanceof Term.Literal)
                .forEach(token -> literalTokens.add(token.name().text()));
    }

    Definition narrow(Definition rule) {
        List<Branch> branches = new ArrayList<>(rule.branches());
        Map<Optional<String>, List<Integer>> forms = new LinkedHashMap<>();
        for (int i = 0; i < branches.size(); i++) {
            forms.computeIfAbsent(branches.get(i).label().map(Name::text), unused -> new ArrayList<>())
                    .add(i);
        }
        forms.forEach((label, indexes) -> {
            List<Term> bodies =
                    narrow(indexes.stream().map(i -> branches.get(i).body()).toList(), label.isPresent());
            for (int i = 0; i < indexes.size(); i++) {
                Branch old = branches.get(indexes.get(i));
                branches.set(
                        indexes.get(i),
                        new Branch(bodies.get(i), old.label(), old.level(), old.spelling(), old.place()));
            }
        });
        return new Definition(rule.name(), List.copyOf(branches), rule.refiner(), rule.comments());
    }

    private List<Term> narrow(List<Term> written, boolean labelled) {
        if (fits(written)) {
            return written;
        }
        List<Term> bodies = map(written, body -> asText(body, false, name -> literalTokens.contains(name.text())));
        // A pass-through has no action with a parameter for each name.
        if (fits(bodies) || (!labelled && bodies.stream().allMatch(body -> values(body, false) <= 1))) {
            return bodies;
        }
        bodies = map(bodies, body -> asText(body, false, Name::isToken));
        Set<String> kept = Set.copyOf(
                names(bodies).stream().limit(GrammarLimit.FORM.most() - 2).toList());
        return fits(bodies) ? bodies : map(bodies, body -> asOthers(body, kept));
    }

    private static List<Term> map(List<Term> terms, UnaryOperator<Term> change) {
        return terms.stream().map(change).toList();
    }

    private boolean fits(List<Term> bodies) {
        return names(bodies).size() <= GrammarLimit.FORM.most();
    }

    private Set<String> names(List<Term> bodies) {
        Set<String> names = new LinkedHashSet<>();
        bodies.forEach(body -> addNames(body, false, names));
        return names;
    }

    private void addNames(Term term, boolean chosen, Set<String> names) {
        if (isValue(term, chosen)) {
            names.add(term instanceof Term.Capture capture ? capture.name() : ((Name) term).text());
        } else if (!(term instanceof Term.AnyBut)) {
            term.parts().forEach(part -> addNames(part, choosesParts(term), names));
        }
    }

    /** How many values each match has: 0, 1, or 2 for more and for a number that varies. */
    private int values(Term term, boolean chosen) {
        if (isValue(term, chosen) || term instanceof Term.AnyBut) {
            return term instanceof Term.AnyBut ? 0 : 1;
        }
        List<Integer> counts = term.parts().stream()
                .map(part -> values(part, choosesParts(term)))
                .toList();
        int sum = Math.min(2, counts.stream().mapToInt(Integer::intValue).sum());
        if (term instanceof Term.Choice && counts.stream().distinct().count() == 1) {
            return counts.get(0);
        }
        return sum > 0 && choosesParts(term) ? 2 : sum;
    }

    /** A bare one-literal token is punctuation, unless its presence tells something. */
    private boolean isValue(Term term, boolean chosen) {
        return term instanceof Term.Capture
                || (term instanceof Name name && (chosen || !literalTokens.contains(name.text())));
    }

    private static boolean choosesParts(Term term) {
        return !(term instanceof Term.Sequence);
    }

    private Term asText(Term term, boolean chosen, Predicate<Name> which) {
        if (term instanceof Term.Capture || term instanceof Term.AnyBut) {
            return term;
        }
        boolean whole = term instanceof Name name
                ? which.test(name) && isValue(name, chosen)
                : term instanceof Term.Choice
                        && term.parts().stream()
                                .allMatch(part -> part instanceof Term.Literal
                                        || (part instanceof Name name && which.test(name)));
        return whole
                ? new Term.Capture(TEXT, false, term, term.place())
                : term.map(part -> asText(part, choosesParts(term), which));
    }

    private static Term asOthers(Term term, Set<String> kept) {
        if (term instanceof Term.Capture capture) {
            return kept.contains(capture.name()) ? term : new Term.Capture(OTHERS, false, capture.body(), term.place());
        } else if (term instanceof Name name && !name.isToken() && !kept.contains(name.text())) {
            return new Term.Capture(OTHERS, false, name, term.place());
        }
        return term.map(part -> asOthers(part, kept));
    }
}
