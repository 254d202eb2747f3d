package dev.ichor.processor.lr.flat;

import dev.ichor.processor.grammar.Alternative;
import java.util.List;

/**
 * A plain sequence of symbols that a rule or a helper may match.
 *
 * @param head the nonterminal that it defines; the production of a rule makes a node, and that of a helper does not
 * @param plan what a match captures, in source order
 * @param alternative the top-level alternative that it is a part of
 */
public record Production(int head, List<Symbol> symbols, List<Step> plan, Alternative alternative) {}
