package dev.ichor.processor.java;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** Finds the files that {@code @Grammar} names, wherever each build tool puts them. */
final class GrammarFiles {
    private final Filer filer;
    private final String packageName;
    private final Optional<Path> sourceFolder;

    GrammarFiles(Filer filer, String packageName, Optional<Path> sourceFolder) {
        this.filer = filer;
        this.packageName = packageName;
        this.sourceFolder = sourceFolder;
    }

    /** Reads a file, or reports at the place why it cannot. */
    Optional<Source> read(String name, Place place, Faults faults) {
        String path = fromRoot(name);
        List<String> notes = new ArrayList<>(List.of("tried:"));
        // The sources come first, as the class output may hold an older copy.
        Optional<byte[]> bytes = besideSource(path, notes)
                .or(() -> at(StandardLocation.SOURCE_PATH, "the source path", path, notes))
                .or(() -> at(StandardLocation.CLASS_OUTPUT, "the class output", path, notes))
                .or(() -> at(StandardLocation.CLASS_PATH, "the class path", path, notes));
        if (bytes.isEmpty()) {
            notes.add("a name starts from the interface's package, or with a leading / from the root of the resources");
            notes.add("Maven: save it as src/main/resources/" + path);
            notes.add("Gradle: save it there too, and set options.sourcepath of compileJava to src/main/resources");
            notes.add(
                    "javac or ecj: save it beside the interface's source, and name the root of the sources in -sourcepath");
            faults.add(new Fault(Code.UNDEFINED_NAME, place, "the grammar file \"" + name + "\" was not found", notes));
            return Optional.empty();
        }
        try {
            return Optional.of(
                    Source.of(name, StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes.get()))));
        } catch (CharacterCodingException e) {
            faults.add(Code.SYNTAX, place, "the grammar file \"" + name + "\" is not UTF-8; save it in that encoding");
            return Optional.empty();
        }
    }

    /** The path from the root of the packages, without the dots that a {@link Filer} refuses. */
    private String fromRoot(String name) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : (name.startsWith("/") ? name : packageName.replace('.', '/') + "/" + name).split("/", -1)) {
            if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                steps.removeLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.addLast(step);
            }
        }
        return String.join("/", steps);
    }

    private Optional<byte[]> besideSource(String path, List<String> tried) {
        if (sourceFolder.isEmpty()) {
            return Optional.empty();
        }
        try {
            // Relative to the package's folder, so that it also works where folders are not named after packages.
            Path file = sourceFolder
                    .get()
                    .resolve(Path.of(packageName.replace('.', '/')).relativize(Path.of(path)))
                    .normalize();
            tried.add("  beside the source: " + file);
            return Optional.of(Files.readAllBytes(file));
        } catch (IOException | IllegalArgumentException notThere) {
            return Optional.empty();
        }
    }

    private Optional<byte[]> at(StandardLocation location, String description, String path, List<String> tried) {
        String shown = path;
        try {
            FileObject file = filer.getResource(location, "", path);
            shown = file.getName();
            try (InputStream in = file.openInputStream()) {
                return Optional.of(in.readAllBytes());
            }
        } catch (IOException | RuntimeException notThere) {
            // Compilers differ in what they throw for a location that is not set or a name that they dislike.
            tried.add("  " + description + ": " + shown);
            return Optional.empty();
        }
    }
}
