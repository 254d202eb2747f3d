package dev.ichor.it.slash;

import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import java.util.Set;

/** Expressions in which a slash after an operand divides, and any other starts a regular expression. */
@Grammar(file = "slash.aether")
public interface Slash {
    Set<String> ENDS_OPERAND = Set.of("NAME", "REGEX_END", "\")\"");

    static String slash(Token token, Tokens preceding) {
        int previous = preceding.size() - 1;
        int slash = previous;
        while (slash >= 0 && !preceding.get(slash).text().equals("/")) {
            slash--;
        }
        if (slash >= 0 && preceding.get(slash).kind().equals("REGEX_START")) {
            return "REGEX_END";
        }
        return previous >= 0 && ENDS_OPERAND.contains(preceding.get(previous).kind()) ? "DIVIDE" : "REGEX_START";
    }
}
