package dev.ichor.it.prolog;

import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.Token;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds terms, and obeys each directive {@code :- op(Priority, Type, Names)} before the next clause is parsed. */
public final class PrologReader implements PrologActions {
    private final Operators operators;

    public PrologReader(Operators operators) {
        this.operators = operators;
    }

    /** Returns the clauses of a program. */
    public static List<Term> read(String program) {
        Operators operators = new Operators();
        return new PrologParser(operators).runSequence(program, new PrologReader(operators));
    }

    @Override
    public Term clause(Term term) {
        if (term.is(":-", 1) && term.arguments().get(0).is("op", 3)) {
            List<Term> op = term.arguments().get(0).arguments();
            try {
                operators.declare(Integer.parseInt(op.get(0).name()), op.get(1).name(), names(op.get(2)));
            } catch (IllegalArgumentException e) {
                throw new ActionException("bad operator: " + e.getMessage());
            }
        }
        return term;
    }

    /** One atom, or a list of them. */
    private static String[] names(Term term) {
        if (!term.is(".", 2)) {
            return new String[] {term.name()};
        }
        return Stream.iterate(
                        term, list -> list.is(".", 2), list -> list.arguments().get(1))
                .map(list -> list.arguments().get(0).name())
                .toArray(String[]::new);
    }

    @Override
    public String atomToken(Token token) {
        return token.charAt(0) == '\'' ? token.text().substring(1, token.length() - 1) : token.text();
    }

    @Override
    public Term prefix(String op, Term operand) {
        return Term.of(op, operand);
    }

    @Override
    public Term infix(Term left, String op, Term right) {
        return Term.of(op, left, right);
    }

    @Override
    public Term postfix(Term operand, String op) {
        return Term.of(op, operand);
    }

    @Override
    public Term compound(String atom, List<Term> arguments) {
        return new Term(atom, arguments);
    }

    @Override
    public Term list(List<Term> items, Optional<Term> tail) {
        Term list = tail.orElse(Term.of("[]"));
        for (int i = items.size() - 1; i >= 0; i--) {
            list = Term.of(".", items.get(i), list);
        }
        return list;
    }

    @Override
    public Term group(Term term) {
        return term;
    }

    @Override
    public Term atom(String atom) {
        return Term.of(atom);
    }

    @Override
    public Term variable(String variable) {
        return Term.of(variable);
    }

    @Override
    public Term number(String number) {
        return Term.of(number);
    }
}
