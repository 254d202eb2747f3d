package dev.ichor.processor.lsp.grammars;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.lsp.grammars.Names.Occurrence;
import dev.ichor.processor.lsp.protocol.Connection;
import dev.ichor.processor.notation.Notations;
import dev.ichor.processor.notation.aether.AetherMarks;
import dev.ichor.processor.notation.standard.Standard;
import dev.ichor.processor.notation.syntax.Mark;
import dev.ichor.processor.notation.syntax.Mark.Role;
import dev.ichor.processor.notation.syntax.Mark.Sort;
import dev.ichor.processor.notation.syntax.MarkedText;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Renames a symbol in all files. It reads the edited texts again, and refuses a name that would change their meaning. */
final class Renaming {
    private final Navigation target;
    private final Map<GrammarFile, List<Mark>> marks = new LinkedHashMap<>();
    private final boolean isOfStandard;

    Renaming(Navigation target) {
        this.target = target;
        List<Occurrence> occurrences = target.occurrences();
        if (occurrences.isEmpty()) {
            throw refusal("only rules, tokens, modes, templates and their parameters can be renamed");
        } else if (occurrences.stream().allMatch(each -> each.mark().role() == Role.USES)) {
            throw refusal(Quoting.quote(target.mark().name()) + " is defined in none of the grammar's files");
        }
        for (Occurrence each : occurrences) {
            if (each.file().isInJar()) {
                throw refusal(Quoting.quote(target.mark().name()) + " also stands in "
                        + each.file().name() + ", which is in a jar");
            }
            marks.computeIfAbsent(each.file(), file -> new ArrayList<>()).add(each.mark());
        }
        marks.values().forEach(inFile -> inFile.sort(Comparator.comparingInt(Mark::start)));
        isOfStandard = occurrences.stream()
                .anyMatch(each ->
                        each.mark().sort() == Sort.STANDARD_RULE && each.mark().role() == Role.DEFINES);
    }

    WorkspaceEdit to(String name) {
        if (name.isBlank()) {
            throw refusal("the new name is empty");
        }
        Map<String, List<TextEdit>> edits = new LinkedHashMap<>();
        Map<GrammarFile, GrammarFile> edited = new HashMap<>();
        marks.forEach((file, inFile) -> {
            edited.put(file, edit(file, inFile, name));
            edits.put(
                    file.document.uri(),
                    inFile.stream()
                            .map(mark -> new TextEdit(file.range(mark), spelling(mark, name)))
                            .toList());
        });
        target.units().forEach(unit -> requireFree(unit, edited, name));
        return new WorkspaceEdit(edits);
    }

    /** Aether has names of its own for the rules of a standard. */
    private String spelling(Mark mark, String name) {
        if (!isOfStandard || mark.sort() == Sort.STANDARD_RULE) {
            return name;
        }
        return mark.sort() == Sort.TOKEN ? Standard.tokenName(name) : Standard.ruleName(name);
    }

    private GrammarFile edit(GrammarFile file, List<Mark> inFile, String name) {
        StringBuilder text = new StringBuilder();
        List<Mark> expected = new ArrayList<>();
        int copied = 0;
        for (Mark mark : inFile) {
            String spelled = spelling(mark, name);
            text.append(file.document.text(), copied, mark.start());
            expected.add(new Mark(mark.sort(), mark.role(), spelled, text.length(), text.length() + spelled.length()));
            text.append(spelled);
            copied = mark.end();
        }
        text.append(file.document.text().substring(copied));
        MarkedText marked = Notations.mark(Source.of(file.text.source().name(), text), file.text.notation());
        boolean isLegal = file.text.notation() != Notation.AETHER
                || expected.stream()
                        .allMatch(mark -> mark.sort() == Sort.STANDARD_RULE || AetherMarks.isName(mark.name()));
        if (!isLegal
                || marked.marks().size() != file.text.marks().size()
                || !new HashSet<>(marked.marks()).containsAll(expected)) {
            throw refusal(Quoting.quote(name) + " cannot be the name of this "
                    + noun(inFile.get(0).sort()));
        }
        return new GrammarFile(file.document, file.path, marked);
    }

    /** The name was free if it now stands in as many places as the old one did. */
    private void requireFree(Unit unit, Map<GrammarFile, GrammarFile> edited, String name) {
        Optional<GrammarFile> sample =
                unit.files().stream().filter(marks::containsKey).findFirst();
        if (sample.isEmpty()) {
            return;
        }
        GrammarFile after = Objects.requireNonNull(edited.get(sample.get()));
        int index = sample.get()
                .text
                .marks()
                .indexOf(Objects.requireNonNull(marks.get(sample.get())).get(0));
        Names names = new Names(new Unit(unit.files().stream()
                .map(file -> edited.getOrDefault(file, file))
                .toList()));
        int before = unit.files().stream()
                .mapToInt(file -> marks.getOrDefault(file, List.of()).size())
                .sum();
        if (names.symbolOf(after, after.text.marks().get(index))
                        .map(names::occurrences)
                        .orElse(List.of())
                        .size()
                != before) {
            throw refusal(
                    Quoting.quote(name) + " is already in use in " + unit.top().name());
        }
    }

    private static String noun(Sort sort) {
        return sort == Sort.STANDARD_RULE ? "rule" : sort.name().toLowerCase(Locale.ROOT);
    }

    private static ResponseErrorException refusal(String reason) {
        return Connection.refusal(ResponseErrorCode.RequestFailed, reason);
    }
}
