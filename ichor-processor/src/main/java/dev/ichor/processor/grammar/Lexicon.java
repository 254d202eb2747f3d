package dev.ichor.processor.grammar;

import java.util.List;
import java.util.stream.Stream;

/**
 * The tokens of a grammar. A token's id is also its kind at run time.
 *
 * @param tokens the end of the input, then text that no token matches (the runtime fixes these two ids), then the
 *     tokens that rules, trivia, keywords or refiners name, then those that are only parts of others or unused
 * @param kindCount how many of {@code tokens} stand before the parts
 * @param candidates the ids of the tokens that the lexer tries in any mode, in tie order
 * @param rules the lexer rules of an ANTLR grammar, in tie order. If there are any, they alone make up the lexer
 */
public record Lexicon(
        List<TokenDef> tokens, int kindCount, List<Integer> candidates, List<LexerRule> rules, Modes modes) {
    public Lexicon(List<TokenDef> tokens, int kindCount, List<Integer> candidates, List<LexerRule> rules) {
        this(tokens, kindCount, candidates, rules, Modes.none(candidates));
    }

    public Lexicon(List<TokenDef> tokens, int kindCount, List<Integer> candidates) {
        this(tokens, kindCount, candidates, List.of());
    }

    /** For each token, those that its body refers to. */
    public List<List<Integer>> references() {
        return tokens.stream()
                .map(token -> token.body().stream().flatMap(Lexicon::references).toList())
                .toList();
    }

    private static Stream<Integer> references(Pattern pattern) {
        return pattern instanceof Pattern.Reference reference
                ? Stream.of(reference.token())
                : pattern.parts().stream().flatMap(Lexicon::references);
    }
}
