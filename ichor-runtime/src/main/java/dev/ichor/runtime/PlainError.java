package dev.ichor.runtime;

import dev.ichor.runtime.text.Excerpt;
import dev.ichor.runtime.text.Quoting;
import java.io.Serializable;
import java.util.List;

/**
 * An error that belongs to no parse, and so can be serialised.
 *
 * @param shown what {@link #toString} returns
 */
record PlainError(Kind kind, Place span, String message, List<String> expected, String shown)
        implements ParseError, Serializable {
    /** A longer input would make an exception too heavy to send or to log. */
    private static final int LONGEST_TEXT = 1 << 16;

    /** A span whose lines and columns are worked out already. */
    record Place(String name, String input, int start, int end, int line, int column, int endLine, int endColumn)
            implements Span, Serializable {
        @Override
        public Source source() {
            return Source.of(name, input);
        }

        @Override
        public String text() {
            return input.isEmpty() ? "" : input.substring(start, end);
        }

        @Override
        public String toString() {
            return Quoting.printable(name) + ":" + line + ":" + column;
        }
    }

    static PlainError copyOf(ParseError error) {
        Span span = error.span();
        String text = span.source().text();
        Place place = new Place(
                span.source().name(),
                text.length() > LONGEST_TEXT ? "" : text,
                span.start(),
                span.end(),
                span.line(),
                span.column(),
                span.endLine(),
                span.endColumn());
        return new PlainError(error.kind(), place, error.message(), List.copyOf(error.expected()), error.toString());
    }

    /** An error in a source whose text is not at hand. */
    static PlainError atStart(Kind kind, String name, String message) {
        Place place = new Place(name, "", 0, 0, 1, 1, 1, 1);
        return new PlainError(kind, place, message, List.of(), place + ": " + message + "\n" + Excerpt.of("", 0, 1));
    }

    @Override
    public String toString() {
        return shown;
    }
}
