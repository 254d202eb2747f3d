package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Rule;
import java.util.List;

/**
 * How to match a rule: one of its seeds, and then extensions for as long as one matches.
 *
 * @param seeds the alternatives that do not start with the rule
 * @param extensions those that do
 * @param ranked whether an operand can stand between two of its operators, so that levels decide
 * @param memoised whether backtracking can ask for it twice at one place
 * @param checksDepth whether it is among the rules that together lie on every cycle of calls
 */
public record RulePlan(
        Rule rule,
        List<PlannedAlternative> seeds,
        List<PlannedAlternative> extensions,
        boolean ranked,
        boolean memoised,
        boolean checksDepth) {}
