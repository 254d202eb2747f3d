package dev.ichor.processor.types;

import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Shapes;
import dev.ichor.processor.grammar.Slot;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What the nodes of an alternative store: captures, and under {@link Slot#NONE} the nodes that are only children.
 *
 * @param slots if fixed, exactly these in this order; else any number of each, in any order
 */
public record Stored(List<Integer> slots, boolean fixed) {
    private static final Stored NOTHING = new Stored(List.of(), true);

    public static Stored of(Expr expr) {
        if (expr instanceof Expr.Ahead) {
            return NOTHING;
        }
        List<Stored> parts = expr.parts().stream().map(Stored::of).toList();
        if (expr instanceof Expr.Choice && parts.stream().distinct().count() == 1) {
            return parts.get(0);
        }
        List<Integer> slots = new ArrayList<>();
        parts.forEach(part -> slots.addAll(part.slots));
        int own = Shapes.slotOf(expr);
        if (own != Slot.NONE || expr instanceof Expr.Call || expr instanceof Expr.Native) {
            slots.add(own);
        }
        boolean varies = expr instanceof Expr.Choice
                || expr instanceof Expr.Repeat
                || !parts.stream().allMatch(Stored::fixed);
        return varies && !slots.isEmpty() ? loose(new LinkedHashSet<>(slots)) : new Stored(slots, true);
    }

    public static Stored loose(Set<Integer> slots) {
        return new Stored(List.copyOf(slots), false);
    }
}
