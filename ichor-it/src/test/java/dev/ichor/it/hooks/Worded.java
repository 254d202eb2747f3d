package dev.ichor.it.hooks;

import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.TextMatcher;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;

/** A refiner and a token hook in a lexer with modes. */
@Grammar(Worded.TEXT)
public interface Worded {
    String TEXT = """
            @start_mode words
            @mode words { SPACE, WORD, RAW @push(raw), SUM }
            @mode raw   { REST @pop }
            WORD := [a-z]+ @refine("dev.ichor.it.hooks.Worded", "raw", RAW)
            REST := [^;]* ';'
            SUM  := @native("dev.ichor.it.hooks.Worded", "sum", sum)
            all := (WORD | RAW REST | SUM)*
            sum := DIGIT ++ '+'
            """;

    static String raw(Token token, Tokens preceding) {
        return token.text().equals("raw") ? "RAW" : null;
    }

    static int sum(String text, int offset, TextMatcher sum) {
        Node found = text.charAt(offset) == '=' ? sum.match(offset + 1) : null;
        return found == null ? -1 : found.span().end();
    }
}
