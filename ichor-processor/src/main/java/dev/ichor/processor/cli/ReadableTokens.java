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
                List<Token> tokens = parser.tokenize(readable);
                int count = tokens.size();
                // A cut is not the end of the input, so it ends no line and closes no block.
                while (cuts > 0 && count > 0 && tokens.get(count - 1).text().isEmpty()) {
                    count--;
                }
                return new ReadableTokens(
                        tokens.subList(0, count), readable.text().length());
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
