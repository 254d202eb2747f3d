package dev.ichor.runtime;

import dev.ichor.runtime.text.Quoting;
import dev.ichor.runtime.text.Unquoting;
import java.util.List;

/**
 * A token, which is also the sequence of its characters. Trivia and tokens that recovery skipped are not in the stream,
 * so their token range is empty, and lies at the next token that is.
 */
public non-sealed interface Token extends Match, CharSequence {
    /** Returns the token's name, or for an unnamed literal, that literal in JSON quotes. */
    String kind();

    /** Returns what stands between the previous token and this one: skip tokens, and any that recovery skipped. */
    List<Token> leadingTrivia();

    /** Returns whether recovery inserted this token. Its text is then empty. */
    boolean isMissing();

    /** Returns whether recovery passed over this token. */
    boolean isSkipped();

    /**
     * Returns what {@link Long#parseLong(String)} makes of the text.
     *
     * @throws ActionException at this token, if the text is no such number
     */
    default long asLong() {
        try {
            return Long.parseLong(this, 0, length(), 10);
        } catch (NumberFormatException e) {
            throw misfit("is not a whole number from " + Long.MIN_VALUE + " to " + Long.MAX_VALUE);
        }
    }

    /**
     * Returns what {@link Double#parseDouble} makes of the text.
     *
     * @throws ActionException at this token, if the text is no such number
     */
    default double asDouble() {
        try {
            return Double.parseDouble(text());
        } catch (NumberFormatException e) {
            throw misfit("is not a number");
        }
    }

    /**
     * Returns the text between the first and the last character, with its escapes decoded. They are a backslash and then
     * one of {@code b f n r t}, or {@code u} and four hex digits, or ASCII punctuation. Within one parse, equal short
     * results may be one object.
     *
     * @throws ActionException at this token, if it has any other escape, or fewer than two characters
     */
    default String unquoted() {
        String text = text();
        if (text.codePointCount(0, text.length()) < 2) {
            throw misfit("has no quotes");
        }
        String content = text.substring(text.offsetByCodePoints(0, 1), text.offsetByCodePoints(text.length(), -1));
        String decoded = Unquoting.decode(content);
        if (decoded == null) {
            throw misfit("has the unknown escape " + Unquoting.firstUnknown(content));
        }
        return decoded;
    }

    /** Returns {@link #text()}. Within one parse, equal short results may be one object. */
    default String sharedText() {
        return text();
    }

    private ActionException misfit(String what) {
        return new ActionException(span(), Quoting.brief(text(), 0, length()) + " " + what);
    }
}
