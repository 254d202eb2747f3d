package dev.ichor.processor.notation.text;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.text.Quoting;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** A position in the text of a grammar, with the steps that the readers of all notations share. */
public final class Cursor {
    public static final int END = -1;

    private final Source source;
    public final String text;
    public int at;

    /** Where the text ends for now; a reader narrows it to one definition. */
    public int end;

    private int depth;

    public Cursor(Source source) {
        this.source = source;
        this.text = source.text();
        this.at = text.startsWith("\uFEFF") ? 1 : 0;
        this.end = text.length();
    }

    public Place place() {
        return place(at);
    }

    public Place place(int offset) {
        return new Place(source, offset);
    }

    public boolean atEnd() {
        return at >= end;
    }

    public int peek() {
        return atEnd() ? END : text.codePointAt(at);
    }

    /** The UTF-16 unit that lies this far ahead. */
    public int peek(int ahead) {
        return at + ahead < end ? text.charAt(at + ahead) : END;
    }

    public int next() {
        int c = text.codePointAt(at);
        at += Character.charCount(c);
        return c;
    }

    public boolean sees(String expected) {
        return at + expected.length() <= end && text.startsWith(expected, at);
    }

    public boolean take(String expected) {
        boolean seen = sees(expected);
        if (seen) {
            at += expected.length();
        }
        return seen;
    }

    public String takeWhile(IntPredicate test) {
        int start = at;
        while (!atEnd() && test.test(peek())) {
            next();
        }
        return since(start);
    }

    public String restOfLine() {
        return takeWhile(c -> !isLineEnd(c));
    }

    public String since(int start) {
        return text.substring(start, at);
    }

    /** Reads digits. A value too great for an {@code int} gives the greatest that is not {@link Count#UNBOUNDED}. */
    public int number(int radix) {
        if (!isDigit(peek(), radix)) {
            throw expected(radix == 16 ? "a hexadecimal digit" : radix == 2 ? "a binary digit" : "a number");
        }
        long value = 0;
        while (isDigit(peek(), radix)) {
            value = Math.min(value * radix + Character.digit(next(), radix), Count.UNBOUNDED - 1);
        }
        return (int) value;
    }

    /** Reads the number of a code point. */
    public int codePoint(int radix) {
        int start = at;
        int value = number(radix);
        if (value > Character.MAX_CODE_POINT) {
            throw error(start, "this is past the last code point, U+10FFFF");
        }
        return value;
    }

    /** Checks the bounds of a repetition that was written at {@code start}. */
    public Count count(int min, int max, int start) {
        return count(GrammarLimit.COUNT, min, max, start);
    }

    public Count count(GrammarLimit limit, int min, int max, int start) {
        check(limit, max == Count.UNBOUNDED ? min : Math.max(min, max), start);
        if (min > max) {
            throw error(
                    start, "at least " + min + " and at most " + max + " is impossible; put the smaller count first");
        }
        return new Count(min, max);
    }

    /** Reads something one level further in. Every recursion of a reader goes through here. */
    public <T> T nested(Supplier<T> reader) {
        try {
            check(GrammarLimit.NESTING, ++depth, at);
            return reader.get();
        } finally {
            depth--;
        }
    }

    public void check(GrammarLimit limit, long size, int offset) {
        if (size > limit.most()) {
            throw new Unreadable(limit.exceededAt(place(offset)));
        }
    }

    public Unreadable error(int offset, String message) {
        return new Unreadable(new Fault(Code.SYNTAX, place(offset), message, List.of()));
    }

    public Unreadable expected(String what) {
        return error(at, "expected " + what + ", but found " + (atEnd() ? "the end of the definition" : show(peek())));
    }

    /** A character for a message; one that is easily mistaken or not seen also gets its number. */
    public static String show(int c) {
        String quoted = Quoting.quote(Character.toString(c));
        return c < 0x7F ? quoted : String.format(Locale.ROOT, "%s (U+%04X)", quoted, c);
    }

    public static String oneLine(String text) {
        return text.replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace("\t", "\\t")
                .replace("\f", "\\f");
    }

    public static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }

    /** Also the no-break space, which comes along with a grammar that is copied from a web page. */
    public static boolean isSpace(int c) {
        return c == 0xA0 || (c != END && Character.isWhitespace(c));
    }

    public static boolean isDigit(int c, int radix) {
        return c >= 0 && c < 0x80 && Character.digit(c, radix) >= 0;
    }

    public static boolean isLetter(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
