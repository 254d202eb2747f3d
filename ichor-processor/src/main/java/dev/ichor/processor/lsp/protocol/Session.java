package dev.ichor.processor.lsp.protocol;

import dev.ichor.runtime.spi.AbstractParser;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.SemanticTokensWorkspaceCapabilities;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** The life of a server: its start and end, the open documents, and when diagnostics are sent. */
public final class Session {
    /** How often the disk is looked at while the editor is silent. Not every editor can watch files for a server. */
    private static final long POLL_MILLIS = 200;

    /** The services recurse over the definitions of a grammar. */
    private static final long STACK_BYTES = 64 << 20;

    /** Diagnostics wait for these: an edit would outdate them, and someone is waiting for a completion. */
    private static final Set<String> URGENT = Set.of("textDocument/didChange", "textDocument/completion");

    private enum Stage {
        NEW,
        RUNNING,
        SHUT_DOWN
    }

    private record Published(@Nullable Document document, List<Diagnostic> diagnostics) {}

    private final Connection connection;
    private final LanguageClient client;
    private final Editor editor;
    private final Service service;
    private final ServerCapabilities capabilities = new ServerCapabilities();
    private final Map<String, Published> published = new HashMap<>();
    private Stage stage = Stage.NEW;
    private boolean outdated;
    private boolean refreshesTokens;
    private int status;

    private Session(OutputStream out, Function<Editor, Service> services) {
        connection = new Connection(out);
        client = connection.client();
        editor = new Editor(client);
        service = services.apply(editor);
    }

    /** Serves until the editor says {@code exit} or closes the input, and returns the exit status. */
    public static int run(InputStream in, OutputStream out, Function<Editor, Service> services) {
        return CompletableFuture.supplyAsync(
                        () -> new Session(out, services).serve(in),
                        job -> new Thread(null, job, "ichor server", STACK_BYTES).start())
                .join();
    }

    private int serve(InputStream in) {
        connection.guard(this::admit);
        connection.onRequest("initialize", InitializeParams.class, this::initialize);
        connection.on("shutdown", () -> stage = Stage.SHUT_DOWN);
        connection.on("exit", this::exit);
        connection.onNotification("textDocument/didOpen", DidOpenTextDocumentParams.class, this::open);
        connection.onNotification("textDocument/didChange", DidChangeTextDocumentParams.class, this::change);
        connection.onNotification("textDocument/didClose", DidCloseTextDocumentParams.class, this::close);
        service.offer(connection, capabilities);
        connection.listen(in);
        try {
            while (connection.isOpen()) {
                connection.handleNext(POLL_MILLIS);
                if (stage == Stage.RUNNING && connection.isOpen() && !URGENT.contains(connection.waiting())) {
                    Connection.survive(this::settle);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return status;
    }

    private void admit(String method) {
        if (method.equals("exit")) {
            return;
        } else if (stage == Stage.NEW && !method.equals("initialize")) {
            throw Connection.refusal(ResponseErrorCode.ServerNotInitialized, method + " came before initialize");
        } else if (stage == Stage.SHUT_DOWN) {
            throw Connection.refusal(ResponseErrorCode.InvalidRequest, method + " came after shutdown");
        } else if (stage == Stage.RUNNING) {
            reload();
        }
    }

    // Older editors name their folder only in the deprecated rootUri.
    @SuppressWarnings("deprecation")
    private InitializeResult initialize(InitializeParams parameters) {
        List<String> folders = new ArrayList<>();
        Optional.ofNullable(parameters.getRootUri()).ifPresent(folders::add);
        Optional.ofNullable(parameters.getWorkspaceFolders())
                .ifPresent(all -> all.forEach(folder -> folders.add(folder.getUri())));
        folders.stream().distinct().forEach(uri -> Document.pathOf(uri).ifPresent(editor.folders::add));
        refreshesTokens = Optional.ofNullable(parameters.getCapabilities())
                .map(ClientCapabilities::getWorkspace)
                .map(WorkspaceClientCapabilities::getSemanticTokens)
                .map(SemanticTokensWorkspaceCapabilities::getRefreshSupport)
                .orElse(false);
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        capabilities.setTextDocumentSync(sync);
        capabilities.setPositionEncoding(PositionEncodingKind.UTF16);
        stage = Stage.RUNNING;
        return new InitializeResult(capabilities, new ServerInfo("ichor", AbstractParser.VERSION));
    }

    private void exit() {
        status = stage == Stage.SHUT_DOWN ? 0 : 1;
        connection.close();
    }

    private void open(DidOpenTextDocumentParams parameters) {
        TextDocumentItem item = parameters.getTextDocument();
        editor.documents.put(item.getUri(), new Document(item.getUri(), item.getVersion(), item.getText()));
        outdated = true;
    }

    private void change(DidChangeTextDocumentParams parameters) {
        Document document = editor.documents.get(parameters.getTextDocument().getUri());
        if (document != null) {
            for (TextDocumentContentChangeEvent change : parameters.getContentChanges()) {
                document = document.edited(parameters.getTextDocument().getVersion(), change);
            }
            editor.documents.put(document.uri(), document);
            outdated = true;
        }
    }

    private void close(DidCloseTextDocumentParams parameters) {
        editor.documents.remove(parameters.getTextDocument().getUri());
        outdated = true;
    }

    // The editor's answer to a refresh says nothing.
    @SuppressWarnings("FutureReturnValueIgnored")
    private void reload() {
        if (service.reload()) {
            outdated = true;
            if (refreshesTokens && !editor.documents.isEmpty()) {
                client.refreshSemanticTokens();
            }
        }
    }

    /** Sends the diagnostics of each document that was edited, and all others that have changed. */
    private void settle() {
        reload();
        if (!outdated) {
            return;
        }
        outdated = false;
        Map<String, List<Diagnostic>> current = new LinkedHashMap<>(service.diagnostics());
        editor.documents.keySet().forEach(uri -> current.putIfAbsent(uri, List.of()));
        published.keySet().forEach(uri -> current.putIfAbsent(uri, List.of()));
        current.forEach((uri, diagnostics) -> {
            Document document = editor.documents.get(uri);
            Published now = new Published(document, diagnostics);
            if (!now.equals(published.put(uri, now))) {
                client.publishDiagnostics(
                        new PublishDiagnosticsParams(uri, diagnostics, document == null ? null : document.version()));
            }
            if (document == null && diagnostics.isEmpty()) {
                published.remove(uri);
            }
        });
    }
}
