package dev.ichor.processor.notation.lower;

import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The rules of a standard's grammar between two passes: in file order, and by their names in Aether. */
public final class RuleSet {
    private final Map<String, Definition> byName = new LinkedHashMap<>();

    public void add(Definition rule) {
        byName.put(rule.name().text(), rule);
    }

    public Collection<Definition> all() {
        return byName.values();
    }

    public Definition get(String name) {
        return Objects.requireNonNull(byName.get(name), name);
    }

    public boolean has(String name) {
        return byName.containsKey(name);
    }

    /** What the names that are the same in Java have in common. */
    public static String stem(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
    }

    /** The names that a term refers to, in order. */
    public static Set<String> references(Term term, boolean inPredicatesToo) {
        Set<String> names = new LinkedHashSet<>();
        addReferences(term, inPredicatesToo, names);
        return names;
    }

    private static void addReferences(Term term, boolean inPredicatesToo, Set<String> names) {
        if (term instanceof Term.Name name) {
            names.add(name.text());
        } else if (inPredicatesToo || !(term instanceof Term.Ahead)) {
            for (Term part : term.parts()) {
                addReferences(part, inPredicatesToo, names);
            }
        }
    }
}
