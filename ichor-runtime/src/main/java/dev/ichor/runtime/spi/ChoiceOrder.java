package dev.ichor.runtime.spi;

import java.util.Arrays;

/**
 * The tie-break of GLR. Two derivations that start on one stack take the same steps up to a fork at which they part,
 * and a fork lists its shift first and then its reductions by number. So the lesser derivation is the one whose ranks
 * come first in dictionary order.
 *
 * <p>Shared parts are skipped unread, and a part remembers how it compared with its last rival. A chain of operators
 * without levels meets the same pairs again and again, and would otherwise take a fourth power of time.
 */
final class ChoiceOrder {
    /** Shorter parts are read more quickly than they are remembered. */
    private static final int WORTH_REMEMBERING = 4;

    private final Budget budget;
    private final Choices.Cursor restOfFirst = new Choices.Cursor();
    private final Choices.Cursor restOfSecond = new Choices.Cursor();

    /** The pairs of parts that started at one place and were opened, and for each that place. */
    private final Choices.Cursor opened = new Choices.Cursor();

    private int[] places = new int[16];

    ChoiceOrder(Budget budget) {
        this.budget = budget;
    }

    /** Whether one derivation beats another of the same symbols. The offset is for the budget. */
    boolean precedes(Choices first, Choices second, int offset) {
        restOfFirst.size = 0;
        restOfSecond.size = 0;
        opened.size = 0;
        int place = 0;
        while (true) {
            budget.spend(1, offset);
            if (first == second) {
                // Neither can be a proper start of the other, or a rule would derive just itself.
                if (restOfFirst.size == 0 || restOfSecond.size == 0) {
                    return false;
                }
                place += first.length;
                first = restOfFirst.pop();
                second = restOfSecond.pop();
            } else if (first.length <= 1 && second.length <= 1) {
                return conclude(place, first.value < second.value);
            } else if (first.rival == second) {
                return conclude(place + common(first), first.value < 0);
            } else if (second.rival == first) {
                return conclude(place + common(second), second.value >= 0);
            } else {
                if (Math.min(first.length, second.length) >= WORTH_REMEMBERING) {
                    note(first, second, place);
                }
                if (first.length >= second.length) {
                    first = restOfFirst.open(first);
                } else {
                    second = restOfSecond.open(second);
                }
            }
        }
    }

    private static int common(Choices part) {
        return part.value < 0 ? ~part.value : part.value;
    }

    private void note(Choices first, Choices second, int place) {
        int pair = opened.size / 2;
        if (pair == places.length) {
            places = Arrays.copyOf(places, 2 * pair);
        }
        places[pair] = place;
        opened.push(first);
        opened.push(second);
    }

    /** Tells the outcome to each opened pair that holds the first difference, and returns it. */
    private boolean conclude(int difference, boolean firstWins) {
        while (opened.size > 0) {
            Choices second = opened.pop();
            Choices first = opened.pop();
            int common = difference - places[opened.size / 2];
            Choices shorter = first.length <= second.length ? first : second;
            if (common < shorter.length) {
                shorter.rival = shorter == first ? second : first;
                shorter.value = firstWins == (shorter == first) ? ~common : common;
            }
        }
        return firstWins;
    }
}
