package dev.ichor.runtime;

import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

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
        throw foreign();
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

    /**
     * Returns the trees of the root, matched again and again in a text named {@code input}. The stream is lazy, reads no
     * further than each match needs, and closes the reader when it is closed. The limits apply to each match.
     *
     * <p>The stream throws a {@link ParseException} when it gets to an error or to a match that is empty, and an {@link
     * java.io.UncheckedIOException} when a read fails.
     *
     * @throws UnsupportedOperationException if the grammar has token hooks
     */
    public Stream<Tree> parseStream(Reader reader) {
        throw foreign();
    }

    /**
     * As {@link #parseStream(Reader)}, for a UTF-8 file.
     *
     * @throws java.io.UncheckedIOException if the file cannot be opened
     */
    public Stream<Tree> parseStream(Path file) {
        throw foreign();
    }

    /** Returns a copy of this parser with other limits. */
    public abstract Parser withLimits(Limits limits);

    private UnsupportedOperationException foreign() {
        return new UnsupportedOperationException(getClass().getName() + " is not a parser of Ichor's");
    }

    private static Source unnamed(CharSequence text) {
        return Source.of("input", text);
    }
}
