package dev.ichor.processor.grammar;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.chars.LetterCase;
import java.util.List;

/**
 * The body of a token, over code points. It is a PEG, but inside {@link Longest} and in a {@link LexerRule}. Regexes and
 * separated lists are spelled out in these terms.
 */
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
        REMEMBER,
        RECALL,
        LINE_START,
        NATIVE,
        LONGEST,
        NON_GREEDY,
        END,
        PREDICATE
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

        /** What each of its code points matches. */
        public List<CodePointSet> steps() {
            return text.codePoints()
                    .mapToObj(c -> ignoreCase ? LetterCase.variants(c) : CodePointSet.of(c))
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

    /** Matches the body, and remembers its text under one of {@link Modes#rememberedNames()}. */
    record Remember(int name, Pattern body, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.REMEMBER;
        }

        @Override
        public List<Pattern> parts() {
            return List.of(body);
        }
    }

    /** The text that was last remembered under a name. */
    record Recall(int name, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.RECALL;
        }
    }

    /** Nothing, at the start of the input or after a line end. */
    record LineStart(Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.LINE_START;
        }
    }

    /** A token hook. It is always a token's whole body. */
    record Native(int hook, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.NATIVE;
        }
    }

    /** The longest text of the body's language. It is always a token's whole body. */
    record Longest(Pattern body, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.LONGEST;
        }

        @Override
        public List<Pattern> parts() {
            return List.of(body);
        }
    }

    /** ANTLR's {@code *?}, {@code +?} and {@code ??}. */
    record NonGreedy(Repeat repeat, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.NON_GREEDY;
        }

        @Override
        public List<Pattern> parts() {
            return List.of(repeat);
        }
    }

    /** ANTLR's {@code EOF}. */
    record End(Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.END;
        }
    }

    /** A predicate of ANTLR. Its hook gives the answer, with any negation applied. */
    record Predicate(int hook, Place place) implements Pattern {
        @Override
        public Tag tag() {
            return Tag.PREDICATE;
        }
    }
}
