package dev.ichor.it.prolog;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A term. An atom, a variable or a number has no arguments. It prints without operators. */
public record Term(String name, List<Term> arguments) {
    static Term of(String name, Term... arguments) {
        return new Term(name, List.of(arguments));
    }

    boolean is(String functor, int arity) {
        return name.equals(functor) && arguments.size() == arity;
    }

    @Override
    public String toString() {
        return arguments.isEmpty()
                ? name
                : arguments.stream().map(Term::toString).collect(joining(", ", name + "(", ")"));
    }
}
