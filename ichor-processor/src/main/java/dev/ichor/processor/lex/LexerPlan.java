package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.Grammar;

/** The plan of a lexer: for tokens that match as a PEG, or for the lexer rules of an ANTLR grammar. */
public sealed interface LexerPlan permits LexPlan, LexerPlan.Rules {
    record Rules(RulePlan plan) implements LexerPlan {}

    static LexerPlan of(Grammar grammar) {
        return grammar.lexicon().rules().isEmpty() ? LexPlan.of(grammar) : new Rules(new RulePlan(grammar.lexicon()));
    }
}
