package dev.ichor.runtime;

import java.util.List;
import java.util.function.Consumer;

/**
 * Parses the language of one grammar, from one root. A parser is cheap to construct, keeps nothing of an input, and is
 * as thread-safe as its context. Each method throws a {@link ParseException} when it passes one of its {@link Limits}.
 */
public abstract class Parser {
    /** Only Ichor extends this class. */
    protected Parser() {}

    /**
     * Returns the tree of a text.
     *
     * @throws ParseException at the first error
     */
    public abstract Tree parse(Source source);

    /** As {@link #parse(Source)}, for a text named {@code input}. */
    public final Tree parse(CharSequence text) {
        return parse(unnamed(text));
    }

    /** Returns whether a text parses. */
    public abstract boolean matches(Source source);

    /** As {@link #matches(Source)}, for a text named {@code input}. */
    public final boolean matches(CharSequence text) {
        return matches(unnamed(text));
    }

    /**
     * Returns the tokens of a text.
     *
     * @throws ParseException at the first text that no token matches
     */
    public abstract Tokens tokenize(Source source);

    /** As {@link #tokenize(Source)}, for a text named {@code input}. */
    public final Tokens tokenize(CharSequence text) {
        return tokenize(unnamed(text));
    }

    /**
     * Returns a tree for broken text too, by inserting and skipping tokens. The errors are in {@link Tree#errors()}.
     */
    public abstract Tree recover(Source source);

    /** As {@link #recover(Source)}, for a text named {@code input}. */
    public final Tree recover(CharSequence text) {
        return recover(unnamed(text));
    }

    /** Returns the tokens that could follow the text before an offset, or none if that text has an error. */
    public abstract List<String> expectedAt(Source source, int offset);

    /** As {@link #expectedAt(Source, int)}, for a text named {@code input}. */
    public final List<String> expectedAt(CharSequence text, int offset) {
        return expectedAt(unnamed(text), offset);
    }

    /**
     * Returns what may be written at an offset. Errors before it are repaired, and the text after it is ignored.
     *
     * @throws IndexOutOfBoundsException if the offset lies outside the text
     */
    public Completions complete(Source source, int offset) {
        throw new UnsupportedOperationException(getClass().getName() + " is not a parser of Ichor's");
    }

    /** As {@link #complete(Source, int)}, for a text named {@code input}. */
    public final Completions complete(CharSequence text, int offset) {
        return complete(unnamed(text), offset);
    }

    /**
     * Matches the root again and again, and hands each tree to the consumer before it matches the next. The consumer
     * may change the context of the grammar's hooks.
     *
     * @throws ParseException at the first error, or at a match that is empty
     * @throws UnsupportedOperationException if the engine is not {@code peg}
     */
    public abstract void parseSequence(Source source, Consumer<Tree> consumer);

    /** As {@link #parseSequence(Source, Consumer)}, for a text named {@code input}. */
    public final void parseSequence(CharSequence text, Consumer<Tree> consumer) {
        parseSequence(unnamed(text), consumer);
    }

    /** Returns a copy of this parser with other limits. */
    public abstract Parser withLimits(Limits limits);

    private static Source unnamed(CharSequence text) {
        return Source.of("input", text);
    }
}
