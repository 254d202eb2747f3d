package dev.ichor.processor.lsp.grammars;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.lsp.protocol.Document;
import dev.ichor.processor.lsp.protocol.Editor;
import dev.ichor.processor.lsp.protocol.Stamp;
import dev.ichor.processor.notation.Notations;
import dev.ichor.processor.notation.files.DiskFiles;
import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.processor.notation.files.Lookup;
import dev.ichor.processor.notation.syntax.Mark;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The grammar files in reach. What the editor holds counts over the disk, and a file is read again only if it has changed. */
final class Shelf {
    private record Saved(Stamp stamp, Optional<GrammarFile> file) {}

    private final Editor editor;
    private final Notation notation;
    private final ClassLoader classPath;
    private final Map<String, GrammarFile> open = new HashMap<>();
    private final Map<Path, Saved> saved = new HashMap<>();
    private final Map<String, Optional<GrammarFile>> inJars = new HashMap<>();
    private final Map<Path, GrammarFile> openByPath = new HashMap<>();
    private Set<Path> importers = Set.of();
    private ClassLoader resources;

    Shelf(Editor editor, Notation notation, ClassLoader classPath) {
        this.editor = editor;
        this.notation = notation;
        this.classPath = classPath;
        this.resources = classPath;
    }

    /** Catches up with the editor, and returns its files. */
    List<GrammarFile> openFiles() {
        List<GrammarFile> files = editor.documents().stream().map(this::opened).toList();
        Set<String> before = Set.copyOf(open.keySet());
        open.clear();
        openByPath.clear();
        for (GrammarFile file : files) {
            open.put(file.document.uri(), file);
            file.path.ifPresent(path -> openByPath.put(DiskFiles.real(path), file));
        }
        if (!before.equals(open.keySet())) {
            survey();
        }
        return files;
    }

    private GrammarFile opened(Document document) {
        GrammarFile known = open.get(document.uri());
        return known != null && known.document.equals(document)
                ? known
                : marked(document, Document.pathOf(document.uri()));
    }

    /** Looks for new files. A folder called {@code resources} around one is taken to be on the class path. */
    void survey() {
        importers = Survey.importers(
                openByPath.keySet().stream()
                        .flatMap(path -> Stream.ofNullable(path.getParent()))
                        .distinct()
                        .toList(),
                editor.folders());
        Set<Path> roots = new LinkedHashSet<>();
        Stream.concat(openByPath.keySet().stream(), importers.stream())
                .flatMap(file -> Stream.iterate(file, Objects::nonNull, Path::getParent))
                .filter(folder -> folder.endsWith("resources"))
                .forEach(roots::add);
        resources = new URLClassLoader(roots.stream().map(Shelf::url).toArray(URL[]::new), classPath);
    }

    private static URL url(Path folder) {
        try {
            return folder.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The open files, and all others that may import something. */
    Set<GrammarFile> all() {
        Set<GrammarFile> files = new LinkedHashSet<>(openFiles());
        importers.forEach(path -> at(path).ifPresent(files::add));
        return files;
    }

    /** Forgets the files that have changed on the disk, and returns whether there were any. */
    boolean dropOutdated() {
        return saved.values().removeIf(each -> each.stamp().isOutdated());
    }

    Optional<GrammarFile> at(Path path) {
        Path real = DiskFiles.real(path);
        return Optional.ofNullable(openByPath.get(real))
                .or(() -> saved.computeIfAbsent(real, unused -> new Saved(Stamp.of(real), read(path)))
                        .file());
    }

    /** The file that an import names. */
    Optional<GrammarFile> imported(GrammarFile from, Mark mark) {
        String name = mark.name();
        if (from.isInJar()) {
            String uri = from.document.uri();
            name = GrammarFiles.beside(uri.substring(uri.lastIndexOf("!/") + 1), name);
        }
        try {
            return name.startsWith("/")
                    ? resource(GrammarFiles.normal(name).substring(1))
                    : from.path.flatMap(
                            path -> at(path.resolveSibling(mark.name()).normalize()));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private Optional<GrammarFile> resource(String name) {
        URL url = resources.getResource(name);
        if (url == null) {
            return Optional.empty();
        }
        Optional<Path> path = Document.pathOf(url.toString());
        return path.isPresent() ? at(path.get()) : inJars.computeIfAbsent(url.toString(), uri -> read(url));
    }

    /** The same files, for the passes. */
    DiskFiles forLoading() {
        return new DiskFiles(
                resources,
                path -> Optional.ofNullable(openByPath.get(DiskFiles.real(path)))
                        .map(file -> file.document.text()));
    }

    private Optional<GrammarFile> read(Path path) {
        try {
            return Files.isRegularFile(path)
                    ? found(
                            Lookup.read("", Files.newInputStream(path)),
                            path.toUri().toString(),
                            Optional.of(path))
                    : Optional.empty();
        } catch (IOException reportedAtTheImport) {
            return Optional.empty();
        }
    }

    private Optional<GrammarFile> read(URL url) {
        try {
            return found(Lookup.read("", url.openStream()), url.toString(), Optional.empty());
        } catch (IOException reportedAtTheImport) {
            return Optional.empty();
        }
    }

    private Optional<GrammarFile> found(Lookup lookup, String uri, Optional<Path> path) {
        return lookup instanceof Lookup.Found found
                ? Optional.of(marked(new Document(uri, null, found.source().text()), path))
                : Optional.empty();
    }

    private GrammarFile marked(Document document, Optional<Path> path) {
        Source source = Source.of(path.map(Path::toString).orElse(document.uri()), document.text());
        return new GrammarFile(document, path, Notations.mark(source, notation));
    }
}
