package dev.ichor.processor.notation.lower;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.CodePointSet;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.spi.Errors;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Spells out {@code A - B} as a regular expression for exactly that difference. What it matches is captured as text,
 * under the name of {@code A} if that is a reference.
 */
public final class Exceptions {
    private static final int MOST_NFA_STATES = 50 * GrammarLimit.EXCEPTION.most();

    private final RuleSet rules;
    private final Faults faults;
    private final IdentityHashMap<Term.Except, Term> differences = new IdentityHashMap<>();
    private final Dfa.Effort effort = new Dfa.Effort();

    /** The rules whose bodies are being built in. */
    private final Set<String> open = new HashSet<>();

    private Exceptions(RuleSet rules, Faults faults) {
        this.rules = rules;
        this.faults = faults;
    }

    public static RuleSet spellOut(RuleSet rules, Faults faults) {
        Exceptions pass = new Exceptions(rules, faults);
        RuleSet result = new RuleSet();
        rules.all().forEach(rule -> result.add(RuleSet.rewrite(rule, pass::rewrite)));
        return result;
    }

    private Term rewrite(Term term) {
        // Leaving out just the empty match needs no automaton, so it also works on recursive rules.
        if (!(term instanceof Term.Except except)
                || (except.exception() instanceof Term.Sequence none
                        && none.items().isEmpty())) {
            return RuleSet.withParts(term, this::rewrite);
        }
        try {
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
            int wanted = add(except.body(), Nfa.START, nfa, except.place(), depth);
            int refused = add(except.exception(), Nfa.START, nfa, except.place(), depth);
            known = StateElimination.toTerm(
                    Dfa.difference(nfa, wanted, refused, effort, except.place()), effort, except.place());
            differences.put(except, known);
        }
        return known;
    }

    /** Thompson's construction. It adds no edge into {@code from}, and returns a new state where the term ends. */
    private int add(Term term, int from, Nfa nfa, Place place, int depth) {
        effort.spend(10, place);
        if (depth > 2 * GrammarLimit.NESTING.most() || nfa.size() > MOST_NFA_STATES) {
            throw new Unreadable(
                    (nfa.size() > MOST_NFA_STATES ? GrammarLimit.EXCEPTION : GrammarLimit.NESTING).exceededAt(place));
        }
        int at = from;
        if (term instanceof Term.Name name) {
            if (!open.add(name.text())) {
                throw new Unreadable(new Fault(
                        Code.UNSUPPORTED,
                        place,
                        "no engine has an exception over the recursive rule " + Errors.quote(name.text())
                                + "; write both sides without recursion, or check this in an action",
                        List.of()));
            }
            at = add(rules.get(name.text()).body(), from, nfa, place, depth + 1);
            open.remove(name.text());
        } else if (term instanceof Term.Except inner) {
            at = add(difference(inner, depth + 1), from, nfa, place, depth + 1);
        } else if (term instanceof Term.Chars chars) {
            at = nfa.step(from, chars.set());
        } else if (term instanceof Term.Literal literal) {
            for (CodePointSet step : literal.steps()) {
                at = nfa.step(at, step);
            }
        } else if (term instanceof Term.Choice choice) {
            at = nfa.state();
            for (Term option : choice.options()) {
                nfa.link(add(option, from, nfa, place, depth + 1), at);
            }
        } else if (term instanceof Term.Repeat repeat) {
            at = addRepeat(repeat, from, nfa, place, depth + 1);
        } else {
            for (Term item : term.parts()) {
                at = add(item, at, nfa, place, depth + 1);
            }
        }
        return nfa.link(at, nfa.state());
    }

    private int addRepeat(Term.Repeat repeat, int from, Nfa nfa, Place place, int depth) {
        Count count = repeat.count();
        int end = nfa.state();
        int at = from;
        int copies = count.isLoop() ? Math.max(1, count.min()) : count.max();
        for (int copy = 0; copy < copies; copy++) {
            if (copy >= count.min()) {
                nfa.link(at, end);
            }
            int start = nfa.link(at, nfa.state());
            at = add(repeat.body(), start, nfa, place, depth);
            if (count.isLoop() && copy == copies - 1) {
                nfa.link(at, start);
            }
        }
        return nfa.link(at, end);
    }
}
