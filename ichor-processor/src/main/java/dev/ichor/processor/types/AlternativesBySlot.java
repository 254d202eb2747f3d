package dev.ichor.processor.types;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.facts.Shapes;
import dev.ichor.processor.types.model.Subject;
import dev.ichor.processor.types.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the alternatives of a pass-through that a conversion serves, which are those that its Javadoc shows. */
final class AlternativesBySlot {
    private final List<Alternative> alternatives;
    private final Map<Integer, List<Integer>> indexes = new HashMap<>();

    AlternativesBySlot(List<Alternative> alternatives) {
        this.alternatives = alternatives;
        for (int i = 0; i < alternatives.size(); i++) {
            if (alternatives.get(i).textSlot() != Slot.NONE) {
                note(Value.IMPLICIT, i);
            }
            visit(alternatives.get(i).body(), i);
        }
    }

    private void visit(Expr expr, int index) {
        note(Shapes.slotOf(expr), index);
        expr.parts().forEach(part -> visit(part, index));
    }

    private void note(int slot, int index) {
        indexes.computeIfAbsent(slot, unused -> new ArrayList<>()).add(index);
    }

    Subject subject(String phrase, List<Value> values) {
        List<Alternative> served = values.stream()
                .flatMap(value -> indexes.getOrDefault(value.slot(), List.of()).stream())
                .distinct()
                .sorted()
                .map(alternatives::get)
                .toList();
        return new Subject(phrase, served, served.get(0).place());
    }
}
