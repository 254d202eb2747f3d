package dev.ichor.runtime;

/**
 * A stretch of a source. Offsets count UTF-16 units, as {@link String#substring} does. Lines and columns start at 1, a
 * column counts code points, and a line ends at LF, CRLF or CR.
 */
public interface Span {
    /** Returns the offset of the first character. */
    int start();

    /** Returns the offset after the last character. */
    int end();

    /** Returns the line of {@link #start()}. */
    int line();

    /** Returns the column of {@link #start()}. */
    int column();

    /** Returns the line of {@link #end()}. */
    int endLine();

    /** Returns the column of {@link #end()}, which lies after the last character. */
    int endColumn();

    /** Returns the text from {@link #start()} to {@link #end()}. */
    default String text() {
        return source().text().substring(start(), end());
    }

    /** Returns the source that this is a stretch of. */
    Source source();
}
