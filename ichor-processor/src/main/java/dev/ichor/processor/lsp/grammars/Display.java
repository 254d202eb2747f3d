package dev.ichor.processor.lsp.grammars;

import dev.ichor.processor.lsp.protocol.Highlights;
import dev.ichor.processor.notation.syntax.Mark;
import dev.ichor.processor.notation.syntax.MarkedText.Entry;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SymbolKind;

/** What an editor shows of one grammar file, whatever the others say. */
final class Display {
    private Display() {}

    static SemanticTokens highlights(GrammarFile file) {
        Highlights highlights = new Highlights(file.document);
        file.text.marks().forEach(mark -> highlights.add(typeOf(mark.sort()), mark.start(), mark.end()));
        return highlights.build();
    }

    private static Highlights.Type typeOf(Mark.Sort sort) {
        return switch (sort) {
            case RULE, STANDARD_RULE -> Highlights.Type.FUNCTION;
            case TOKEN -> Highlights.Type.TYPE;
            case MODE -> Highlights.Type.NAMESPACE;
            case PARAMETER -> Highlights.Type.PARAMETER;
            case CAPTURE -> Highlights.Type.PROPERTY;
            case LABEL -> Highlights.Type.ENUM_MEMBER;
            case FILE, LITERAL -> Highlights.Type.STRING;
            case KEYWORD -> Highlights.Type.KEYWORD;
            case CHARACTERS -> Highlights.Type.REGEXP;
            case NUMBER -> Highlights.Type.NUMBER;
            case OPERATOR -> Highlights.Type.OPERATOR;
            case COMMENT -> Highlights.Type.COMMENT;
        };
    }

    /** The definitions, each with its labels. */
    static List<DocumentSymbol> outline(GrammarFile file) {
        NavigableMap<Integer, Mark> labels = new TreeMap<>();
        file.text.marks().stream()
                .filter(mark -> mark.sort() == Mark.Sort.LABEL)
                .forEach(label -> labels.put(label.start(), label));
        return file.text.entries().stream()
                .map(entry -> symbol(file, entry, labels))
                .toList();
    }

    private static DocumentSymbol symbol(GrammarFile file, Entry entry, NavigableMap<Integer, Mark> labels) {
        DocumentSymbol symbol = new DocumentSymbol(
                entry.name().name(),
                entry.name().sort() == Mark.Sort.TOKEN ? SymbolKind.Constant : SymbolKind.Function,
                file.document.range(entry.start(), entry.end()),
                file.range(entry.name()));
        symbol.setChildren(labels.subMap(entry.start(), entry.end()).values().stream()
                .map(label -> new DocumentSymbol(
                        file.document.text().substring(label.start(), label.end()),
                        SymbolKind.EnumMember,
                        file.range(label),
                        file.range(label)))
                .toList());
        return symbol;
    }

    static List<FoldingRange> folds(GrammarFile file) {
        return file.text.entries().stream()
                .map(entry -> new FoldingRange(file.document.line(entry.start()), file.document.line(entry.end())))
                .filter(fold -> fold.getEndLine() > fold.getStartLine())
                .toList();
    }
}
