package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Lexicon;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.spi.Schema;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The tokens of a grammar, as its rules ask for them. */
interface Terminals {
    /** The kind of text that no token matches. It also stands in for whatever a fault left unresolved. */
    int INVALID = Schema.INVALID;

    Lexicon lexicon();

    /** The row of tokens that a literal, a class or a token's name means in a rule; {@link #INVALID} after a fault. */
    List<Integer> tokensOf(Term terminal);

    /** Whether a rule that names this token only asks for it among the trivia. */
    default boolean isTestedAsTrivia(TokenDef token) {
        return token.skipped();
    }

    /** The two tokens that every lexicon starts with. */
    static List<TokenDef> builtIn(Place place) {
        return List.of(builtIn(Schema.END, "end of input", place), builtIn(INVALID, "invalid text", place));
    }

    private static TokenDef builtIn(int id, String name, Place place) {
        return new TokenDef(
                id,
                name,
                name,
                TokenDef.Origin.BUILT_IN,
                Optional.empty(),
                Optional.empty(),
                false,
                List.of(),
                List.of(),
                OptionalInt.empty(),
                place);
    }
}
