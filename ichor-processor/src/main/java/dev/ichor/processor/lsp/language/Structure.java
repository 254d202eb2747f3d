package dev.ichor.processor.lsp.language;

import dev.ichor.processor.lsp.language.Vocabulary.Word;
import dev.ichor.processor.lsp.protocol.Document;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SelectionRange;
import org.eclipse.lsp4j.SymbolKind;

/** What an editor shows of a tree's nesting: the outline, folds and selections. */
record Structure(Document document, Tree tree) {
    /** The capture that puts a node into the outline. */
    static final String NAME = "name";

    /** Answers nest as JSON does, and readers of JSON have a limit. */
    private static final int DEEPEST = 60;

    private static final int LONGEST_NAME = 200;

    /** The icon for a label or a rule whose name has one of these in it. */
    private static final List<Map.Entry<String, SymbolKind>> ICONS = List.of(
            Map.entry("constructor", SymbolKind.Constructor),
            Map.entry("const", SymbolKind.Constant),
            Map.entry("class", SymbolKind.Class),
            Map.entry("interface", SymbolKind.Interface),
            Map.entry("enum", SymbolKind.Enum),
            Map.entry("struct", SymbolKind.Struct),
            Map.entry("record", SymbolKind.Struct),
            Map.entry("method", SymbolKind.Method),
            Map.entry("fun", SymbolKind.Function),
            Map.entry("proc", SymbolKind.Function),
            Map.entry("module", SymbolKind.Module),
            Map.entry("package", SymbolKind.Package),
            Map.entry("field", SymbolKind.Field),
            Map.entry("member", SymbolKind.Field),
            Map.entry("var", SymbolKind.Variable),
            Map.entry("param", SymbolKind.Variable));

    private record Open(DocumentSymbol symbol, int end) {}

    /** @param rules those that have the capture */
    List<DocumentSymbol> outline(Set<String> rules) {
        List<DocumentSymbol> top = new ArrayList<>();
        Deque<Open> open = new ArrayDeque<>();
        tree.nodes()
                .filter(node -> rules.contains(node.rule()))
                .forEach(node -> symbol(node).ifPresent(symbol -> {
                    while (!open.isEmpty()
                            && open.element().end() <= node.span().start()) {
                        open.pop();
                    }
                    (open.isEmpty() ? top : open.element().symbol().getChildren()).add(symbol);
                    if (open.size() < DEEPEST) {
                        open.push(new Open(symbol, node.span().end()));
                    }
                }));
        return top;
    }

    private Optional<DocumentSymbol> symbol(Node node) {
        List<Match> parts =
                node.captures().names().contains(NAME) ? node.captures().list(NAME) : List.of();
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        Span name = parts.get(0).span();
        String text = document.text().substring(name.start(), Math.min(name.end(), name.start() + LONGEST_NAME));
        if (text.isBlank()) {
            return Optional.empty();
        }
        String form = node.label().orElse(node.rule());
        SymbolKind icon = ICONS.stream()
                .filter(entry -> form.toLowerCase(Locale.ROOT).contains(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(SymbolKind.Object);
        return Optional.of(new DocumentSymbol(
                text.strip().replaceAll("\\s+", " "),
                icon,
                document.range(node.span().start(), Math.max(name.end(), visibleEnd(node))),
                document.range(name),
                form,
                new ArrayList<>()));
    }

    /** The end of a node, without the line ends and dedents that close it. */
    private int visibleEnd(Node node) {
        Span span = node.span();
        for (int i = node.to() - 1; i >= node.from(); i--) {
            Token token = tree.tokens().get(i);
            if (!token.chars().allMatch(Character::isWhitespace)) {
                int end = Math.min(token.span().end(), span.end());
                while (end > span.start()
                        && Character.isWhitespace(document.text().charAt(end - 1))) {
                    end--;
                }
                return end;
            }
        }
        return span.start();
    }

    /** At most one starts on a line. */
    List<FoldingRange> folds(List<Word> words) {
        Map<Integer, FoldingRange> byLine = new TreeMap<>();
        tree.nodes().forEach(node -> {
            int first = document.line(node.span().start());
            if (document.line(node.span().end()) > first && !byLine.containsKey(first) && hasHeading(node, first)) {
                int last = document.line(visibleEnd(node));
                if (last > first) {
                    byLine.put(first, new FoldingRange(first, last));
                }
            }
        });
        // As in "} else {", which must stay in view.
        byLine.values().stream()
                .filter(fold -> byLine.containsKey(fold.getEndLine()))
                .forEach(fold -> fold.setEndLine(fold.getEndLine() - 1));
        commentFolds(words).forEach(fold -> byLine.putIfAbsent(fold.getStartLine(), fold));
        return byLine.values().stream()
                .filter(fold -> fold.getEndLine() > fold.getStartLine())
                .toList();
    }

    /** A mere list has none: folding it would hide the other items behind the first. */
    private boolean hasHeading(Node node, int line) {
        Match first = node.children().stream()
                .filter(child -> child.from() < child.to())
                .findFirst()
                .orElse(node);
        if (!(first instanceof Node inner)) {
            return true;
        }
        return !node.equals(tree.root())
                && inner.to() < node.to()
                && document.line(tree.tokens().get(inner.to()).span().start()) == line;
    }

    /** Comments that follow each other line by line fold together. */
    private List<FoldingRange> commentFolds(List<Word> words) {
        List<FoldingRange> folds = new ArrayList<>();
        int codeLine = -1;
        for (Word word : words) {
            int first = document.line(word.start());
            int last = document.line(Math.max(word.start(), word.end() - 1));
            if (word.type() != TokenClass.COMMENT) {
                codeLine = word.type() == TokenClass.OTHER ? codeLine : last;
            } else if (!folds.isEmpty()
                    && codeLine < first - 1
                    && folds.get(folds.size() - 1).getEndLine() == first - 1) {
                folds.get(folds.size() - 1).setEndLine(last);
            } else {
                FoldingRange fold = new FoldingRange(first, last);
                fold.setKind(FoldingRangeKind.Comment);
                folds.add(fold);
            }
        }
        return folds.stream()
                .filter(fold -> fold.getEndLine() > fold.getStartLine())
                .toList();
    }

    /** The token at a cursor, and then each larger node around it. */
    SelectionRange selection(int cursor) {
        String text = document.text();
        boolean afterWord = cursor > 0
                && !Character.isWhitespace(text.charAt(cursor - 1))
                && (cursor == text.length() || Character.isWhitespace(text.charAt(cursor)));
        int offset = afterWord ? cursor - 1 : cursor;
        List<Match> around = new ArrayList<>(tree.nodesAt(offset));
        tree.tokenAt(offset).ifPresent(around::add);
        List<Range> ranges = around.stream()
                .map(match -> document.range(match.span()))
                .distinct()
                .toList();
        SelectionRange selection = null;
        for (Range range : ranges.subList(Math.max(0, ranges.size() - DEEPEST), ranges.size())) {
            selection = new SelectionRange(range, selection);
        }
        return selection == null ? new SelectionRange(document.range(cursor, cursor), null) : selection;
    }
}
