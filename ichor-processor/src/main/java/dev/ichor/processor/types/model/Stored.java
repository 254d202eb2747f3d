package dev.ichor.processor.types.model;

import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.facts.Shapes;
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
        List<Stored> parts = expr.parts().stream().map(Stored::of).toList();
        int own = Shapes.slotOf(expr);
        return switch (expr.tag()) {
            case AHEAD -> NOTHING;
            // A node is stored even without a slot.
            case CALL, NATIVE -> new Stored(List.of(own), true);
            case CHOICE -> parts.stream().distinct().count() == 1 ? parts.get(0) : joined(parts, own, true);
            case REPEAT -> joined(parts, own, true);
            case TAKE, ANY, TRIVIA, SEQUENCE, TEXT_CAPTURE, ADJACENT, LAYOUT -> joined(parts, own, false);
        };
    }

    private static Stored joined(List<Stored> parts, int own, boolean varies) {
        List<Integer> slots = new ArrayList<>();
        parts.forEach(part -> slots.addAll(part.slots));
        if (own != Slot.NONE) {
            slots.add(own);
        }
        boolean fixed = !varies && parts.stream().allMatch(Stored::fixed);
        return fixed || slots.isEmpty() ? new Stored(slots, true) : loose(new LinkedHashSet<>(slots));
    }

    public static Stored loose(Set<Integer> slots) {
        return new Stored(List.copyOf(slots), false);
    }
}
