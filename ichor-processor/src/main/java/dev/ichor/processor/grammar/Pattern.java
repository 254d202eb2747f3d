package dev.ichor.processor.grammar;

import dev.ichor.processor.diag.Place;
import java.util.List;

/** The body of a token: a PEG over code points. Regexes and separated lists are spelled out in these terms. */
public sealed interface Pattern {
    /** Names each of the records below, for the same reason as {@link Expr.Tag}. */
    enum Tag {
        LITERAL,
        CHARS,
        REFERENCE,
        SEQUENCE,
        CHOICE,
        REPEAT,
        AHEAD,
        NATIVE
    }

    Tag tag();

    Place place();

    /** The patterns directly inside this one. */
    default List<Pattern> parts() {
        return List.of();
    }

    record Literal(String text, boolean ignoreCase, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.LITERAL;
        }

        /** What each of its code points matches. This is the one definition of ignoring case. */
        public List<CodePointSet> steps() {
            return text.codePoints()
                    .mapToObj(c -> ignoreCase
                            ? CodePointSet.of(c, Character.toLowerCase(c), Character.toUpperCase(c))
                            : CodePointSet.of(c))
                    .toList();
        }
    }

    /** One code point of a set. */
    record Chars(CodePointSet set, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.CHARS;
        }
    }

    record Reference(int token, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.REFERENCE;
        }
    }

    record Sequence(List<Pattern> items, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.SEQUENCE;
        }

        @Override
        public List<Pattern> parts() {
            return items;
        }
    }

    record Choice(List<Pattern> options, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.CHOICE;
        }

        @Override
        public List<Pattern> parts() {
            return options;
        }
    }

    record Repeat(Pattern body, Count count, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.REPEAT;
        }

        @Override
        public List<Pattern> parts() {
            return List.of(body);
        }
    }

    /** {@code &body}, or {@code !body} when negated. */
    record Ahead(Pattern body, boolean negated, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.AHEAD;
        }

        @Override
        public List<Pattern> parts() {
            return List.of(body);
        }
    }

    /** A token hook. It is always a token's whole body. */
    record Native(int hook, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.NATIVE;
        }
    }
}
