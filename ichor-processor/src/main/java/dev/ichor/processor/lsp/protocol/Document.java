package dev.ichor.processor.lsp.protocol;

import dev.ichor.runtime.Span;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.jspecify.annotations.Nullable;

/** One version of a text. It turns offsets into the protocol's positions, whose columns count UTF-16 units, and back. */
public final class Document {
    private final String uri;
    private final @Nullable Integer version;
    private final String text;
    private final int[] lineStarts;

    public Document(String uri, @Nullable Integer version, String text) {
        this.uri = Objects.requireNonNull(uri, "uri");
        this.version = version;
        this.text = text;
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                starts.add(i + 1);
            }
        }
        lineStarts = starts.build().toArray();
    }

    /** The file that a URI names, if it names one. */
    public static Optional<Path> pathOf(String uri) {
        try {
            // Some editors leave spaces and brackets as they are.
            URI parsed = URI.create(uri.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D"));
            return "file".equals(parsed.getScheme())
                    ? Optional.of(Path.of(URI.create(parsed.toASCIIString())).normalize())
                    : Optional.empty();
        } catch (IllegalArgumentException | FileSystemNotFoundException noFile) {
            return Optional.empty();
        }
    }

    public String uri() {
        return uri;
    }

    @Nullable
    Integer version() {
        return version;
    }

    public String text() {
        return text;
    }

    Document edited(@Nullable Integer newVersion, TextDocumentContentChangeEvent change) {
        String inserted = Objects.requireNonNull(change.getText(), "text");
        if (change.getRange() == null) {
            return new Document(uri, newVersion, inserted);
        }
        int start = offset(change.getRange().getStart());
        int end = Math.max(start, offset(change.getRange().getEnd()));
        return new Document(uri, newVersion, text.substring(0, start) + inserted + text.substring(end));
    }

    /** A position past the end of its line, or of the text, means that end. */
    public int offset(Position position) {
        int line = Math.max(0, position.getLine());
        if (line >= lineStarts.length) {
            return text.length();
        }
        return lineStarts[line] + Math.min(Math.max(0, position.getCharacter()), lineEnd(line) - lineStarts[line]);
    }

    /** The line that holds an offset, counted from 0. */
    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found : -found - 2;
    }

    int lineStart(int line) {
        return lineStarts[line];
    }

    /** The offset of the line end, or of the end of the text. */
    int lineEnd(int line) {
        if (line + 1 == lineStarts.length) {
            return text.length();
        }
        int next = lineStarts[line + 1];
        return text.startsWith("\r\n", next - 2) ? next - 2 : next - 1;
    }

    public Position position(int offset) {
        int line = line(offset);
        return new Position(line, Math.min(offset, lineEnd(line)) - lineStarts[line]);
    }

    public Range range(int start, int end) {
        return new Range(position(start), position(end));
    }

    public Range range(Span span) {
        return range(span.start(), span.end());
    }
}
