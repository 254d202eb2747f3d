package dev.ichor.processor.resolve;

import dev.ichor.processor.grammar.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the ways to capture, so that equal ones share an id. */
final class Slots {
    private final Map<Slot, Integer> ids = new HashMap<>();
    private final List<Slot> slots = new ArrayList<>();

    int id(String name, Slot.Sort sort, int target, boolean punctuation) {
        return ids.computeIfAbsent(new Slot(Slot.NONE, name, sort, target, punctuation), unused -> {
            slots.add(new Slot(slots.size(), name, sort, target, punctuation));
            return slots.size() - 1;
        });
    }

    int text(String name) {
        return id(name, Slot.Sort.TEXT, 0, false);
    }

    /** A view that grows with the slots. */
    List<Slot> list() {
        return Collections.unmodifiableList(slots);
    }
}
