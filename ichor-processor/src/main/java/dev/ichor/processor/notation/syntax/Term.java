package dev.ichor.processor.notation.syntax;

import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.PredicateCall;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.LetterCase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** An expression as it was written, in a rule or in a token. Parentheses leave no trace. */
public sealed interface Term {
    Place place();

    /** The terms directly inside this one. */
    default List<Term> parts() {
        return List.of();
    }

    /** The same term with other parts, at another place. */
    Term with(List<Term> parts, Place place);

    /** The term with each of its parts rewritten. */
    default Term map(UnaryOperator<Term> change) {
        List<Term> changed = new ArrayList<>();
        for (Term part : parts()) {
            changed.add(change.apply(part));
        }
        return changed.isEmpty() ? this : with(changed, place());
    }

    /** Visits the term and all inside it, in the order of the text. It is safe at any depth. */
    default void walk(Consumer<Term> visitor) {
        Deque<Term> work = new ArrayDeque<>(List.of(this));
        while (!work.isEmpty()) {
            Term term = work.pop();
            visitor.accept(term);
            List<Term> parts = term.parts();
            for (int i = parts.size() - 1; i >= 0; i--) {
                work.push(parts.get(i));
            }
        }
    }

    /** A term around exactly one other. */
    sealed interface Wrapper extends Term {
        Term body();

        @Override
        default List<Term> parts() {
            return List.of(body());
        }
    }

    /** What a literal's suffix says about case. */
    enum Case {
        DEFAULT,
        IGNORE,
        KEEP
    }

    /** Text. The spelling has its quotes, escapes and suffix. */
    record Literal(String text, Case letterCase, String spelling, Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Literal(text, letterCase, spelling, place);
        }

        public Literal with(Case other) {
            return new Literal(text, other, spelling, place);
        }

