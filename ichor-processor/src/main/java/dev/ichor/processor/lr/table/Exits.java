package dev.ichor.processor.lr.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The items by which recovery may leave a state when it has to make up the rest of the input. */
final class Exits {
    private Exits() {}

    /**
     * The cheapest first. An item with one symbol before its dot leads to another state over the same stack, and
     * perhaps round in a circle, so the list goes on up to an item that is sure to get further.
     */
    static List<Integer> of(Items items, Core core) {
        if (core.kernel.length == 0) {
            return List.of(items.startsOf(items.goal(core.id))[0]);
        }
        List<Integer> cheapestFirst = Arrays.stream(core.kernel)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(item -> cost(items, item))
                        .thenComparing(item -> !leaves(items, item)))
                .toList();
        List<Integer> exits = new ArrayList<>();
        Set<Integer> heads = new HashSet<>();
        for (int item : cheapestFirst) {
            if (leaves(items, item)) {
                exits.add(item);
                break;
            }
            if (items.nonterminal(item - 1) != items.head(item) && heads.add(items.head(item))) {
                exits.add(item);
            }
        }
        return exits;
    }

    private static int cost(Items items, int item) {
        return items.isGoal(items.head(item)) ? 0 : items.shortest(item);
    }

    private static boolean leaves(Items items, int item) {
        return items.dot(item) > 1 || items.isGoal(items.head(item));
    }
}
