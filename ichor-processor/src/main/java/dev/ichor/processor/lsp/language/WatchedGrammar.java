package dev.ichor.processor.lsp.language;

import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.lsp.protocol.Stamp;
import dev.ichor.processor.notation.files.DiskFiles;
import dev.ichor.processor.notation.files.Lookup;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A grammar on the disk, with the files that it imports. While it has errors, its last good version stays in use. */
final class WatchedGrammar {
    private final Path path;
    private final Pipeline.Options options;
    private final ClassLoader loader;
    private final List<Stamp> stamps = new ArrayList<>();
    private Optional<Language> language = Optional.empty();
    private Optional<String> problem = Optional.empty();

    WatchedGrammar(Path path, Pipeline.Options options, ClassLoader loader) {
        this.path = path;
        this.options = options;
        this.loader = loader;
    }

    Optional<Language> language() {
        return language;
    }

    /** Why the files, as they are now, do not load. */
    Optional<String> problem() {
        return problem;
    }

    /** Loads it if it is new or has changed, and returns whether that was so. */
    boolean reload() {
        if (!stamps.isEmpty() && stamps.stream().noneMatch(Stamp::isOutdated)) {
            return false;
        }
        stamps.clear();
        stamps.add(Stamp.of(path));
        try {
            Lookup lookup = Lookup.read(path.toString(), Files.newInputStream(path));
            if (lookup instanceof Lookup.Found found) {
                load(found.source());
            } else if (lookup instanceof Lookup.Failed failed) {
                problem = Optional.of(path + " " + failed.cause());
            }
        } catch (IOException e) {
            problem = Optional.of(path + (Files.exists(path) ? " cannot be read" : " is missing"));
        } catch (RuntimeException | LinkageError | VirtualMachineError e) {
            problem = Optional.of(path + ": " + e);
        }
        return true;
    }

    private void load(Source source) {
        Faults faults = new Faults(/* keepsWarnings= */ false);
        // Each file is asked for just before it is read, which is when to stamp it.
        DiskFiles files = new DiskFiles(loader, file -> {
                    stamps.add(Stamp.of(file));
                    return Optional.empty();
                })
                .with(source, path);
        Optional<Language> loaded = Pipeline.load(List.of(source), options, files, faults)
                .flatMap(grammar -> Pipeline.interpret(grammar, Optional.empty(), loader, faults)
                        .map(parser -> new Language(grammar.grammar(), parser)));
        language = loaded.or(() -> language);
        problem = faults.list().stream()
                .filter(fault -> fault.code().isError())
                .findFirst()
                .flatMap(fault -> FaultRenderer.render(fault).lines().findFirst());
    }
}
