package dev.ichor.processor.notation.parts;

import dev.ichor.processor.notation.syntax.Predefined;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Syntax.Pragma;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Finds the definitions that a grammar needs. Its graph has a node for each name, and for each literal of a rule. */
final class Reach {
    private final Map<String, List<String>> edges = new HashMap<>();
    private final Set<String> known = new HashSet<>();
    private final Set<String> reached = new HashSet<>();

    Reach(List<Definition> definitions, List<Pragma> pragmas, Collection<String> seeds) {
        definitions.forEach(this::link);
        if (!known.contains(Predefined.ALNUM.name())) {
            edges.put(Predefined.ALNUM.name(), List.of(Predefined.DIGIT.name(), Predefined.ALPHA.name()));
        }
        Deque<String> work = new ArrayDeque<>(seeds);
        if (pragmas.stream().noneMatch(Syntax.Skip.class::isInstance)) {
            work.add(Predefined.SPACE.name());
        }
        for (Pragma pragma : pragmas) {
            if (pragma instanceof Syntax.Skip skip) {
                skip.tokens().forEach(token -> work.add(token.text()));
            } else if (pragma instanceof Syntax.Lines lines) {
                work.add(node(lines.end()));
            } else if (pragma instanceof Syntax.Mode mode) {
                mode.entries().stream()
                        .filter(Syntax.ModeEntry::skipped)
                        .forEach(entry -> work.add(node(entry.item())));
            } else if (pragma instanceof Syntax.Keywords keywords) {
                for (Syntax.Keyword entry : keywords.entries()) {
                    known.add(entry.target().text());
                    link(node(entry.text()), entry.target().text());
                    link(entry.target().text(), keywords.base().text());
                    link(keywords.base().text(), entry.target().text());
                }
            }
        }
        while (!work.isEmpty()) {
            String node = work.remove();
            if (reached.add(node)) {
                work.addAll(edges.getOrDefault(node, List.of()));
            }
        }
    }

    /** Whether a name or a literal stays. One that nothing defines does, so that the resolver reports it. */
    boolean keeps(Term term) {
        return reached.contains(node(term)) || !known.contains(node(term));
    }

    private void link(Definition definition) {
        String name = definition.name().text();
        known.add(name);
        Term body = definition.body();
        body.walk(term -> {
            if (term instanceof Term.Native hook) {
                hook.call().names().forEach(dependency -> link(name, dependency.text()));
                hook.builds().forEach(built -> link(name, built.text()));
            } else if (term instanceof Name
                    || (term instanceof Term.Literal && !definition.name().isToken())) {
                link(name, node(term));
                if (term instanceof Term.Literal) {
                    known.add(node(term));
                }
            }
        });
        // A literal in a rule is the token that has it as its whole body.
        if (definition.name().isToken() && body instanceof Term.Literal) {
            known.add(node(body));
            link(node(body), name);
            link(name, node(body));
        }
        for (Name target : definition.refiner().map(Term.JavaCall::names).orElse(List.of())) {
            known.add(target.text());
            link(name, target.text());
            link(target.text(), name);
        }
    }

    private void link(String from, String to) {
        edges.computeIfAbsent(from, unused -> new ArrayList<>()).add(to);
    }

    /** Literals that differ in case share a node. That may keep a token too many, but makes it no candidate. */
    private static String node(Term term) {
        return term instanceof Term.Literal literal
                ? "'" + literal.text().toLowerCase(Locale.ROOT)
                : ((Name) term).text();
    }
}
