package dev.ichor.processor.cli;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import java.util.List;

/** The tokens of an input, as far as the lexer can read it. */
final class ReadableTokens {
    private ReadableTokens() {}

    static List<Token> of(Parser parser, Source source) {
        Source readable = source;
        // A token that looks ahead may fail once the text is cut, so one cut is not always enough.
        for (int cuts = 0; cuts < 3; cuts++) {
            try {
                return parser.tokenize(readable);
            } catch (ParseException e) {
                if (e.error().kind() != ParseError.Kind.SYNTAX) {
                    break;
                }
                readable = Source.of(
                        source.name(),
                        source.text().substring(0, e.error().span().start()));
            }
        }
        return List.of();
    }
}
