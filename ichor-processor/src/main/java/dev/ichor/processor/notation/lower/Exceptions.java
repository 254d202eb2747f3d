package dev.ichor.processor.notation.lower;

import dev.ichor.processor.automaton.Allowance;
import dev.ichor.processor.automaton.Dfa;
import dev.ichor.processor.automaton.Nfa;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Predefined;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;

/**
 * Spells out {@code A - B} as a regular expression for exactly that difference. What it matches is captured as text,
 * under the name of {@code A} if that is a reference.
 */
final class Exceptions {
    private static final int MOST_NFA_STATES = 50 * GrammarLimit.EXCEPTION.most();

    private final RuleSet rules;
    private final Faults faults;
    private final IdentityHashMap<Term.Except, Term> differences = new IdentityHashMap<>();
    private final Allowance allowance = new Allowance();

    /** The rules whose bodies are being built in. */
    private final Set<String> open = new HashSet<>();

    private Exceptions(RuleSet rules, Faults faults) {
        this.rules = rules;
        this.faults = faults;
    }

    /** @param all what the rules may refer to */
    static RuleSet spellOut(RuleSet rules, RuleSet all, Faults faults) {
        Exceptions pass = new Exceptions(all, faults);
        RuleSet result = new RuleSet();
        rules.all()
                .forEach(rule -> result.add(
                        rule.map(body -> pass.rewrite(body, rule.name().isToken()))));
        return result;
    }

    private Term rewrite(Term term, boolean inToken) {
        // Leaving out just the empty match needs no automaton, so it also works on recursive rules.
        if (!(term instanceof Term.Except except) || except.leavesOutOnlyEmpty()) {
            return term.map(part -> rewrite(part, inToken));
        }
        try {
            if (inToken) {
                return difference(except, 0);
            }
            String name = except.body() instanceof Term.Name reference ? reference.text() : Slot.TEXT;
            return new Term.Capture(name, false, difference(except, 0), term.place());
        } catch (Unreadable e) {
            if (e.fault().code() == Code.TOO_LARGE) {
                throw e;
            }
            faults.add(e.fault());
            open.clear();
            return term;
        }
    }

    private Term difference(Term.Except except, int depth) {
        Term known = differences.get(except);
        if (known == null) {
            Nfa nfa = new Nfa();
            Place place = except.place();
            // The exception comes first, and so wins each text that both match.
            List<Nfa.Entry> sides = List.of(
                    new Nfa.Entry(add(except.exception(), Nfa.RETURN, nfa, place, depth), false),
                    new Nfa.Entry(add(except.body(), Nfa.RETURN, nfa, place, depth), false));
            Dfa dfa = Dfa.exact(nfa, sides, GrammarLimit.EXCEPTION.most(), allowance)
                    .orElseThrow(() -> new Unreadable(GrammarLimit.EXCEPTION.exceededAt(place)));
            LongConsumer spend = work -> spend(work, place);
            known = StateElimination.toTerm(MinimalDfa.of(dfa, 1, spend), spend, place);
            differences.put(except, known);
        }
        return known;
    }

    /** An Aether file's name may be predefined, or not defined at all, which the resolver reports. */
    private Term bodyOf(Term.Name name) {
        return rules.has(name.text())
                ? rules.get(name.text()).body()
                : Predefined.named(name.text())
                        .map(token -> token.body(name.place()))
                        .orElse(Term.sequence(List.of(), name.place()));
    }

    private void spend(long work, Place place) {
        if (!allowance.afford(work)) {
            throw new Unreadable(GrammarLimit.EXCEPTION.exceededAt(place));
        }
    }

    /** Writes the term before the instruction {@code next}, and returns where it starts. */
    private int add(Term term, int next, Nfa nfa, Place place, int depth) {
        spend(10, place);
        if (depth > 2 * GrammarLimit.NESTING.most() || nfa.size() > MOST_NFA_STATES) {
            throw new Unreadable(
                    (nfa.size() > MOST_NFA_STATES ? GrammarLimit.EXCEPTION : GrammarLimit.NESTING).exceededAt(place));
        }
        int at = next;
        if (term instanceof Term.Name name) {
            if (!open.add(name.text())) {
                throw new Unreadable(new Fault(
                        Code.UNSUPPORTED,
                        place,
                        "no engine has an exception over the recursive rule " + Quoting.quote(name.text())
                                + "; write both sides without recursion, or check this in an action",
                        List.of()));
            }
            at = add(bodyOf(name), next, nfa, place, depth + 1);
            open.remove(name.text());
        } else if (term instanceof Term.Except inner) {
            at = add(difference(inner, depth + 1), next, nfa, place, depth + 1);
        } else if (term instanceof Term.Chars chars) {
            at = nfa.step(chars.set(), next);
        } else if (term instanceof Term.Any) {
            at = nfa.step(CodePointSet.ALL, next);
        } else if (term instanceof Term.Literal literal) {
            at = nfa.steps(literal.steps(), next);
        } else if (term instanceof Term.Choice choice) {
            List<Integer> options = new ArrayList<>();
            for (Term option : choice.options()) {
                options.add(add(option, next, nfa, place, depth + 1));
            }
            at = nfa.choice(options);
        } else if (term instanceof Term.Repeat repeat) {
            at = nfa.repeat(repeat.count(), true, after -> add(repeat.body(), after, nfa, place, depth + 1), next);
        } else if (!(term instanceof Term.Sequence || term instanceof Term.Regex || term instanceof Term.Capture)) {
            throw new Unreadable(new Fault(
                    Code.UNSUPPORTED,
                    term.place(),
                    "an exception reaches this; write it with only classes, literals, choice and repetition",
                    List.of()));
        } else {
            for (int i = term.parts().size() - 1; i >= 0; i--) {
                at = add(term.parts().get(i), at, nfa, place, depth + 1);
            }
        }
        return at;
    }
}
