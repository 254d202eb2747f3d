package dev.ichor.processor.lsp.language;

import dev.ichor.processor.lsp.protocol.Document;
import dev.ichor.runtime.Captures;
import dev.ichor.runtime.Completions;
import dev.ichor.runtime.Completions.Candidate;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Tree;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The completions at one place: the keywords that fit there, and the names that the text has in the same capture. */
final class Proposals {
    private final Language language;
    private final Vocabulary vocabulary;
    private final Completions completions;
    private final Range replaced;
    private final Map<String, CompletionItem> items = new LinkedHashMap<>();

    Proposals(Language language, Document document, Completions completions) {
        this.language = language;
        this.vocabulary = language.vocabulary();
        this.completions = completions;
        this.replaced = document.range(completions.replaced());
    }

    List<CompletionItem> items() {
        return List.copyOf(items.values());
    }

    void addKeywords() {
        for (Candidate candidate : completions.candidates()) {
            vocabulary.keywords(candidate).forEach(keyword -> add(keyword, CompletionItemKind.Keyword));
        }
    }

    /** Asks first which captures fit here, so that most nodes need no look. */
    void addNames(Supplier<Optional<Tree>> text) {
        List<Candidate> forNames =
                completions.candidates().stream().filter(vocabulary::takesName).toList();
        Map<String, Map<String, List<Candidate>>> wanted = new HashMap<>();
        for (Set<Language.Place> role : language.roles()) {
            List<Candidate> fitting = forNames.stream()
                    .filter(candidate ->
                            role.stream().anyMatch(place -> candidate.within(place.rule(), place.capture())))
                    .toList();
            if (!fitting.isEmpty()) {
                role.forEach(place -> wanted.computeIfAbsent(place.rule(), rule -> new HashMap<>())
                        .put(place.capture(), fitting));
            }
        }
        if (!wanted.isEmpty()) {
            text.get()
                    .ifPresent(tree -> tree.nodes().forEach(node -> {
                        Map<String, List<Candidate>> captures = wanted.get(node.rule());
                        if (captures != null && !vocabulary.wrapsName(node)) {
                            collect(node.captures(), captures, tree);
                        }
                    }));
        }
    }

    private void collect(Captures captures, Map<String, List<Candidate>> wanted, Tree tree) {
        for (String capture : captures.names()) {
            List<Candidate> fitting = wanted.getOrDefault(capture, List.of());
            for (Match match : fitting.isEmpty() ? List.<Match>of() : captures.list(capture)) {
                if (match instanceof Node inner && !vocabulary.wrapsName(inner)) {
                    continue;
                }
                for (Match word : vocabulary.partsOf(match, tree)) {
                    if (isNewName(word, capture, tree)
                            && fitting.stream().anyMatch(each -> vocabulary.fits(each, word, tree))) {
                        add(word.text().strip(), CompletionItemKind.Variable).setDetail(capture);
                    }
                }
            }
        }
    }

    /** A string counts where it is called a name, as the key in JSON is. */
    private boolean isNewName(Match match, String capture, Tree tree) {
        TokenClass type = vocabulary.classOf(match, tree);
        if (type != TokenClass.NAME && !(type == TokenClass.STRING && capture.equals(Structure.NAME))) {
            return false;
        }
        String name = match.text().strip();
        return !name.isEmpty() && !items.containsKey(name) && !isBeingTyped(match.span());
    }

    private boolean isBeingTyped(Span span) {
        return span.start() == completions.replaced().start()
                && !completions.replaced().text().isEmpty();
    }

    private CompletionItem add(String text, CompletionItemKind kind) {
        return items.computeIfAbsent(text, label -> {
            CompletionItem item = new CompletionItem(label);
            item.setKind(kind);
            item.setTextEdit(Either.forLeft(new TextEdit(replaced, label)));
            return item;
        });
    }
}
