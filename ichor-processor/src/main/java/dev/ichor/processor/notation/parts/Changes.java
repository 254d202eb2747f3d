package dev.ichor.processor.notation.parts;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Places;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.notation.syntax.Predefined;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Change;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Applies {@code @override} and {@code |=}, and refuses a name that two files define. Lists are in file order. */
final class Changes {
    private final Set<String> unread;
    private final Faults faults;
    private final Places places = new Places();
    private final Spellings spellings = new Spellings();

    Changes(Set<String> unread, Faults faults) {
        this.unread = unread;
        this.faults = faults;
    }

    /** An override takes the place of what it replaces, so that ties and the default root stay as they were. */
    List<Definition> apply(List<Definition> definitions, List<Change> changes) {
        Map<String, Change> overrides = overrides(changes);
        Map<String, List<Definition>> additions = new HashMap<>();
        changes.stream()
                .filter(change -> change.role() == Change.Role.ADDITION)
                .forEach(change -> additions
                        .computeIfAbsent(change.name().text(), unused -> new ArrayList<>())
                        .add(change.definition()));
        Map<String, Name> first = new HashMap<>();
        List<Definition> result = new ArrayList<>();
        for (Definition definition : withPredefined(definitions, changes)) {
            Name name = definition.name();
            Name earlier = first.putIfAbsent(name.text(), name);
            Change override = overrides.get(name.text());
            if (earlier == null) {
                result.add(join(
                        additions.getOrDefault(name.text(), List.of()),
                        override == null ? definition : override.definition()));
            } else if (inOneFile(earlier, name)) {
                // The resolver reports it, and the faults inside it.
                result.add(definition);
            } else if (override == null) {
                duplicate(earlier, name);
            }
        }
        return result;
    }

    /** The templates that are in force. No rule or token may have the name of one. */
    List<Change> templates(List<Change> changes, List<Definition> definitions) {
        Map<String, Change> templates = new LinkedHashMap<>();
        Map<String, Change> overrides = overrides(changes);
        for (Change change : changes) {
            String name = change.name().text();
            if (change.role() == Change.Role.ADDITION) {
                faults.add(
                        Code.MISPLACED, change.place(), "|= adds to a rule or a token; for a template, use @override");
            } else if (change.role() == Change.Role.TEMPLATE) {
                Change earlier = templates.putIfAbsent(name, overrides.getOrDefault(name, change));
                if (earlier != null && !overrides.containsKey(name)) {
                    duplicate(earlier.name(), change.name());
                }
            }
        }
        for (Change override : overrides.values()) {
            if (templates.putIfAbsent(override.name().text(), override) == null) {
                faults.add(Code.UNDEFINED_NAME, override.place(), "no template has this name; remove @override");
            }
        }
        for (Definition definition : definitions) {
            Change template = templates.get(definition.name().text());
            if (template != null) {
                faults.add(
                        Code.DUPLICATE_NAME,
                        definition.name().place(),
                        "\"" + template.name().text() + "\" is already a template "
                                + places.describe(
                                        template.place(), definition.name().place()) + "; rename one");
            }
        }
        return List.copyOf(templates.values());
    }

    /** Reports the changes that have no definition, and returns their names. */
    Set<String> refuseLoose(List<Change> changes, Set<String> defined) {
        Set<String> loose = new HashSet<>();
        for (Change change : changes) {
            String name = change.name().text();
            if (!defined.contains(name) && Predefined.named(name).isEmpty() && !unread.contains(name)) {
                boolean adds = change.role() == Change.Role.ADDITION;
                String fix = spellings
                        .nearest(name, defined)
                        .map(near -> "did you mean \"" + near + "\"?")
                        .orElse(adds ? "define it with :=" : "remove @override");
                faults.add(
                        Code.UNDEFINED_NAME,
                        change.place(),
                        "there is no \"" + name + "\" to " + (adds ? "add to" : "override") + "; " + fix);
                loose.add(name);
            }
        }
        return loose;
    }

    /** Of several overrides of one name, that of the first file decides. */
    private Map<String, Change> overrides(List<Change> changes) {
        Map<String, Change> overrides = new LinkedHashMap<>();
        for (Change change : changes) {
            Change earlier = change.role() == Change.Role.OVERRIDE
                    ? overrides.putIfAbsent(change.name().text(), change)
                    : null;
            if (earlier != null
                    && earlier.place().source().equals(change.place().source())) {
                faults.add(
                        Code.DUPLICATE_NAME,
                        change.place(),
                        "\"" + change.name().text() + "\" is already overridden "
                                + places.describe(earlier.place(), change.place()) + "; remove one");
            }
        }
        return overrides;
    }

    /** A predefined token gets a definition if there is a change to it. */
    private static List<Definition> withPredefined(List<Definition> definitions, List<Change> changes) {
        List<Definition> all = new ArrayList<>(definitions);
        for (Change change : changes) {
            Optional<Predefined> token = Predefined.named(change.name().text());
            if (token.isPresent()
                    && all.stream()
                            .noneMatch(each ->
                                    each.name().text().equals(token.get().name()))) {
                Branch branch =
                        Branch.of(token.get().body(change.place()), token.get().name(), change.place());
                all.add(new Definition(change.name(), List.of(branch), Optional.empty(), List.of()));
            }
        }
        return all;
    }

    private static Definition join(List<Definition> additions, Definition own) {
        if (additions.isEmpty()) {
            return own;
        }
        List<Definition> all = Stream.concat(additions.stream(), Stream.of(own)).toList();
        Definition joined = new Definition(
                own.name(),
                all.stream()
                        .flatMap(each -> each.withoutLongest().branches().stream())
                        .toList(),
                all.stream().flatMap(each -> each.refiner().stream()).findFirst(),
                own.comments());
        return all.stream().anyMatch(Definition::isLongest) ? joined.matchingLongest() : joined;
    }

    private boolean inOneFile(Name first, Name second) {
        Source source = second.place().source();
        return source.equals(first.place().source()) || !faults.isImported(source);
    }

    /** Between two files, the fault is in the importing one, where it can be mended. */
    private void duplicate(Name first, Name second) {
        boolean oneFile = inOneFile(first, second);
        Name here = oneFile ? second : first;
        faults.add(
                Code.DUPLICATE_NAME,
                here.place(),
                "\"" + here.text() + "\" is already defined "
                        + places.describe((oneFile ? first : second).place(), here.place())
                        + "; to replace that, write @override " + here.text() + " :=, and to add to it, " + here.text()
                        + " |=");
    }
}
