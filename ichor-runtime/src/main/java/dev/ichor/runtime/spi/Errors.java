package dev.ichor.runtime.spi;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.text.Excerpt;
import dev.ichor.runtime.text.Quoting;
import java.util.List;

/** Words the errors of a parse. */
public final class Errors {
    private static final int MOST_LISTED = 40;

    private Errors() {}

    /** Returns the exception for a limit that was passed at an offset. */
    public static ParseException limit(Source source, int offset, String message) {
        return limit(new Lines(source), offset, message);
    }

    static ParseException limit(Lines lines, int offset, String message) {
        Span span = new SpanView(lines, offset, offset);
        return new ParseException(new PlacedError(ParseError.Kind.LIMIT, span, message, List.of()));
    }

    static ParseException outOfHeap(Source source, OutOfMemoryError cause) {
        return outOfHeap(new Lines(source), 0, cause);
    }

    static ParseException outOfHeap(Lines lines, int offset, OutOfMemoryError cause) {
        ParseException exception = limit(lines, offset, "the heap has no room to parse this input; raise it with -Xmx");
        exception.initCause(cause);
        return exception;
    }

    /** The exception for text that no token matches, or for a wrong indentation. */
    static ParseException noToken(TokenStore tokens, int token) {
        if (token == tokens.firstMisindented) {
            Failure failure = new Failure();
            failure.token = token;
            return refusal(tokens, failure);
        }
        String message = "unexpected " + quoteBriefly(tokens, token) + ", which starts no token";
        return new ParseException(
                new PlacedError(ParseError.Kind.SYNTAX, tokens.span(token, token + 1), message, List.of()));
    }

    /** The exception for an action that threw, or that ran out of stack. */
    static ParseException caused(ParseError.Kind kind, Span span, String message, Throwable cause) {
        ParseException exception = new ParseException(new PlacedError(kind, span, message, List.of()));
        exception.initCause(cause);
        return exception;
    }

    static ParseException refusal(TokenStore tokens, Failure failure) {
        return new ParseException(syntax(tokens, failure, ""));
    }

    /** The error at a token that the parser did not expect. The remark ends its message. */
    static PlacedError syntax(TokenStore tokens, Failure failure, String remark) {
        PlacedError inner = tokens.scans == null ? null : TokenHook.innerError(tokens, failure);
        if (inner != null) {
            return inner;
        }
        List<String> expected = tokens.schema().show(failure.expected);
        LexerRemarks lexer = tokens.remarks();
        LexerRemarks.Remarks remarks = lexer.on(failure);
        String wanted = expected.isEmpty()
                ? ""
                : ", expected " + listed(lexer.inWords(tokens.schema().describe(failure.expected)));
        String message = "unexpected " + remarks.found() + wanted + failure.note + remarks.afterExpected() + remark;
        int token = lexer.placeOf(failure.token);
        SpanView span = new SpanView(tokens.lines, tokens.start(token), tokens.end(token));
        return new PlacedError(ParseError.Kind.SYNTAX, span, message, expected);
    }

    static String quoteBriefly(TokenStore tokens, int token) {
        return quoteBriefly(tokens.text, tokens.start(token), tokens.end(token));
    }

    static String quoteBriefly(String text, int start, int end) {
        return Quoting.brief(text, start, end);
    }

    private static String listed(List<String> names) {
        int last = Math.min(names.size(), MOST_LISTED) - 1;
        String tail = names.size() > MOST_LISTED ? (names.size() - last) + " more" : names.get(last);
        return printable(last == 0 ? tail : String.join(", ", names.subList(0, last)) + " or " + tail);
    }

    /** Returns a span of no width, for its line and column. */
    public static Span spanAt(Source source, int offset) {
        return new SpanView(new Lines(source), offset, offset);
    }

    /** Returns two lines: the one on which a span starts, or a window of it, and a caret. */
    public static String excerpt(Span span) {
        return Excerpt.of(span.source().text(), span.start(), span.line());
    }

    /** As {@link Quoting#quote}, under the name that format 1 has for it. */
    public static String quote(String text) {
        return Quoting.quote(text);
    }

    /** As {@link Quoting#printable}, under the name that format 1 has for it. */
    public static String printable(String text) {
        return Quoting.printable(text);
    }
}
