package dev.ichor.processor.lsp.grammars;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.notation.aether.AetherMarks;
import dev.ichor.processor.notation.standard.Standard;
import dev.ichor.processor.notation.syntax.Mark;
import dev.ichor.processor.notation.syntax.Mark.Role;
import dev.ichor.processor.notation.syntax.Mark.Sort;
import dev.ichor.processor.notation.syntax.Predefined;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The completions in a grammar file: the names that its grammar defines, or after an at sign Aether's own words. */
final class NameProposals {
    private static final Set<Sort> TEXT = EnumSet.of(Sort.COMMENT, Sort.LITERAL, Sort.CHARACTERS, Sort.FILE);

    private final GrammarFile file;
    private final int offset;
    private final Map<String, CompletionItemKind> names = new TreeMap<>();

    private NameProposals(GrammarFile file, int offset) {
        this.file = file;
        this.offset = offset;
    }

    static List<CompletionItem> at(GrammarFile file, int offset, List<Unit> units) {
        return new NameProposals(file, offset).items(units);
    }

    private List<CompletionItem> items(List<Unit> units) {
        String text = file.document.text();
        if (file.text.marks().stream().anyMatch(this::isTextAroundCursor)) {
            return List.of();
        }
        int start = offset;
        while (start > 0 && isNamePart(text.charAt(start - 1))) {
            start--;
        }
        if (isAether() && text.startsWith("@", start - 1)) {
            start--;
            AetherMarks.WORDS.forEach(word -> names.put(word, CompletionItemKind.Keyword));
        } else {
            units.stream()
                    .filter(unit -> unit.has(file))
                    .flatMap(unit -> unit.files().stream())
                    .distinct()
                    .forEach(this::addNames);
            if (isAether()) {
                Arrays.stream(Predefined.values())
                        .forEach(token -> names.put(token.name(), CompletionItemKind.Constant));
            }
        }
        Range replaced = file.document.range(start, offset);
        return names.entrySet().stream()
                .map(entry -> {
                    CompletionItem item = new CompletionItem(entry.getKey());
                    item.setKind(entry.getValue());
                    item.setTextEdit(Either.forLeft(new TextEdit(replaced, entry.getKey())));
                    return item;
                })
                .toList();
    }

    private boolean isTextAroundCursor(Mark mark) {
        return TEXT.contains(mark.sort())
                && mark.start() < offset
                && offset < mark.end() + (mark.sort() == Sort.COMMENT ? 1 : 0);
    }

    private boolean isAether() {
        return file.text.notation() == Notation.AETHER;
    }

    private static boolean isNamePart(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '-';
    }

    private void addNames(GrammarFile home) {
        for (Mark mark : home.text.marks()) {
            if (mark.sort() == Sort.STANDARD_RULE && isAether()) {
                // A use in Aether is one in @tokens.
                if (mark.role() == Role.DEFINES) {
                    names.put(Standard.ruleName(mark.name()), CompletionItemKind.Function);
                } else if (home.text.notation() == Notation.AETHER) {
                    names.put(Standard.tokenName(mark.name()), CompletionItemKind.Constant);
                }
            } else if (mark.role() != Role.USES && (mark.sort() != Sort.PARAMETER || isInScope(home, mark))) {
                names.put(
                        mark.name(),
                        mark.sort() == Sort.TOKEN ? CompletionItemKind.Constant : CompletionItemKind.Function);
            }
        }
    }

    private boolean isInScope(GrammarFile home, Mark parameter) {
        return home.equals(file)
                && parameter.start() < offset
                && file.text.entries().stream()
                        .noneMatch(entry -> parameter.start() < entry.start() && entry.start() < offset);
    }
}
