package dev.ichor.processor.lsp.protocol;

import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.ServerCapabilities;

/** What a server knows of its kind of file. {@link Session} does the rest. */
public interface Service {
    /** Registers its requests, and names them among the capabilities. */
    void offer(Connection connection, ServerCapabilities capabilities);

    /** Looks at the disk, and returns whether something there may have changed its answers. It is called often. */
    boolean reload();

    /** All that are current, by URI. */
    Map<String, List<Diagnostic>> diagnostics();
}
