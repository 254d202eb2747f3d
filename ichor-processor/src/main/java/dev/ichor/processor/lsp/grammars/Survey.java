package dev.ichor.processor.lsp.grammars;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Looks for the grammar files that may import an open one. */
final class Survey {
    /** A workspace may be a whole home folder. The nearest folders are read first. */
    private static final int MOST_ENTRIES = 20_000;

    /** Builds put copies of the grammars there. */
    private static final Set<String> OUTPUT = Set.of("target", "build", "out", "bin", "node_modules");

    private Survey() {}

    /** The files of the notations that have imports: those directly in some folders, and all below the roots. */
    static Set<Path> importers(Collection<Path> folders, Collection<Path> roots) {
        Set<Path> found = new TreeSet<>();
        folders.forEach(
                folder -> entries(folder).stream().filter(Survey::canImport).forEach(found::add));
        Queue<Path> rest = new ArrayDeque<>(roots);
        for (int seen = 0; !rest.isEmpty() && seen < MOST_ENTRIES; ) {
            for (Path entry : entries(rest.remove())) {
                seen++;
                String name = entry.getFileName().toString();
                if (canImport(entry)) {
                    found.add(entry);
                } else if (!name.startsWith(".")
                        && !OUTPUT.contains(name)
                        && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    rest.add(entry);
                }
            }
        }
        return found;
    }

    private static boolean canImport(Path file) {
        String name = file.getFileName().toString();
        return name.endsWith(".aether") || name.endsWith(".g4");
    }

    private static List<Path> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.limit(MOST_ENTRIES).toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }
}
