package dev.ichor.processor.lsp.language;

import dev.ichor.processor.Pipeline;
import dev.ichor.processor.lsp.protocol.Connection;
import dev.ichor.processor.lsp.protocol.Document;
import dev.ichor.processor.lsp.protocol.Editor;
import dev.ichor.processor.lsp.protocol.Highlights;
import dev.ichor.processor.lsp.protocol.Service;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Tree;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SelectionRange;
import org.eclipse.lsp4j.SelectionRangeParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentIdentifier;

/** Serves the files of one grammar's language. */
public final class LanguageService implements Service {
    /** There is no tree past a limit, or while no version of the grammar has loaded. */
    private record Reading(Optional<Tree> tree, List<Diagnostic> diagnostics) {}

    private final Editor editor;
    private final WatchedGrammar grammar;

    /** Each version of a document is parsed once, when it is first needed. */
    private final Map<Document, Reading> readings = new WeakHashMap<>();

    public LanguageService(Editor editor, Path grammar, Pipeline.Options options, ClassLoader loader) {
        this.editor = editor;
        this.grammar = new WatchedGrammar(grammar, options, loader);
    }

    @Override
    public void offer(Connection connection, ServerCapabilities capabilities) {
        capabilities.setCompletionProvider(new CompletionOptions());
        connection.onRequest("textDocument/completion", CompletionParams.class, this::complete);

        capabilities.setSemanticTokensProvider(Highlights.capability());
        connection.onRequest(
                "textDocument/semanticTokens/full",
                SemanticTokensParams.class,
                asked -> answer(asked.getTextDocument(), LanguageService::highlight)
                        .orElse(new SemanticTokens(List.of())));

        capabilities.setDocumentSymbolProvider(true);
        connection.onRequest(
                "textDocument/documentSymbol",
                DocumentSymbolParams.class,
                asked -> answer(
                                asked.getTextDocument(),
                                (language, text) -> text.outline(language.rulesWith(Structure.NAME)))
                        .orElse(List.of()));

        capabilities.setFoldingRangeProvider(true);
        connection.onRequest(
                "textDocument/foldingRange",
                FoldingRangeRequestParams.class,
                asked -> answer(
                                asked.getTextDocument(),
                                (language, text) ->
                                        text.folds(language.vocabulary().words(text.tree())))
                        .orElse(List.of()));

        capabilities.setSelectionRangeProvider(true);
        connection.onRequest("textDocument/selectionRange", SelectionRangeParams.class, this::select);
    }

    @Override
    public boolean reload() {
        Optional<String> before = grammar.problem();
        if (!grammar.reload()) {
            return false;
        }
        readings.clear();
        if (grammar.problem().isPresent() && !grammar.problem().equals(before)) {
            String stays = grammar.language().isPresent() ? ", so its last version stays in use: " : ": ";
            editor.show(
                    MessageType.Error,
                    "the grammar does not load" + stays + grammar.problem().get());
        } else if (before.isPresent() && grammar.problem().isEmpty()) {
            editor.show(MessageType.Info, "the grammar loads again");
        }
        return true;
    }

    @Override
    public Map<String, List<Diagnostic>> diagnostics() {
        Map<String, List<Diagnostic>> all = new LinkedHashMap<>();
        editor.documents()
                .forEach(document -> all.put(document.uri(), reading(document).diagnostics()));
        return all;
    }

    private Reading reading(Document document) {
        return readings.computeIfAbsent(document, this::read);
    }

    private Reading read(Document document) {
        if (grammar.language().isEmpty()) {
            return failure(
                    document, "the grammar does not load: " + grammar.problem().orElse(""));
        }
        try {
            Tree tree = grammar.language().get().parser().recover(document.text());
            return new Reading(
                    Optional.of(tree),
                    tree.errors().stream()
                            .map(error -> diagnostic(document, error))
                            .toList());
        } catch (ParseException e) {
            return new Reading(Optional.empty(), List.of(diagnostic(document, e.error())));
        } catch (OutOfMemoryError e) {
            return failure(document, "out of memory; give Java more, as in java -Xmx8g -jar ichor.jar");
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            return failure(document, "the parser or one of its hooks threw " + e);
        }
    }

    private static Reading failure(Document document, String message) {
        return new Reading(Optional.empty(), List.of(diagnostic(document.range(0, 0), message)));
    }

    private static Diagnostic diagnostic(Document document, ParseError error) {
        return diagnostic(document.range(error.span()), error.message());
    }

    private static Diagnostic diagnostic(Range range, String message) {
        return new Diagnostic(range, message, DiagnosticSeverity.Error, "ichor");
    }

    private <T> Optional<T> answer(TextDocumentIdentifier id, BiFunction<Language, Structure, T> question) {
        return editor.document(id)
                .flatMap(document -> reading(document).tree().map(tree -> new Structure(document, tree)))
                .flatMap(text -> grammar.language().map(language -> question.apply(language, text)));
    }

    private List<CompletionItem> complete(CompletionParams asked) {
        Optional<Document> open = editor.document(asked.getTextDocument());
        if (open.isEmpty() || grammar.language().isEmpty()) {
            return List.of();
        }
        Document document = open.get();
        Language language = grammar.language().get();
        try {
            Proposals proposals = new Proposals(
                    language,
                    document,
                    language.parser().complete(document.text(), document.offset(asked.getPosition())));
            proposals.addNames(() -> reading(document).tree());
            proposals.addKeywords();
            return proposals.items();
        } catch (ParseException pastALimit) {
            return List.of();
        }
    }

    private static SemanticTokens highlight(Language language, Structure text) {
        Highlights highlights = new Highlights(text.document());
        for (Vocabulary.Word word : language.vocabulary().words(text.tree())) {
            word.type().highlight().ifPresent(type -> highlights.add(type, word.start(), word.end()));
        }
        return highlights.build();
    }

    private List<SelectionRange> select(SelectionRangeParams asked) {
        return asked.getPositions().stream()
                .map(at -> answer(
                                asked.getTextDocument(),
                                (language, text) ->
                                        text.selection(text.document().offset(at)))
                        .orElse(new SelectionRange(new Range(at, at), null)))
                .toList();
    }
}