        /** What each of its code points matches in a standard's notation, where a letter of ASCII matches only ASCII. */
        public List<CodePointSet> steps() {
            return text.codePoints()
                    .mapToObj(c -> letterCase != Case.IGNORE
                            ? CodePointSet.of(c)
                            : c < 0x80 ? LetterCase.forms(c) : LetterCase.variants(c))
                    .toList();
        }
    }

    /** One code point of a class. */
    record Chars(CodePointSet set, String spelling, Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Chars(set, spelling, place);
        }
    }

    /**
     * A regex, and what it means in the other terms.
     *
     * @param possessive its loops that are written as {@code *+}, and so give nothing back in Java either
     */
    record Regex(Term body, List<Repeat> possessive, String spelling, Place place) implements Wrapper {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Regex(parts.get(0), possessive, spelling, place);
        }
    }

    /** The whole body of a token that is marked {@code @longest}. */
    record Longest(Term body, Place place) implements Wrapper {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Longest(parts.get(0), place);
        }
    }

    /** {@code $name}. */
    record Recall(String name, Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Recall(name, place);
        }
    }

    /** {@code ^}. */
    record LineStart(Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new LineStart(place);
        }
    }

    record Any(Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Any(place);
        }
    }

    /** A use of a name; also the name itself where one is defined. */
    record Name(String text, Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Name(text, place);
        }

        public boolean isToken() {
            return text.charAt(0) < 'a' || Character.isUpperCase(text.charAt(0));
        }
    }

    record Sequence(List<Term> items, Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return sequence(parts, place);
        }

        @Override
        public List<Term> parts() {
            return items;
        }
    }

    record Choice(List<Term> options, Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return choice(parts, place);
        }

        @Override
        public List<Term> parts() {
            return options;
        }
    }

    record Repeat(Term body, Count count, Place place) implements Wrapper {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Repeat(parts.get(0), count, place);
        }
    }

    /** {@code item ++ separator}, or {@code item ** separator} when it may be empty. */
    record Separated(Term item, Term separator, boolean mayBeEmpty, Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Separated(parts.get(0), parts.get(1), mayBeEmpty, place);
        }

        @Override
        public List<Term> parts() {
            return List.of(item, separator);
        }
    }

    /** What {@code body} matches and {@code exception} does not. It is spelled out before a {@link Syntax} is made. */
    record Except(Term body, Term exception, Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Except(parts.get(0), parts.get(1), place);
        }

        @Override
        public List<Term> parts() {
            return List.of(body, exception);
        }

        /** Whether it is how ISO EBNF writes "one or more". */
        public boolean leavesOutOnlyEmpty() {
            return exception instanceof Sequence none && none.items().isEmpty();
        }
    }

    /** {@code template<arguments>}. It is replaced when a grammar is put together. */
    record Use(String template, List<Term> arguments, Place place) implements Term {
        @Override
        public List<Term> parts() {
            return arguments;
        }

        @Override
        public Term with(List<Term> parts, Place place) {
            return new Use(template, List.copyOf(parts), place);
        }
    }

    /** What a standard leaves to words, or does not define. Its fault is reported only if the grammar needs it. */
    record Gap(Fault fault) implements Term {
        @Override
        public Place place() {
            return fault.place();
        }

        @Override
        public Term with(List<Term> parts, Place place) {
            return this;
        }
    }

    /** {@code name:body}, or {@code name=body} when it names each item. */
    record Capture(String name, boolean each, Term body, Place place) implements Wrapper {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Capture(name, each, parts.get(0), place);
        }
    }

    /** {@code &body}, or {@code !body} when negated. */
    record Ahead(Term body, boolean negated, Place place) implements Wrapper {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Ahead(parts.get(0), negated, place);
        }
    }

    /** {@code ~body}. */
    record Adjacent(Term body, Place place) implements Wrapper {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Adjacent(parts.get(0), place);
        }
    }

    /** {@code @indent(body)}, or {@code @samecol(body)} when not deeper. */
    record Layout(Term body, boolean deeper, Place place) implements Wrapper {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Layout(parts.get(0), deeper, place);
        }
    }

    /** {@code @native} with its {@code @hint}. */
    record Native(JavaCall call, boolean nullable, Optional<List<Name>> leading, List<Name> builds, Place place)
            implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Native(call, nullable, leading, builds, place);
        }

        /** With other names for the rules that it calls and builds. */
        public Native rename(UnaryOperator<Name> change) {
            UnaryOperator<List<Name>> each = names -> names.stream().map(change).toList();
            JavaCall renamed = new JavaCall(call.className(), call.method(), each.apply(call.names()), call.place());
            return new Native(renamed, nullable, leading.map(each), each.apply(builds), place);
        }
    }

    /** ANTLR's {@code *?}, {@code +?} and {@code ??}. */
    record NonGreedy(Term body, Count count, Place place) implements Wrapper {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new NonGreedy(parts.get(0), count, place);
        }
    }

    /** ANTLR's {@code ~} in a parser rule: any token but these names and literals. */
    record AnyBut(List<Term> parts, Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new AnyBut(List.copyOf(parts), place);
        }
    }

    /** ANTLR's {@code EOF}. */
    record End(Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new End(place);
        }
    }

    /** An ANTLR predicate that has a method to call. */
    record Predicate(String className, String method, PredicateCall call, Place place) implements Term {
        @Override
        public Term with(List<Term> parts, Place place) {
            return new Predicate(className, method, call, place);
        }
    }

    /** The arguments of {@code @native} or {@code @refine}; the names are dependencies or targets. */
    record JavaCall(String className, String method, List<Name> names, Place place) {}

    /** The items in a row: the item itself if there is just one. */
    static Term sequence(List<Term> items, Place place) {
        return items.size() == 1 ? items.get(0) : new Sequence(List.copyOf(items), place);
    }

    /** A choice among the options: the option itself if there is just one. */
    static Term choice(List<Term> options, Place place) {
        return options.size() == 1 ? options.get(0) : new Choice(List.copyOf(options), place);
    }

    /** How a pragma writes a token: as a name or as a literal. */
    static String spelling(Term token) {
        return token instanceof Literal literal ? literal.spelling() : ((Name) token).text();
    }
}
