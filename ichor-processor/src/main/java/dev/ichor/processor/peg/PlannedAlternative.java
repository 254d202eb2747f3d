package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.runtime.spi.Op;

/**
 * A top-level alternative, as precedence climbing sees it. Ranks number the levels of a rule from 1. An extension
 * applies if its rank is at least the floor of the call, and below the ceiling of its left operand.
 *
 * @param body what is left to match: for an extension, all that follows its left operand
 * @param operandSlot the slot of the left operand, or {@link Op#NO_OPERAND} for a seed
 * @param adjacent whether the left operand stands after {@code ~}
 * @param rank 0 where levels decide nothing
 * @param ceiling the lowest rank that would have taken its right operand away, or that may not follow it at all;
 *     {@link Op#NO_CEILING} if it has no right operand
 */
public record PlannedAlternative(
        Alternative alternative, Expr body, int operandSlot, boolean adjacent, int rank, int ceiling) {
    public boolean isExtension() {
        return operandSlot != Op.NO_OPERAND;
    }
}
