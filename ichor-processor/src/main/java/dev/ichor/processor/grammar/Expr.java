package dev.ichor.processor.grammar;

import dev.ichor.processor.diag.Place;
import java.util.List;

/**
 * A part of a rule: it matches tokens. Every capture is explicit here, as a {@link Slot} id or {@link Slot#NONE}, so
 * no later pass knows the notation's rules for naming. Parentheses are gone, and separated lists are spelled out.
 */
public sealed interface Expr {
    /**
     * Names each of the records below, as Java 17 cannot switch on a type. Code that tells several of them apart uses a
     * switch expression with no default, so that the compiler finds it when one is added.
     */
    enum Tag {
        TAKE,
        ANY,
        CALL,
        NATIVE,
        TRIVIA,
        SEQUENCE,
        CHOICE,
        REPEAT,
        TEXT_CAPTURE,
        AHEAD,
        ADJACENT,
        LAYOUT
    }

    Tag tag();

    Place place();

    /** The expressions directly inside this one. */
    default List<Expr> parts() {
        return List.of();
    }

    /** The items of a sequence, or else this one alone. */
    default List<Expr> asSequence() {
        return this instanceof Sequence ? parts() : List.of(this);
    }

    /** The options of a choice, or else this one alone. */
    default List<Expr> asChoice() {
        return this instanceof Choice ? parts() : List.of(this);
    }

    /** An expression around exactly one other. */
    sealed interface Wrapper extends Expr {
        Expr body();

        @Override
        default List<Expr> parts() {
            return List.of(body());
        }
    }

    /** One token of any of {@link TokenDef#acceptedKinds()}. */
    record Take(int token, int slot, Place place) implements Expr {
        @Override
        public Tag tag() {
            return Tag.TAKE;
        }
    }

    /** Any one token, but neither the end of the input nor text that no token matches. */
    record Any(Place place) implements Expr {
        @Override
        public Tag tag() {
            return Tag.ANY;
        }
    }

    /** A match of a rule. Without a slot the node is still a child of the enclosing one. */
    record Call(int rule, int slot, Place place) implements Expr {
        @Override
        public Tag tag() {
            return Tag.CALL;
        }
    }

    /** A rule hook. */
    record Native(int hook, int slot, Place place) implements Expr {
        @Override
        public Tag tag() {
            return Tag.NATIVE;
        }
    }

    /** Consumes nothing, and succeeds if this skip token stands before the next token. */
    record Trivia(int token, Place place) implements Expr {
        @Override
        public Tag tag() {
            return Tag.TRIVIA;
        }
    }

    /** No item is itself a sequence, and there is never just one. With none it is the empty match. */
    record Sequence(List<Expr> items, Place place) implements Expr {
        @Override
        public Tag tag() {
            return Tag.SEQUENCE;
        }

        @Override
        public List<Expr> parts() {
            return items;
        }
    }

    /** A nested choice; the top-level one is {@link Rule#alternatives()}. */
    record Choice(List<Expr> options, Place place) implements Expr {
        @Override
        public Tag tag() {
            return Tag.CHOICE;
        }

        @Override
        public List<Expr> parts() {
            return options;
        }
    }

    /** One that is not greedy tries what follows it before another round. */
    record Repeat(Expr body, Count count, boolean greedy, Place place) implements Wrapper {
        public Repeat(Expr body, Count count, Place place) {
            this(body, count, true, place);
        }

        @Override
        public Tag tag() {
            return Tag.REPEAT;
        }
    }

    /** Captures the text that the body matches, after the captures inside it. */
    record TextCapture(Expr body, int slot, Place place) implements Wrapper {
        @Override
        public Tag tag() {
            return Tag.TEXT_CAPTURE;
        }
    }

    /** {@code &body}, or {@code !body} when negated. Nothing inside has a slot, and no node inside becomes a child. */
    record Ahead(Expr body, boolean negated, Place place) implements Wrapper {
        /** ANTLR's {@code EOF}, which is {@code !.}: it is no child, and may match more than once. */
        public static Ahead end(Place place) {
            return new Ahead(new Any(place), true, place);
        }

        /** ANTLR's predicate: a hook that only says whether the rule may go on. */
        public static Ahead predicate(int hook, boolean negated, Place place) {
            return new Ahead(new Native(hook, Slot.NONE, place), negated, place);
        }

        /** Whether it holds only at the end of the input. */
        public boolean isEnd() {
            return negated && body instanceof Any;
        }

        @Override
        public Tag tag() {
            return Tag.AHEAD;
        }
    }

    /** {@code ~body}. */
    record Adjacent(Expr body, Place place) implements Wrapper {
        @Override
        public Tag tag() {
            return Tag.ADJACENT;
        }
    }

    /** {@code @indent(body)}, or {@code @samecol(body)} when not deeper. */
    record Layout(Expr body, boolean deeper, Place place) implements Wrapper {
        @Override
        public Tag tag() {
            return Tag.LAYOUT;
        }
    }
}
