package dev.ichor.processor.lsp.grammars;

import dev.ichor.processor.lsp.grammars.Names.Occurrence;
import dev.ichor.processor.notation.syntax.Mark;
import dev.ichor.processor.notation.syntax.Mark.Role;
import dev.ichor.processor.notation.syntax.MarkedText;
import dev.ichor.processor.notation.syntax.Predefined;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The questions about one name in a grammar file. */
record Navigation(List<Unit> units, GrammarFile file, Mark mark) {
    private static final int LONGEST_HOVER = 4000;

    /** Its occurrences in the grammars that this file is a part of. */
    private Set<Occurrence> nearby() {
        return around(List.of(new Occurrence(file, mark)), new ArrayList<>(units));
    }

    /** Removes the units that hold one of these occurrences, and returns all that those have of the same symbol. */
    private static Set<Occurrence> around(List<Occurrence> known, List<Unit> unsearched) {
        Set<Occurrence> found = new LinkedHashSet<>();
        for (Unit unit : List.copyOf(unsearched)) {
            known.stream().filter(each -> unit.has(each.file())).findFirst().ifPresent(shared -> {
                unsearched.remove(unit);
                Names names = new Names(unit);
                names.symbolOf(shared.file(), shared.mark())
                        .map(names::occurrences)
                        .ifPresent(found::addAll);
            });
        }
        return found;
    }

    /** All its occurrences. Two grammars that import a file share the names in that file, and no others. */
    List<Occurrence> occurrences() {
        List<Unit> unsearched = new ArrayList<>(units);
        Set<Occurrence> found = around(List.of(new Occurrence(file, mark)), unsearched);
        for (boolean grew = true; grew; ) {
            grew = found.addAll(around(List.copyOf(found), unsearched));
        }
        return List.copyOf(found);
    }

    /** The definition, and then what overrides it or adds to it. */
    List<Occurrence> definitions() {
        Set<Occurrence> all = nearby();
        boolean isDefined = all.stream().anyMatch(each -> each.mark().role() == Role.DEFINES);
        return all.stream()
                .filter(each -> each.mark().role() != Role.USES
                        && !(isDefined && each.mark().role() == Role.DECLARES))
                .sorted(Comparator.comparing(each -> each.mark().role()))
                .toList();
    }

    boolean isDefined() {
        return definitions().stream().anyMatch(each -> each.mark().role() != Role.CHANGES);
    }

    /** Plain text, so that an editor shows a grammar's signs as they are. */
    Optional<String> hover() {
        String text = definitions().stream().map(this::describe).distinct().collect(Collectors.joining("\n\n"));
        if (text.isEmpty()) {
            return Predefined.named(mark.name())
                    .map(token -> mark.name() + " is predefined, and matches one ASCII character");
        }
        return Optional.of(text.length() > LONGEST_HOVER ? text.substring(0, LONGEST_HOVER) + "..." : text);
    }

    private String describe(Occurrence definition) {
        GrammarFile home = definition.file();
        String source = home.document.text();
        int line = home.document.line(definition.mark().start());
        List<String> lines = new ArrayList<>();
        Optional<MarkedText.Entry> entry = home.text.entryAt(definition.mark().start());
        entry.ifPresentOrElse(
                found -> {
                    found.comments().forEach(comment -> lines.add(comment.strip()));
                    lines.addAll(
                            source.substring(found.start(), found.end()).lines().toList());
                },
                () -> source.lines().skip(line).limit(1).forEach(lines::add));
        if (!home.equals(file)) {
            lines.add("(" + home.name() + ":" + (line + 1) + ")");
        }
        return String.join("\n", lines);
    }
}
