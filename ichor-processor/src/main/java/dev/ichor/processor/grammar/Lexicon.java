package dev.ichor.processor.grammar;

import java.util.List;

/**
 * The tokens of a grammar. A token's id is also its kind at run time.
 *
 * @param tokens the end of the input, then text that no token matches (the runtime fixes these two ids), then the
 *     tokens that rules, trivia, keywords or refiners name, then those that are only parts of others or unused
 * @param kindCount how many of {@code tokens} stand before the parts
 * @param candidates the ids of the tokens that the lexer tries at each place, in tie order
 */
public record Lexicon(List<TokenDef> tokens, int kindCount, List<Integer> candidates) {}
