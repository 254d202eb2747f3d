package dev.ichor.processor.notation.parts;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Change;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.processor.notation.text.Unreadable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Replaces each use of a template by its body. */
final class Templates {
    /** Stands for a use that has a fault. It is listed as unread, so that no other fault follows. */
    static final String FAULTY = "FAULTY USE";

    /** A term without uses, with the number and the depth of the terms in it. An argument is shared, not copied. */
    private record Expanded(Term term, long size, int depth) {}

    /** The arguments of the use that is being replaced, and its place; nothing outside a template. */
    private record Scope(Map<String, Expanded> arguments, Optional<Place> use) {
        static final Scope NONE = new Scope(Map.of(), Optional.empty());

        Place of(Place place) {
            return use.map(place::usedAt).orElse(place);
        }
    }

    private final Map<String, Change> byName = new LinkedHashMap<>();
    private final Set<String> defined;
    private final Set<String> unread;
    private final Faults faults;
    private final Spellings spellings = new Spellings();
    private final Set<String> checked = new HashSet<>();
    private final Set<String> faulty = new HashSet<>();
    private final Set<String> used = new HashSet<>();
    private long added;

    /** @param defined the names of the rules and tokens */
    Templates(Collection<Change> templates, Set<String> defined, Set<String> unread, Faults faults) {
        this.defined = defined;
        this.unread = unread;
        this.faults = faults;
        templates.forEach(template -> byName.put(template.name().text(), template));
        templates.forEach(template -> check(template, new ArrayList<>()));
    }

    Definition expand(Definition definition) {
        return definition.map(body -> expand(body, Scope.NONE, 0).term());
    }

    /** The templates that no definition has used so far. */
    List<Name> unused() {
        return byName.values().stream()
                .map(Change::name)
                .filter(name -> !used.contains(name.text()))
                .toList();
    }

    /** Finds the faults that do not depend on a use. The path holds the templates that led here. */
    private void check(Change template, List<String> path) {
        if (!checked.add(template.name().text())) {
            return;
        }
        limit(GrammarLimit.NESTING, path.size(), template.place());
        refuseWhatNeedsANode(template.definition());
        Set<String> parameters = new HashSet<>();
        for (Name parameter : template.parameters()) {
            if (!parameters.add(parameter.text())) {
                faults.add(Code.DUPLICATE_NAME, parameter.place(), "two parameters have this name; rename one");
            }
        }
        path.add(template.name().text());
        template.definition().body().walk(term -> {
            if (term instanceof Term.Use use && !parameters.contains(use.template())) {
                int earlier = path.indexOf(use.template());
                if (earlier >= 0) {
                    faulty.add(use.template());
                    faults.add(
                            Code.CYCLE,
                            use.place(),
                            "a template cannot reach itself, as in "
                                    + String.join(" -> ", path.subList(earlier, path.size())) + " -> " + use.template()
                                    + "; put the recursion in a rule, and pass that as an argument");
                } else if (byName.containsKey(use.template())) {
                    check(byName.get(use.template()), path);
                }
            }
        });
        path.remove(path.size() - 1);
    }

    private void refuseWhatNeedsANode(Definition template) {
        String fix = "; put it where the template is used";
        for (Branch branch : template.branches()) {
            branch.label().ifPresent(it -> faults.add(Code.MISPLACED, it.place(), "a template has no label" + fix));
            branch.level().ifPresent(it -> faults.add(Code.MISPLACED, it.place(), "a template has no level" + fix));
        }
        if (template.isLongest()) {
            faults.add(Code.MISPLACED, template.name().place(), "a template has no @longest" + fix);
        }
        template.refiner().ifPresent(it -> faults.add(Code.MISPLACED, it.place(), "a template has no @refine" + fix));
    }

    private Expanded expand(Term term, Scope scope, int level) {
        Place place = scope.of(term.place());
        // Terms nest in templates, and templates in each other.
        limit(GrammarLimit.NESTING, level / 3, place);
        if (term instanceof Name name && scope.arguments().containsKey(name.text())) {
            return scope.arguments().get(name.text());
        } else if (term instanceof Name name && byName.containsKey(name.text())) {
            return use(name.text(), List.of(), place, level);
        }
        List<Expanded> parts = new ArrayList<>();
        for (Term part : term.parts()) {
            parts.add(expand(part, scope, level + 1));
        }
        if (term instanceof Term.Use use) {
            return scope.arguments().containsKey(use.template())
                    ? fault(Code.SYNTAX, place, "a parameter takes no arguments; pass it a template with its own")
                    : use(use.template(), parts, place, level);
        }
        Term rebuilt = term.with(parts.stream().map(Expanded::term).toList(), place);
        Expanded whole = new Expanded(
                rebuilt instanceof Term.Native hook ? hook.rename(name -> argumentFor(name, scope)) : rebuilt,
                1 + parts.stream().mapToLong(Expanded::size).sum(),
                parts.stream().mapToInt(part -> part.depth() + 1).max().orElse(0));
        limit(GrammarLimit.NESTING, whole.depth(), place);
        return whole;
    }

    private Name argumentFor(Name name, Scope scope) {
        Expanded argument = scope.arguments().get(name.text());
        return argument != null && argument.term() instanceof Name given ? given : name;
    }

    private Expanded use(String name, List<Expanded> arguments, Place place, int level) {
        Change template = byName.get(name);
        used.add(name);
        if (faulty.contains(name) || (template == null && unread.contains(name))) {
            return placeholder(place);
        } else if (template == null) {
            return noTemplate(name, place);
        }
        List<String> parameters = template.parameters().stream().map(Name::text).toList();
        if (parameters.size() != arguments.size()) {
            return fault(
                    Code.SYNTAX,
                    place,
                    name + "<" + String.join(", ", parameters) + "> takes " + parameters.size()
                            + (parameters.size() == 1 ? " argument" : " arguments") + ", but has "
                            + arguments.size() + " here");
        }
        Map<String, Expanded> bound = new HashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            bound.put(parameters.get(i), arguments.get(i));
        }
        long before = added;
        Expanded body = expand(template.definition().body(), new Scope(bound, Optional.of(place)), level + 1);
        // Inner uses have counted their share. Each use counts, so that those that add nothing are bounded too.
        long growth = body.size() - arguments.stream().mapToLong(Expanded::size).sum();
        added = 1 + Math.max(added, before + growth);
        limit(GrammarLimit.EXPANSION, added, place);
        return body;
    }

    private Expanded noTemplate(String name, Place place) {
        if (defined.contains(name)) {
            return fault(Code.SYNTAX, place, "\"" + name + "\" is no template, so it takes no arguments");
        }
        String fix = spellings
                .nearest(name, byName.keySet())
                .map(near -> "did you mean \"" + near + "\"?")
                .orElse("define it, as in " + name + "<item> := ...");
        return fault(Code.UNDEFINED_NAME, place, "no template is called \"" + name + "\"; " + fix);
    }

    private Expanded fault(Code code, Place place, String message) {
        faults.add(code, place, message);
        return placeholder(place);
    }

    private static Expanded placeholder(Place place) {
        return new Expanded(new Name(FAULTY, place), 1, 0);
    }

    private static void limit(GrammarLimit limit, long size, Place place) {
        if (size > limit.most()) {
            throw new Unreadable(limit.exceededAt(place));
        }
    }
}
