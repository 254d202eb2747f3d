package dev.ichor.processor.notation.parts;

import dev.ichor.processor.notation.lower.RuleSet;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** How the rules of a standard use each other, before some of them become tokens. */
final class RuleGraph {
    private final List<Definition> rules;
    private final Map<String, Set<String>> uses = new HashMap<>();
    private final Map<String, List<Definition>> users = new HashMap<>();

    RuleGraph(List<Definition> rules) {
        this.rules = rules;
        for (Definition rule : rules) {
            Set<String> used = RuleSet.references(rule.body(), true);
            uses.put(rule.name().text(), used);
            used.forEach(name ->
                    users.computeIfAbsent(name, unused -> new ArrayList<>()).add(rule));
        }
    }

    /** The rules that can match nothing. */
    Set<String> nullable() {
        Set<String> found = new HashSet<>();
        Deque<Definition> work = new ArrayDeque<>(rules);
        while (!work.isEmpty()) {
            Definition rule = work.remove();
            String name = rule.name().text();
            if (!found.contains(name) && isNullable(rule.body(), found)) {
                found.add(name);
                work.addAll(users.getOrDefault(name, List.of()));
            }
        }
        return found;
    }

    private static boolean isNullable(Term term, Set<String> rules) {
        if (term instanceof Name name) {
            return rules.contains(name.text());
        } else if (term instanceof Term.Literal literal) {
            return literal.text().isEmpty();
        } else if (term instanceof Term.Repeat repeat) {
            return repeat.count().min() == 0 || isNullable(repeat.body(), rules);
        } else if (term instanceof Term.Except except) {
            return isNullable(except.body(), rules) && !isNullable(except.exception(), rules);
        } else if (term instanceof Term.Choice) {
            return term.parts().stream().anyMatch(part -> isNullable(part, rules));
        }
        return term instanceof Term.Sequence && term.parts().stream().allMatch(part -> isNullable(part, rules));
    }

    /**
     * The root of a standard that begins with its characters, as Go's does: the first rule that reaches most
     * others. There is none if the first rule that stays one is no part of a token, as it is then the root.
     */
    Optional<Name> start(Set<String> tokens) {
        Set<String> lexical = reached(tokens);
        List<Name> names = rules.stream()
                .map(Definition::name)
                .filter(name -> !tokens.contains(name.text()))
                .toList();
        if (names.isEmpty() || !lexical.contains(names.get(0).text())) {
            return Optional.empty();
        }
        return names.stream()
                .filter(name -> !lexical.contains(name.text()))
                .map(name -> Map.entry(name, reached(List.of(name.text())).size()))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    private Set<String> reached(Collection<String> from) {
        Set<String> reached = new HashSet<>(from);
        Deque<String> work = new ArrayDeque<>(from);
        while (!work.isEmpty()) {
            uses.getOrDefault(work.remove(), Set.of()).stream()
                    .filter(reached::add)
                    .forEach(work::add);
        }
        return reached;
    }
}
