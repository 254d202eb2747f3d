package dev.ichor.processor.grammar.facts;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Shape;
import dev.ichor.processor.grammar.Shape.Multiplicity;
import dev.ichor.processor.grammar.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Works out what alternatives capture. Each question takes a filter, and counts only the slots that pass it. */
public final class Shapes {
    /** The fewest and the most captures in one match, where 2 stands for any more than one. */
    private record Times(int min, int max) {
        static final Times NEVER = new Times(0, 0);
        static final Times ONCE = new Times(1, 1);

        Times plus(Times other) {
            return new Times(Math.min(2, min + other.min), Math.min(2, max + other.max));
        }

        Times or(Times other) {
            return new Times(Math.min(min, other.min), Math.max(max, other.max));
        }

        Times repeated(Count count) {
            return new Times(Math.min(2, min * Math.min(2, count.min())), Math.min(2, max * Math.min(2, count.max())));
        }
    }

    private final List<Slot> slots;
    private final Predicate<Slot> keep;
    private final Function<Slot, String> key;
    private final Map<String, Set<Slot>> seen = new LinkedHashMap<>();

    private Shapes(List<Slot> slots, Predicate<Slot> keep, Function<Slot, String> key) {
        this.slots = slots;
        this.keep = keep;
        this.key = key;
    }

    /**
     * The shape of these alternatives as one form, with the {@link Alternative#textSlot()} of each.
     *
     * @param slots {@link Grammar#slots()}
     */
    public static Shape of(List<Alternative> alternatives, List<Slot> slots, Predicate<Slot> keep) {
        Shapes shapes = new Shapes(slots, keep, Slot::name);
        Map<String, Times> times = shapes.count(alternatives);
        List<Shape.Capture> captures = new ArrayList<>();
        shapes.seen.forEach((name, filling) -> {
            Times each = times.getOrDefault(name, Times.NEVER);
            Multiplicity multiplicity = each.max() > 1
                    ? Multiplicity.LIST
                    : each.min() == 1 ? Multiplicity.REQUIRED : Multiplicity.OPTIONAL;
            captures.add(new Shape.Capture(name, multiplicity, List.copyOf(filling)));
        });
        return new Shape(List.copyOf(captures));
    }

    /** Whether every match of these alternatives has exactly one capture, under whatever name. */
    public static boolean capturesExactlyOne(List<Alternative> alternatives, List<Slot> slots, Predicate<Slot> keep) {
        return Times.ONCE.equals(
                new Shapes(slots, keep, slot -> "").count(alternatives).get(""));
    }

    private Map<String, Times> count(List<Alternative> alternatives) {
        List<Map<String, Times>> options = new ArrayList<>();
        for (Alternative alternative : alternatives) {
            options.add(add(own(alternative.textSlot()), count(alternative.body())));
        }
        return either(options);
    }

    private Map<String, Times> count(Expr expr) {
        // This comes first, as the order in which names are seen is that of an action's parameters.
        Map<String, Times> own = own(slotOf(expr));
        List<Map<String, Times>> parts = new ArrayList<>();
        for (Expr part : expr.parts()) {
            parts.add(count(part));
        }
        return switch (expr.tag()) {
            case CHOICE -> either(parts);
            case REPEAT -> {
                Map<String, Times> times = parts.get(0);
                times.replaceAll((name, each) -> each.repeated(((Expr.Repeat) expr).count()));
                yield times;
            }
            case TAKE, ANY, CALL, NATIVE, TRIVIA, SEQUENCE, TEXT_CAPTURE, AHEAD, ADJACENT, LAYOUT -> {
                parts.forEach(part -> add(own, part));
                yield own;
            }
        };
    }

    /** The slot that this expression itself fills, or {@link Slot#NONE}. */
    public static int slotOf(Expr expr) {
        return switch (expr.tag()) {
            case TAKE -> ((Expr.Take) expr).slot();
            case CALL -> ((Expr.Call) expr).slot();
            case NATIVE -> ((Expr.Native) expr).slot();
            case TEXT_CAPTURE -> ((Expr.TextCapture) expr).slot();
            case ANY, TRIVIA, SEQUENCE, CHOICE, REPEAT, AHEAD, ADJACENT, LAYOUT -> Slot.NONE;
        };
    }

    private Map<String, Times> own(int id) {
        Map<String, Times> times = new HashMap<>();
        if (id != Slot.NONE && keep.test(slots.get(id))) {
            String name = key.apply(slots.get(id));
            seen.computeIfAbsent(name, unused -> new LinkedHashSet<>()).add(slots.get(id));
            times.put(name, Times.ONCE);
        }
        return times;
    }

    private static Map<String, Times> add(Map<String, Times> sum, Map<String, Times> more) {
        more.forEach((name, times) -> sum.merge(name, times, Times::plus));
        return sum;
    }

    private static Map<String, Times> either(List<Map<String, Times>> options) {
        Map<String, Times> merged = new HashMap<>();
        Map<String, Integer> present = new HashMap<>();
        for (Map<String, Times> option : options) {
            option.forEach((name, times) -> {
                merged.merge(name, times, Times::or);
                present.merge(name, 1, Integer::sum);
            });
        }
        merged.replaceAll(
                (name, times) -> present.getOrDefault(name, 0) < options.size() ? times.or(Times.NEVER) : times);
        return merged;
    }
}
