package dev.ichor.processor.emit;

import com.palantir.javapoet.FieldSpec;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.types.JavaNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/** The methods and constants of one matcher. Each has a prefix, so no name of a grammar can meet one of Java's. */
final class MatcherNames {
    private final Grammar grammar;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();
    private final List<String> ruleMethods = new ArrayList<>();
    private final SortedMap<Integer, String> rules = new TreeMap<>();
    private final SortedMap<Integer, String> alternatives = new TreeMap<>();
    private final SortedMap<Integer, String> slots = new TreeMap<>();

    MatcherNames(Grammar grammar) {
        this.grammar = grammar;
        grammar.rules().forEach(rule -> ruleMethods.add(unique("match" + JavaNames.upperCamel(rule.name()))));
    }

    /** The wish, with a number after it if it is taken. */
    String unique(String wish) {
        String name = wish;
        while (!taken.add(name)) {
            name = wish + "_" + (repeats.merge(wish, 1, Integer::sum) + 1);
        }
        return name;
    }

    String method(int rule) {
        return ruleMethods.get(rule);
    }

    String rule(int rule) {
        return rules.computeIfAbsent(
                rule, id -> constant("RULE", grammar.rule(id).name()));
    }

    String alternative(Alternative alternative) {
        String name = grammar.rule(alternative.rule()).name()
                + alternative.label().map(label -> "_" + label).orElse("");
        return alternatives.computeIfAbsent(alternative.id(), id -> constant("ALT", name));
    }

    String slot(int slot) {
        return slot == Slot.NONE
                ? "NO_SLOT"
                : slots.computeIfAbsent(
                        slot, id -> constant("SLOT", grammar.slot(id).name()));
    }

    private String constant(String prefix, String name) {
        String words = name.replaceAll("([a-z0-9])([A-Z])", "$1_$2").replaceAll("\\W", "_");
        return unique(prefix + "_" + words.toUpperCase(Locale.ROOT));
    }

    /** The constants that have been named so far. */
    List<FieldSpec> fields() {
        List<FieldSpec> fields = new ArrayList<>();
        for (SortedMap<Integer, String> constants : List.of(rules, alternatives, slots)) {
            constants.forEach((id, name) ->
                    fields.add(FieldSpec.builder(int.class, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                            .initializer("$L", id)
                            .build()));
        }
        return fields;
    }
}
