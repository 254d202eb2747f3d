package dev.ichor.processor.notation.syntax;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.CodePointSet;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.LetterCase;
import java.util.List;
import java.util.Optional;

/** An expression as it was written, in a rule or in a token. Parentheses leave no trace. */
public sealed interface Term {
    Place place();

    /** The terms directly inside this one. */
    default List<Term> parts() {
        return List.of();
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
    record Chars(CodePointSet set, String spelling, Place place) implements Term {}

    /**
     * A regex, and what it means in the other terms.
     *
     * @param possessive its loops that are written as {@code *+}, and so give nothing back in Java either
     */
    record Regex(Term body, List<Repeat> possessive, String spelling, Place place) implements Wrapper {}

    /** The whole body of a token that is marked {@code @longest}. */
    record Longest(Term body, Place place) implements Wrapper {}

    record Any(Place place) implements Term {}

    /** A use of a name; also the name itself where one is defined. */
    record Name(String text, Place place) implements Term {
        public boolean isToken() {
            return text.charAt(0) < 'a';
        }
    }

    record Sequence(List<Term> items, Place place) implements Term {
        @Override
        public List<Term> parts() {
            return items;
        }
    }

    record Choice(List<Term> options, Place place) implements Term {
        @Override
        public List<Term> parts() {
            return options;
        }
    }

    record Repeat(Term body, Count count, Place place) implements Wrapper {}

    /** {@code item ++ separator}, or {@code item ** separator} when it may be empty. */
    record Separated(Term item, Term separator, boolean mayBeEmpty, Place place) implements Term {
        @Override
        public List<Term> parts() {
            return List.of(item, separator);
        }
    }

    /** What {@code body} matches and {@code exception} does not. It is spelled out before a {@link Syntax} is made. */
    record Except(Term body, Term exception, Place place) implements Term {
        @Override
        public List<Term> parts() {
            return List.of(body, exception);
        }
    }

    /** {@code name:body}, or {@code name=body} when it names each item. */
    record Capture(String name, boolean each, Term body, Place place) implements Wrapper {}

    /** {@code &body}, or {@code !body} when negated. */
    record Ahead(Term body, boolean negated, Place place) implements Wrapper {}

    /** {@code ~body}. */
    record Adjacent(Term body, Place place) implements Wrapper {}

    /** {@code @indent(body)}, or {@code @samecol(body)} when not deeper. */
    record Layout(Term body, boolean deeper, Place place) implements Wrapper {}

    /** {@code @native} with its {@code @hint}. */
    record Native(JavaCall call, boolean nullable, Optional<List<Name>> leading, List<Name> builds, Place place)
            implements Term {}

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
}
