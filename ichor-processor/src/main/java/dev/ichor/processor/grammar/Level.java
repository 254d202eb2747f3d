package dev.ichor.processor.grammar;

import dev.ichor.processor.diag.Place;

/**
 * The precedence of an operator alternative; a higher number binds tighter.
 *
 * @param associativity for {@code @prec}, that of the other alternatives on its level, or else left
 */
public record Level(int number, Associativity associativity, Place place) {
    /** Which of two operators on one level gets the operand between them. */
    public enum Associativity {
        LEFT,
        RIGHT,
        NONE
    }
}
