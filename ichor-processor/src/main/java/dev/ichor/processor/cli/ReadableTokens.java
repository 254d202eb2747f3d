package dev.ichor.processor.cli;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import java.util.List;

/** The tokens of an input as far as the lexer can read it, and the offset at which it stops. */
record ReadableTokens(List<Token> tokens, int end) {
    static ReadableTokens of(Parser parser, Source source) {
        Source readable = source;
        // A token that looks ahead may fail once the text is cut, so one cut is not always enough.
        for (int cuts = 0; cuts < 3; cuts++) {
            try {
                return new ReadableTokens(
                        parser.tokenize(readable), readable.text().length());
            } catch (ParseException e) {
                if (e.error().kind() != ParseError.Kind.SYNTAX) {
                    break;
                }
                readable = Source.of(
                        source.name(),
                        source.text().substring(0, e.error().span().start()));
            }
        }
        return new ReadableTokens(List.of(), 0);
    }
}
