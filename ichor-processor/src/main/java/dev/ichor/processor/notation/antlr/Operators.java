package dev.ichor.processor.notation.antlr;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Level.Associativity;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives the operators of a left-recursive rule the levels that ANTLR reads from their order. */
final class Operators {
    /** An alternative, and whether it has {@code <assoc=right>}. */
    record Written(List<Term> items, boolean right, Optional<Name> label, String spelling, Place place) {}

    private Operators() {}

    static List<Syntax.Branch> rank(Name rule, List<Written> alternatives) {
        boolean recursive = !rule.isToken() && alternatives.stream().anyMatch(each -> startsWith(each, rule));
        List<Syntax.Branch> branches = new ArrayList<>();
        for (Written each : alternatives) {
            Term body = Term.sequence(each.items(), each.place());
            Optional<Syntax.Precedence> level = Optional.empty();
            if (recursive && (startsWith(each, rule) || endsWith(body, rule))) {
                level = Optional.of(new Syntax.Precedence(
                        alternatives.size() - branches.size(),
                        Optional.of(each.right() ? Associativity.RIGHT : Associativity.LEFT),
                        each.place()));
            }
            branches.add(new Syntax.Branch(body, each.label(), level, each.spelling(), each.place()));
        }
        return List.copyOf(branches);
    }

    private static boolean startsWith(Written alternative, Name rule) {
        return !alternative.items().isEmpty() && isCall(alternative.items().get(0), rule);
    }

    /** Predicates may follow the last operand. */
    static boolean endsWith(Term term, Name rule) {
        return (term instanceof Term.Sequence ? term.parts() : List.of(term))
                .stream()
                        .filter(item -> !(item instanceof Term.Predicate))
                        .reduce((earlier, later) -> later)
                        .filter(last -> isCall(last, rule))
                        .isPresent();
    }

    static boolean isCall(Term term, Name rule) {
        return term instanceof Term.Capture capture
                ? isCall(capture.body(), rule)
                : term instanceof Name name && name.text().equals(rule.text());
    }
}
