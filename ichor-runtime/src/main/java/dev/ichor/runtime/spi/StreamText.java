package dev.ichor.runtime.spi;

import dev.ichor.runtime.Source;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;

/**
 * A window on a reader: the text from some match on, as far as it has been read. Unless it is the first, a window opens
 * with a {@linkplain #context context}. It never ends between the halves of a surrogate pair.
 */
final class StreamText {
    private static final int PIECE = 1 << 15;

    /** The offset at which the next match starts, with the trivia before it. */
    int start;

    /** Whether the reader has nothing more. */
    boolean ended;

    private final Reader reader;
    private Lines lines;

    /** The window, if it has grown since {@link #lines} was made. */
    private @Nullable StringBuilder grown;

    private char[] buffer = {};

    /** 1 if the buffer starts with the first half of a pair, and else 0. */
    private int held;

    /** A failure that came after some text, which is to be used up first. */
    private @Nullable IOException failure;

    StreamText(String name, Reader reader) {
        this.reader = reader;
        this.lines = new Lines(Source.of(name, ""));
    }

    /** An earlier window, which is not read on. */
    StreamText(Lines lines, int start) {
        this.reader = Reader.nullReader();
        this.lines = lines;
        this.start = start;
        this.ended = true;
    }

    /** The window's text, and the place of that in the stream. */
    Lines lines() {
        if (grown != null) {
            lines = lines.over(grown.toString());
            grown = null;
        }
        return lines;
    }

    int length() {
        return grown == null ? lines.source.text().length() : grown.length();
    }

    /** Reads on, and returns what it has added to the window. */
    String grow(int least) {
        String piece = read(least, 0);
        if (grown == null) {
            grown = new StringBuilder(lines.source.text());
        }
        grown.append(piece);
        return piece;
    }

    /** Drops the text before {@link #start}, and adds a piece. */
    void slide(String piece, boolean hasBlocks) {
        Lines old = lines();
        String text = old.source.text();
        if (start == 0) {
            lines = old.over(text.concat(piece));
        } else {
            String context = context(text, start, hasBlocks);
            String kept = context.concat(text.substring(start)).concat(piece);
            // Lines are counted from before a CR, as its LF may be still to come.
            int back = context.equals("\r") ? 1 : 0;
            lines = old.from(start - back, kept, context.length() - back);
            start = context.length();
        }
    }

    /**
     * Stands in for the text before an offset. It has all that a lexer looks back at: whether a line starts there, and
     * for blocks the indentation of that line.
     */
    static String context(String text, int offset, boolean hasBlocks) {
        char before = offset <= Lines.textStart(text) ? '\n' : text.charAt(offset - 1);
        if (before == '\n' || before == '\r') {
            return String.valueOf(before);
        } else if (!hasBlocks) {
            return ".";
        }
        int line = Lines.start(text, offset);
        int blanks = Lines.afterBlanks(text, line);
        return blanks < offset ? text.substring(line, blanks).concat(".") : text.substring(line, offset);
    }

    /**
     * Waits for so many characters, or for the end. With 0 it never waits or fails. If the reader has more ready, it
     * takes a piece, or up to {@code welcome} characters.
     */
    String read(int least, int welcome) {
        int wanted = (Math.max(least, welcome) / PIECE + 1) * PIECE;
        if (buffer.length != wanted + 2) {
            char first = held == 0 ? 0 : buffer[0];
            buffer = new char[wanted + 2];
            buffer[0] = first;
        }
        int size = held;
        try {
            while (!ended && failure == null && (whole(size) < least || (size < wanted && reader.ready()))) {
                int count = reader.read(buffer, size, Math.max(2, wanted - size));
                ended = count < 0;
                size += Math.max(0, count);
            }
        } catch (IOException e) {
            failure = e;
        }
        int length = ended ? size : whole(size);
        if (length == 0 && least > 0 && failure != null) {
            throw failed(lines.source.name(), failure);
        }
        String piece = new String(buffer, 0, length);
        held = size - length;
        buffer[0] = buffer[length];
        return piece;
    }

    private int whole(int size) {
        return size > 0 && Character.isHighSurrogate(buffer[size - 1]) ? size - 1 : size;
    }

    static UncheckedIOException failed(String name, IOException cause) {
        String why = cause instanceof CharacterCodingException ? "the text is not UTF-8" : cause.toString();
        return new UncheckedIOException(name + ": " + why, cause);
    }
}
