package dev.ichor.processor.lr.flat;

import dev.ichor.processor.grammar.Grammar;
import java.util.List;

/**
 * A grammar without groups, repetitions or nested choices.
 *
 * @param nonterminalCount the rules and the helpers
 * @param productions in the order of their numbers
 * @param rightLinear whether a helper only ever ends a production, and so stands for all that remains of an
 *     alternative. Otherwise each alternative is one production of its rule, with a symbol for each of its items
 */
public record FlatGrammar(Grammar grammar, int nonterminalCount, List<Production> productions, boolean rightLinear) {
    public boolean isRule(int nonterminal) {
        return nonterminal < grammar.rules().size();
    }
}
