package dev.ichor.runtime.spi;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import java.util.List;

/** Words errors, and shows users' text in them safely. Faults in a grammar are shown by the same code. */
public final class Errors {
    /** The code points that an excerpt shows on each side of the caret. */
    private static final int WINDOW = 72;

    private static final int LONGEST_QUOTE = 40;
    private static final int MOST_LISTED = 40;

    private Errors() {}

    /** Returns the exception for a limit that was passed at an offset. */
    public static ParseException limit(Source source, int offset, String message) {
        return new ParseException(new PlacedError(ParseError.Kind.LIMIT, spanAt(source, offset), message, List.of()));
    }

    /** The exception for text that no token matches. */
    static ParseException noToken(TokenStore tokens, int token) {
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
        int token = failure.token;
        List<String> expected = tokens.schema().show(failure.expected);
        String found = tokens.kind(token) == Schema.END ? "end of input" : quoteBriefly(tokens, token);
        String message = "unexpected " + found + (expected.isEmpty() ? "" : ", expected " + listed(expected)) + remark;
        SpanView span = new SpanView(tokens.lines, tokens.start(token), tokens.end(token));
        return new PlacedError(ParseError.Kind.SYNTAX, span, message, expected);
    }

    static String quoteBriefly(TokenStore tokens, int token) {
        return quoteBriefly(tokens.text, tokens.start(token), tokens.end(token));
    }

    static String quoteBriefly(String text, int start, int end) {
        int cut = Math.min(end, step(text, start, LONGEST_QUOTE));
        return printable(quote(text.substring(start, cut))) + (cut < end ? "..." : "");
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
        String text = span.source().text();
        int caret = Math.max(span.start(), Lines.textStart(text));
        if (text.startsWith("\r\n", caret - 1)) {
            caret--; // The middle of a line end belongs to the line that it ends.
        }
        int start = caret;
        for (int n = 0; n < WINDOW && !startsLine(text, start); n++) {
            start = text.offsetByCodePoints(start, -1);
        }
        int end = caret;
        for (int most = step(text, caret, WINDOW); end < most && !endsLine(text, end); ) {
            end++;
        }
        String before = (startsLine(text, start) ? "" : "...") + shown(text, start, caret);
        String after = shown(text, caret, end) + (endsLine(text, end) ? "" : "...");
        String number = Integer.toString(span.line());
        return "  " + number + " | " + before + after + "\n" + " ".repeat(number.length() + 3) + "| "
                + " ".repeat(before.codePointCount(0, before.length())) + "^";
    }

    private static boolean startsLine(String text, int offset) {
        return offset <= Lines.textStart(text) || endsLine(text, offset - 1);
    }

    private static boolean endsLine(String text, int offset) {
        return offset == text.length() || text.charAt(offset) == '\n' || text.charAt(offset) == '\r';
    }

    // A tab takes one column, so as a blank it keeps the caret under its character.
    private static String shown(String text, int start, int end) {
        return printable(text.substring(start, end).replace('\t', ' '));
    }

    private static int step(String text, int offset, int codePoints) {
        int at = offset;
        for (int n = 0; n < codePoints && at < text.length(); n++) {
            at += Character.charCount(text.codePointAt(at));
        }
        return at;
    }

    /** Returns a text as a JSON string, in which only quotes, backslashes and characters below U+0020 are escaped. */
    public static String quote(String text) {
        StringBuilder out = new StringBuilder(text.length() + 2).append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                escape(c, out);
            } else {
                out.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return out.append('"').toString();
    }

    /** Returns a text with escapes for all that could steer a terminal, hide, or fail to encode. */
    public static String printable(String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            boolean plain = isPrintable(c);
            for (int end = i + Character.charCount(c); i < end; i++) {
                if (plain) {
                    out.append(text.charAt(i));
                } else {
                    escape(text.charAt(i), out);
                }
            }
        }
        return out.toString();
    }

    private static boolean isPrintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                false;
            // Persian and Indic words are spelled with the two joiners.
            case Character.FORMAT -> c == 0x200C || c == 0x200D;
            // A blank that is not a space would otherwise pass for one.
            case Character.SPACE_SEPARATOR -> c == ' ';
            default -> true;
        };
    }

    private static void escape(char c, StringBuilder out) {
        int common = "\b\f\n\r\t".indexOf(c);
        if (common >= 0) {
            out.append('\\').append("bfnrt".charAt(common));
        } else {
            out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        }
    }
}
