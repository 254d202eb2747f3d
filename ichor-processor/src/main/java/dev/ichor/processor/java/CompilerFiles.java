package dev.ichor.processor.java;

import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.processor.notation.files.Lookup;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** Finds the files that {@code @Grammar} and its grammar name, wherever each build tool puts them. */
final class CompilerFiles implements GrammarFiles {
    private final Filer filer;
    private final Elements elements;
    private final String packageFolder;
    private final Optional<Path> sourceFolder;
    private final Map<String, Lookup> byPath = new HashMap<>();

    CompilerFiles(Filer filer, Elements elements, String packageName, Optional<Path> sourceFolder) {
        this.filer = filer;
        this.elements = elements;
        this.packageFolder = packageName.replace('.', '/');
        this.sourceFolder = sourceFolder;
    }

    /** The name of the inline grammar has no slash, so what lies beside it is in the interface's package. */
    @Override
    public Lookup find(Source from, String path) {
        return find(GrammarFiles.beside(from.name(), path));
    }

    /** Looks for a name that starts from the interface's package, or with a leading slash from the root. */
    Lookup find(String name) {
        // A Filer refuses dots and a leading slash.
        String path = GrammarFiles.normal(name.startsWith("/") ? name : "/" + packageFolder + "/" + name)
                .substring(1);
        return byPath.computeIfAbsent(path, unused -> search(name, path));
    }

    private Lookup search(String name, String path) {
        List<String> notes = new ArrayList<>(List.of("tried:"));
        // The sources come first, as the class output may hold an older copy.
        Optional<Lookup> found = besideSource(name, path, notes)
                .or(() -> at(StandardLocation.SOURCE_PATH, "the source path", name, path, notes))
                .or(() -> at(StandardLocation.CLASS_OUTPUT, "the class output", name, path, notes))
                .or(() -> at(StandardLocation.CLASS_PATH, "the class path", name, path, notes))
                .or(() -> inModules(name, path))
                .or(() -> at(StandardLocation.ANNOTATION_PROCESSOR_PATH, "the processor path", name, path, notes));
        notes.add("a name starts from the interface's package, or with a leading / from the root of the resources");
        notes.add("Maven: save it as src/main/resources/" + path);
        notes.add("Gradle: save it there too, and set options.sourcepath of compileJava to src/main/resources");
        notes.add(
                "javac or ecj: save it beside the interface's source, and name the root of the sources in -sourcepath");
        notes.add("from another module: depend on it, and under Gradle as an annotationProcessor");
        return found.orElse(new Lookup.Missing(notes));
    }

    private Optional<Lookup> besideSource(String name, String path, List<String> tried) {
        if (sourceFolder.isEmpty()) {
            return Optional.empty();
        }
        try {
            // Relative to the package's folder, so that it also works where folders are not named after packages.
            Path file = sourceFolder
                    .get()
                    .resolve(Path.of(packageFolder).relativize(Path.of(path)))
                    .normalize();
            tried.add("  beside the source: " + file);
            return Files.isRegularFile(file)
                    ? Optional.of(Lookup.read(name, Files.newInputStream(file)))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.of(Lookup.failed(e));
        } catch (IllegalArgumentException noPath) {
            return Optional.empty();
        }
    }

    /** A named module's dependencies are not on the class path. */
    private Optional<Lookup> inModules(String name, String path) {
        for (ModuleElement module : elements.getAllModuleElements()) {
            try {
                FileObject file =
                        filer.getResource(StandardLocation.MODULE_PATH, module.getQualifiedName() + "/", path);
                return Optional.of(Lookup.read(name, file.openInputStream()));
            } catch (IOException | RuntimeException notThere) {
                // Most of these modules are the JDK's.
            }
        }
        return Optional.empty();
    }

    private Optional<Lookup> at(
            StandardLocation location, String description, String name, String path, List<String> tried) {
        String shown = path;
        try {
            FileObject file = filer.getResource(location, "", path);
            shown = file.getName();
            return Optional.of(Lookup.read(name, file.openInputStream()));
        } catch (IOException | RuntimeException notThere) {
            // Compilers differ in what they throw for a location that is not set or a name that they dislike.
            tried.add("  " + description + ": " + shown);
            return Optional.empty();
        }
    }
}
