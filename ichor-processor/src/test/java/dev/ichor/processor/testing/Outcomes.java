package dev.ichor.processor.testing;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import java.util.Locale;

/** What a parse gives, as text that a test can compare. */
public final class Outcomes {
    private Outcomes() {}

    /** Returns the dump, or the error as {@link #of(ParseError)} words it. */
    public static String of(Parser parser, String input) {
        try {
            return parser.parse(input).toString();
        } catch (ParseException e) {
            return of(e.error());
        }
    }

    /** Returns {@code error 1:5 "(" NUMBER} for a syntax error, and for another {@code limit 1:5} or the like. */
    public static String of(ParseError error) {
        String kind = error.kind() == ParseError.Kind.SYNTAX
                ? "error"
                : error.kind().name().toLowerCase(Locale.ROOT);
        String place = error.span().line() + ":" + error.span().column();
        return (kind + " " + place + " " + String.join(" ", error.expected())).strip();
    }

    /** Returns the text that tokens and their trivia spell. */
    public static String spelled(Tokens tokens) {
        StringBuilder text = new StringBuilder();
        for (Token token : tokens) {
            token.leadingTrivia().forEach(trivia -> text.append(trivia.text()));
            text.append(token.text());
        }
        tokens.trailingTrivia().forEach(trivia -> text.append(trivia.text()));
        return text.toString();
    }

    /** Returns what a lossless tree of this input spells. */
    public static String withoutByteOrderMark(String input) {
        return input.startsWith("\uFEFF") ? input.substring(1) : input;
    }
}
