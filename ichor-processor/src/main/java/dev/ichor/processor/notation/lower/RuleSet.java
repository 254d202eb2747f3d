package dev.ichor.processor.notation.lower;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The rules of a standard's grammar between two passes: in file order, and by their names in Aether. */
public final class RuleSet {
    private final Map<String, Definition> byName = new LinkedHashMap<>();

    public void add(Definition rule) {
        byName.put(rule.name().text(), rule);
    }

    public Collection<Definition> all() {
        return byName.values();
    }

    public Definition get(String name) {
        return Objects.requireNonNull(byName.get(name), name);
    }

    /** The rule with each alternative's body rewritten. */
    public static Definition rewrite(Definition rule, UnaryOperator<Term> change) {
        return with(
                rule,
                rule.branches().stream()
                        .map(branch -> with(branch, change.apply(branch.body())))
                        .toList());
    }

    public static Definition with(Definition rule, List<Branch> branches) {
        return new Definition(rule.name(), List.copyOf(branches), rule.refiner(), rule.comments());
    }

    public static Branch with(Branch branch, Term body) {
        return branch(body, branch.spelling(), branch.place());
    }

    public static Branch branch(Term body, String spelling, Place place) {
        return new Branch(body, Optional.empty(), Optional.empty(), spelling, place);
    }

    /** The term with each of its parts rewritten. */
    public static Term withParts(Term term, UnaryOperator<Term> change) {
        List<Term> parts = new ArrayList<>();
        for (Term part : term.parts()) {
            parts.add(change.apply(part));
        }
        if (term instanceof Term.Sequence) {
            return Term.sequence(parts, term.place());
        } else if (term instanceof Term.Choice) {
            return Term.choice(parts, term.place());
        } else if (term instanceof Term.Repeat repeat) {
            return new Term.Repeat(parts.get(0), repeat.count(), term.place());
        } else if (term instanceof Term.Ahead ahead) {
            return new Term.Ahead(parts.get(0), ahead.negated(), term.place());
        } else if (term instanceof Term.Capture capture) {
            return new Term.Capture(capture.name(), false, parts.get(0), term.place());
        }
        return term instanceof Term.Except ? new Term.Except(parts.get(0), parts.get(1), term.place()) : term;
    }

    /** What the names that are the same in Java have in common. */
    public static String stem(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
    }

    /** The names that a term refers to, in order. */
    public static Set<String> references(Term term, boolean inPredicatesToo) {
        Set<String> names = new LinkedHashSet<>();
        addReferences(term, inPredicatesToo, names);
        return names;
    }

    private static void addReferences(Term term, boolean inPredicatesToo, Set<String> names) {
        if (term instanceof Term.Name name) {
            names.add(name.text());
        } else if (inPredicatesToo || !(term instanceof Term.Ahead)) {
            for (Term part : term.parts()) {
                addReferences(part, inPredicatesToo, names);
            }
        }
    }
}
