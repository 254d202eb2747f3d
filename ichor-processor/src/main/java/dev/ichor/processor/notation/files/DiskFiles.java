package dev.ichor.processor.notation.files;

import dev.ichor.runtime.Source;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Finds grammar files on the disk, and resources through a class loader. One serves one loading of a grammar. */
public final class DiskFiles implements GrammarFiles {
    private final ClassLoader loader;
    private final Function<Path, Optional<String>> unsaved;
    private final Map<Source, Path> paths = new HashMap<>();
    private final Map<Path, Source> byRealPath = new HashMap<>();
    private final Set<Source> resources = new HashSet<>();

    public DiskFiles(ClassLoader loader) {
        this(loader, path -> Optional.empty());
    }

    /** @param unsaved gives the text that an editor holds for an absolute, normal path, which counts over the disk's. It is asked for each file that is looked for */
    public DiskFiles(ClassLoader loader, Function<Path, Optional<String>> unsaved) {
        this.loader = loader;
        this.unsaved = unsaved;
    }

    /** Says which file a text is. Only then are files found beside it. */
    public DiskFiles with(Source source, Path path) {
        paths.put(source, path.toAbsolutePath().normalize());
        byRealPath.put(real(path), source);
        return this;
    }

    /** The file that a text was read from; nothing for a resource in a jar. */
    public Optional<Path> pathOf(Source source) {
        return Optional.ofNullable(paths.get(source));
    }

    @Override
    public Lookup find(Source from, String path) {
        try {
            return path.startsWith("/") || resources.contains(from)
                    ? resource(GrammarFiles.beside(from.name(), path))
                    : file(from, path);
        } catch (IOException e) {
            return Lookup.failed(e);
        } catch (InvalidPathException e) {
            return new Lookup.Missing(List.of("Java cannot spell this path: " + e.getReason()));
        }
    }

    private Lookup resource(String name) throws IOException {
        URL url = loader.getResource(name.substring(1));
        Optional<Path> file = Optional.ofNullable(url).flatMap(DiskFiles::onDisk);
        InputStream stream = file.isPresent() ? null : loader.getResourceAsStream(name.substring(1));
        if (stream == null && file.isEmpty()) {
            return new Lookup.Missing(List.of(
                    "tried:",
                    "  the class path: " + name.substring(1),
                    "a name with a leading / is a resource; without it, the file lies beside the one that names it"));
        }
        boolean isKnown = file.map(path -> byRealPath.containsKey(real(path))).orElse(false);
        Lookup lookup = stream == null ? read(file.orElseThrow(), name) : Lookup.read(name, stream);
        if (lookup instanceof Lookup.Found found && !isKnown) {
            resources.add(found.source());
        }
        return lookup;
    }

    private static Optional<Path> onDisk(URL url) {
        try {
            return url.getProtocol().equals("file") ? Optional.of(Path.of(url.toURI())) : Optional.empty();
        } catch (URISyntaxException | IllegalArgumentException noPath) {
            return Optional.empty();
        }
    }

    private Lookup file(Source from, String path) throws IOException {
        Path origin = paths.containsKey(from) ? paths.get(from) : savedAt(from).orElse(null);
        if (origin == null) {
            return new Lookup.Missing(List.of(from.name()
                    + " is no file, so nothing lies beside it; use Source.read, or name a resource with a leading /"));
        }
        Path file = origin.resolveSibling(path).normalize();
        return read(
                file,
                GrammarFiles.beside(from.name().replace(file.getFileSystem().getSeparator(), "/"), path));
    }

    private Lookup read(Path file, String name) throws IOException {
        Source known = byRealPath.get(real(file));
        if (known != null) {
            return new Lookup.Found(known);
        }
        Optional<String> text = unsaved.apply(file);
        if (text.isEmpty() && !Files.isRegularFile(file)) {
            return new Lookup.Missing(
                    List.of("tried:", "  " + file + (Files.isDirectory(file) ? ", which is a folder" : "")));
        }
        Lookup lookup = text.isPresent()
                ? new Lookup.Found(Source.of(name, text.get()))
                : Lookup.read(name, Files.newInputStream(file));
        if (lookup instanceof Lookup.Found found) {
            with(found.source(), file);
        }
        return lookup;
    }

    /**
     * The file of a source that {@link Source#read} made, which named it after its path. The texts are compared so that
     * a grammar from elsewhere, whatever its name, cannot read the disk.
     */
    private Optional<Path> savedAt(Source source) throws IOException {
        Path path = Path.of(source.name());
        if (Files.isRegularFile(path)
                && Lookup.read(source.name(), Files.newInputStream(path)).equals(new Lookup.Found(source))) {
            with(source, path);
        }
        return pathOf(source);
    }

    /** What all paths of one file have in common. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notSaved) {
            return path.toAbsolutePath().normalize();
        }
    }
}
