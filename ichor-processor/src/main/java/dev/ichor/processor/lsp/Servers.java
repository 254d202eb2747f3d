package dev.ichor.processor.lsp;

import dev.ichor.processor.Pipeline;
import dev.ichor.processor.lsp.grammars.GrammarService;
import dev.ichor.processor.lsp.language.LanguageService;
import dev.ichor.processor.lsp.protocol.Session;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/** The way into this package. Each method serves one editor until it leaves, and returns the exit status. */
public final class Servers {
    private Servers() {}

    public static int forLanguage(
            Path grammar, Pipeline.Options options, ClassLoader loader, InputStream in, OutputStream out) {
        return Session.run(in, out, editor -> new LanguageService(editor, grammar, options, loader));
    }

    public static int forGrammars(Pipeline.Options options, ClassLoader loader, InputStream in, OutputStream out) {
        return Session.run(in, out, editor -> new GrammarService(editor, options, loader));
    }
}
