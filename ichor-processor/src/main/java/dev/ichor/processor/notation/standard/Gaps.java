package dev.ichor.processor.notation.standard;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.notation.lower.RuleSet;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Deals with what a standard leaves open. It is a fault only where the grammar needs it. */
public final class Gaps {
    private Gaps() {}

    public static void report(List<Definition> definitions, Faults faults) {
        definitions.forEach(definition -> gaps(definition).forEach(gap -> faults.add(gap.fault())));
    }

    /** Drops the rules that depend on prose, but for those that a root reaches. A name that is not defined is reported. */
    static List<Definition> withoutNeedlessProse(Standard standard, List<String> roots, Faults faults) {
        Map<String, List<String>> uses = new HashMap<>();
        Map<String, List<String>> users = new HashMap<>();
        List<String> open = new ArrayList<>();
        for (Definition rule : standard.rules()) {
            String name = rule.name().text();
            uses.put(name, List.copyOf(RuleSet.references(rule.body(), true)));
            uses.get(name)
                    .forEach(used -> users.computeIfAbsent(used, unused -> new ArrayList<>())
                            .add(name));
            for (Term.Gap gap : gaps(rule)) {
                open.add(name);
                if (gap.fault().code() == Code.UNDEFINED_NAME) {
                    faults.add(gap.fault());
                }
            }
        }
        List<String> chosen = roots.stream()
                .map(root -> Syntax.ruleName(root, standard.aliases(), uses::containsKey))
                .filter(uses::containsKey)
                .toList();
        List<String> first = standard.rules().stream()
                .limit(1)
                .map(rule -> rule.name().text())
                .toList();
        Set<String> dropped = closure(open, users);
        dropped.removeAll(closure(chosen.isEmpty() ? first : chosen, uses));
        return standard.rules().stream()
                .filter(rule -> !dropped.contains(rule.name().text()))
                .toList();
    }

    private static List<Term.Gap> gaps(Definition definition) {
        List<Term.Gap> gaps = new ArrayList<>();
        definition.body().walk(term -> {
            if (term instanceof Term.Gap gap) {
                gaps.add(gap);
            }
        });
        return gaps;
    }

    private static Set<String> closure(List<String> from, Map<String, List<String>> edges) {
        Set<String> reached = new HashSet<>(from);
        Deque<String> work = new ArrayDeque<>(reached);
        while (!work.isEmpty()) {
            edges.getOrDefault(work.remove(), List.of()).stream()
                    .filter(reached::add)
                    .forEach(work::add);
        }
        return reached;
    }
}
