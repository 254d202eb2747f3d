package dev.ichor.processor.lsp.grammars;

import dev.ichor.processor.Pipeline;
import dev.ichor.processor.lsp.protocol.Connection;
import dev.ichor.processor.lsp.protocol.Editor;
import dev.ichor.processor.lsp.protocol.Highlights;
import dev.ichor.processor.lsp.protocol.Service;
import dev.ichor.processor.notation.syntax.Mark;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;

/** Serves grammar files, in every notation. */
public final class GrammarService implements Service {
    private final Shelf shelf;
    private final Checker checker;

    public GrammarService(Editor editor, Pipeline.Options options, ClassLoader classPath) {
        shelf = new Shelf(editor, options.notation(), classPath);
        checker = new Checker(shelf, options);
    }

    @Override
    public void offer(Connection connection, ServerCapabilities capabilities) {
        capabilities.setDefinitionProvider(true);
        connection.onRequest(
                "textDocument/definition",
                DefinitionParams.class,
                asked -> name(asked).map(this::definitions).orElse(List.of()));

        capabilities.setReferencesProvider(true);
        connection.onRequest("textDocument/references", ReferenceParams.class, this::references);

        capabilities.setRenameProvider(new RenameOptions(true));
        connection.onRequest(
                "textDocument/prepareRename",
                PrepareRenameParams.class,
                asked -> name(asked)
                        .filter(name -> !name.definitions().isEmpty())
                        .map(name -> name.file().range(name.mark()))
                        .orElse(null));
        connection.onRequest(
                "textDocument/rename",
                RenameParams.class,
                asked -> nameEverywhere(asked)
                        .map(name -> new Renaming(name).to(asked.getNewName()))
                        .orElse(null));

        capabilities.setHoverProvider(true);
        connection.onRequest(
                "textDocument/hover",
                HoverParams.class,
                asked -> name(asked).flatMap(GrammarService::hover).orElse(null));

        capabilities.setCompletionProvider(new CompletionOptions(false, List.of("@")));
        connection.onRequest("textDocument/completion", CompletionParams.class, this::complete);

        capabilities.setSemanticTokensProvider(Highlights.capability());
        connection.onRequest(
                "textDocument/semanticTokens/full",
                SemanticTokensParams.class,
                asked -> file(asked.getTextDocument()).map(Display::highlights).orElse(null));

        capabilities.setDocumentSymbolProvider(true);
        connection.onRequest(
                "textDocument/documentSymbol",
                DocumentSymbolParams.class,
                asked -> file(asked.getTextDocument()).map(Display::outline).orElse(List.of()));

        capabilities.setFoldingRangeProvider(true);
        connection.onRequest(
                "textDocument/foldingRange",
                FoldingRangeRequestParams.class,
                asked -> file(asked.getTextDocument()).map(Display::folds).orElse(List.of()));
    }

    @Override
    public boolean reload() {
        return shelf.dropOutdated();
    }

    @Override
    public Map<String, List<Diagnostic>> diagnostics() {
        return checker.check();
    }

    private Optional<GrammarFile> file(TextDocumentIdentifier id) {
        return shelf.openFiles().stream()
                .filter(file -> file.document.uri().equals(id.getUri()))
                .findFirst();
    }

    private Optional<Navigation> name(TextDocumentPositionParams asked) {
        return file(asked.getTextDocument())
                .flatMap(file -> file.text
                        .at(file.document.offset(asked.getPosition()))
                        .map(mark -> new Navigation(Unit.allOn(shelf), file, mark)));
    }

    /** For an answer that must not miss a file which was made a moment ago. */
    private Optional<Navigation> nameEverywhere(TextDocumentPositionParams asked) {
        shelf.survey();
        return name(asked);
    }

    private List<Location> definitions(Navigation name) {
        if (name.mark().sort() == Mark.Sort.FILE) {
            return shelf.imported(name.file(), name.mark()).stream()
                    .map(file -> new Location(file.document.uri(), file.document.range(0, 0)))
                    .toList();
        }
        return name.definitions().stream()
                .map(each -> each.file().location(each.mark()))
                .toList();
    }

    private List<Location> references(ReferenceParams asked) {
        boolean withDefinition =
                asked.getContext() == null || asked.getContext().isIncludeDeclaration();
        return nameEverywhere(asked).map(Navigation::occurrences).orElse(List.of()).stream()
                .filter(each -> withDefinition || each.mark().role() != Mark.Role.DEFINES)
                .map(each -> each.file().location(each.mark()))
                .toList();
    }

    private static Optional<Hover> hover(Navigation name) {
        return name.hover()
                .map(text -> new Hover(
                        new MarkupContent(MarkupKind.PLAINTEXT, text),
                        name.file().range(name.mark())));
    }

    private List<CompletionItem> complete(CompletionParams asked) {
        return file(asked.getTextDocument())
                .map(file -> NameProposals.at(file, file.document.offset(asked.getPosition()), Unit.allOn(shelf)))
                .orElse(List.of());
    }
}
