package dev.ichor.processor.lsp.language;

import dev.ichor.processor.lsp.protocol.Document;
import dev.ichor.runtime.Captures;
import dev.ichor.runtime.Completions;
import dev.ichor.runtime.Completions.Candidate;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The completions at one place: the keywords that fit there, and the names that the text has in the same capture. */
final class Proposals {
    /** A capture of one rule, or with an empty rule of every rule that has it. */
    private record Role(String rule, String capture) {
        /** A {@code table} is one in any rule, but {@code name} and a token's own name say nothing by themselves. */
        static Role of(String rule, String capture) {
            boolean isVague = capture.equals(Structure.NAME) || !Character.isLowerCase(capture.charAt(0));
            return new Role(isVague ? rule : "", capture);
        }
    }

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

    void addNames(Tree tree) {
        Map<Role, List<Match>> names = new LinkedHashMap<>();
        if (!completions.candidates().isEmpty()) {
            tree.nodes().filter(node -> !vocabulary.wrapsName(node)).forEach(node -> collect(node, tree, names));
        }
        names.forEach((role, seen) -> {
            Map<Candidate, Boolean> inRole = new HashMap<>();
            for (Match name : seen) {
                if (!items.containsKey(name.text().strip())
                        && completions.candidates().stream()
                                .anyMatch(candidate -> vocabulary.fits(candidate, name, tree)
                                        && inRole.computeIfAbsent(candidate, each -> isIn(each, role)))) {
                    add(name.text().strip(), CompletionItemKind.Variable).setDetail(role.capture());
                }
            }
        });
    }

    private void collect(Node node, Tree tree, Map<Role, List<Match>> names) {
        Captures captures = node.captures();
        for (String capture : captures.names()) {
            for (Match match : captures.list(capture)) {
                if (match instanceof Node inner && !vocabulary.wrapsName(inner)) {
                    continue;
                }
                TokenClass type = vocabulary.classOf(match, tree);
                boolean isName =
                        type == TokenClass.NAME || (type == TokenClass.STRING && capture.equals(Structure.NAME));
                if (isName && !match.text().isEmpty() && !isBeingTyped(match.span())) {
                    names.computeIfAbsent(Role.of(node.rule(), capture), role -> new ArrayList<>())
                            .add(match);
                }
            }
        }
    }

    private boolean isBeingTyped(Span span) {
        return span.start() == completions.replaced().start()
                && !completions.replaced().text().isEmpty();
    }

    private boolean isIn(Candidate candidate, Role role) {
        Set<String> rules = role.rule().isEmpty() ? language.rulesWith(role.capture()) : Set.of(role.rule());
        return rules.stream().anyMatch(rule -> candidate.within(rule, role.capture()));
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
