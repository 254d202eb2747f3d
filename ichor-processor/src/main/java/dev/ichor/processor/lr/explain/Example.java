package dev.ichor.processor.lr.explain;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.lr.table.Items;
import java.util.List;

/**
 * An input that reaches a conflict, and two ways to read it.
 *
 * @param prefix the columns that lead from a start to the conflict
 * @param first the reading in which the conflict's complete item ends
 * @param ambiguous whether both readings match the same tokens with the same rule; else they share only the prefix and
 *     one token
 */
record Example(List<Integer> prefix, Reading first, Reading second, boolean ambiguous) {
    /** Stands for a production where a nonterminal takes its shortest match. */
    static final int SHORTEST = -1;

    /**
     * A derivation around the conflict.
     *
     * @param spine the item in conflict, and then each item that waits for the head of the one before
     * @param choices for the symbols after the conflict, in pre-order: a kind for a terminal, and for a nonterminal a
     *     production or {@link #SHORTEST}. Symbols past its end take their shortest match
     */
    record Reading(List<Integer> spine, List<Integer> choices) {
        /** The outermost alternative that ends at the conflict, other than one that only wraps the next. */
        Alternative outermostEnded(Items items) {
            int found = spine.get(0);
            for (int i = 1; i < spine.size() - 1 && items.mayEnd(spine.get(i) + 1); i++) {
                found = items.dot(spine.get(i)) > 0 ? spine.get(i) : found;
            }
            return items.alternative(found);
        }

        /** The index in the spine of the innermost item that goes on with a kind, or else that of the outermost. */
        int goingOn(Items items, int kind) {
            int i = 0;
            while (i < spine.size() - 1
                    && !items.first(i == 0 ? spine.get(0) : spine.get(i) + 1).get(kind)) {
                i++;
            }
            return i;
        }

        /** The rules that end at the conflict if a kind comes next, the innermost first. */
        List<Integer> endedRules(Items items, int kind) {
            return spine.subList(0, goingOn(items, kind)).stream()
                    .map(items::head)
                    .filter(items.flat::isRule)
                    .toList();
        }

        /** The innermost item that has started before the conflict, if one has. */
        int innermostStarted(Items items) {
            return spine.stream()
                    .filter(item -> items.dot(item) > 0)
                    .findFirst()
                    .orElse(spine.get(0));
        }

        /** How many symbols before the conflict it covers. */
        int reach(Items items) {
            return spine.stream().mapToInt(items::dot).sum();
        }

        /** How many of those belong to the alternative of the item in conflict. */
        int innermostReach(Items items) {
            int reach = 0;
            for (int item : spine) {
                reach += items.dot(item);
                if (items.flat.isRule(items.head(item))) {
                    break;
                }
            }
            return reach;
        }
    }
}
