package dev.ichor.processor.lsp.protocol;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.services.LanguageClient;

/** The editor as a service sees it. */
public final class Editor {
    final Map<String, Document> documents = new LinkedHashMap<>();
    final List<Path> folders = new ArrayList<>();
    private final LanguageClient client;

    Editor(LanguageClient client) {
        this.client = client;
    }

    public Collection<Document> documents() {
        return Collections.unmodifiableCollection(documents.values());
    }

    public Optional<Document> document(TextDocumentIdentifier id) {
        return Optional.ofNullable(documents.get(id.getUri()));
    }

    /** The folders of the workspace. */
    public List<Path> folders() {
        return Collections.unmodifiableList(folders);
    }

    public void show(MessageType type, String message) {
        client.showMessage(new MessageParams(type, message));
    }
}
