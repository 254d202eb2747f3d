package dev.ichor.processor.lsp.grammars;

import dev.ichor.processor.lsp.protocol.Document;
import dev.ichor.processor.notation.syntax.Mark;
import dev.ichor.processor.notation.syntax.MarkedText;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;

/** One version of a grammar file. It is equal only to itself. */
final class GrammarFile {
    final Document document;
    final MarkedText text;
    final List<Mark> imports;

    /** There is none for a file in a jar, or for a document that was never saved. */
    final Optional<Path> path;

    GrammarFile(Document document, Optional<Path> path, MarkedText text) {
        this.document = document;
        this.path = path;
        this.text = text;
        imports = text.marks().stream()
                .filter(mark -> mark.sort() == Mark.Sort.FILE)
                .toList();
    }

    boolean isInJar() {
        return document.uri().startsWith("jar:");
    }

    String name() {
        String whole = path.map(file -> file.getFileName().toString()).orElse(document.uri());
        return whole.substring(whole.lastIndexOf('/') + 1);
    }

    Range range(Mark mark) {
        return document.range(mark.start(), mark.end());
    }

    Location location(Mark mark) {
        return new Location(document.uri(), range(mark));
    }
}
