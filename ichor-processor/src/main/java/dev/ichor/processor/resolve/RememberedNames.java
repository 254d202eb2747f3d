package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.text.Quoting;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** Numbers the names under which tokens remember text. A capture in a token needs a {@code $} that uses it. */
final class RememberedNames {
    private final Faults faults;
    private final boolean allRead;
    private final Spellings spellings = new Spellings();
    private final Map<String, Term.Capture> captures = new LinkedHashMap<>();
    private final Map<String, Integer> ids = new LinkedHashMap<>();

    /** Whether some {@code $} has no capture. A capture that nothing uses may then be the one that it means. */
    private final boolean hasUndefined;

    RememberedNames(Syntax syntax, Faults faults) {
        this.faults = faults;
        this.allRead = syntax.unread().isEmpty();
        Set<String> recalled = new HashSet<>();
        for (Syntax.Definition token : syntax.tokens()) {
            token.body().walk(term -> {
                if (term instanceof Term.Capture capture) {
                    captures.putIfAbsent(capture.name(), capture);
                } else if (term instanceof Term.Recall recall) {
                    recalled.add(recall.name());
                }
            });
        }
        hasUndefined = !captures.keySet().containsAll(recalled);
        captures.forEach((name, capture) -> {
            if (recalled.contains(name)) {
                if (ids.size() == GrammarLimit.REMEMBERED.most()) {
                    faults.add(GrammarLimit.REMEMBERED.exceededAt(capture.place()));
                }
                ids.put(name, ids.size());
            }
        });
    }

    List<String> list() {
        return List.copyOf(ids.keySet());
    }

    /** The number of a capture's name, or nothing after a fault. */
    OptionalInt captured(Term.Capture capture) {
        String name = capture.name();
        if (!ids.containsKey(name) && !hasUndefined) {
            faults.add(
                    Code.MISPLACED,
                    capture.place(),
                    "a token has no captures, and no $" + name
                            + " uses this text; remove the name, or make this a rule");
        } else if (capture.each()) {
            faults.add(Code.MISPLACED, capture.place(), "a token remembers text, not items; write " + name + ":");
        }
        return id(name);
    }

    /** The number of a recalled name, or nothing after a fault. */
    OptionalInt recalled(Term.Recall recall) {
        String name = recall.name();
        if (!ids.containsKey(name) && allRead) {
            String fix = spellings
                    .nearest(name, captures.keySet())
                    .map(near -> "did you mean " + Quoting.quote(near) + "?")
                    .orElse("remember it first, as in tag:[A-Z]+ for $tag");
            faults.add(Code.UNDEFINED_NAME, recall.place(), "no token remembers " + Quoting.quote(name) + "; " + fix);
        }
        return id(name);
    }

    private OptionalInt id(String name) {
        Integer id = ids.get(name);
        return id == null ? OptionalInt.empty() : OptionalInt.of(id);
    }
}
