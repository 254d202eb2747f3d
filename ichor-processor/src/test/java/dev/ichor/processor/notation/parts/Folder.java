package dev.ichor.processor.notation.parts;

import static java.util.stream.Collectors.joining;

import dev.ichor.processor.Interpreter;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.notation.files.DiskFiles;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Grammar files on the disk. The one that is loaded is {@code main.aether}. */
record Folder(Path path) {
    Folder save(String name, String text) throws IOException {
        Files.createDirectories(path.resolve(name).getParent());
        Files.writeString(path.resolve(name), text);
        return this;
    }

    Parser load(String main) throws IOException {
        return Interpreter.load(source(main));
    }

    String parse(String main, String input) throws IOException {
        return Outcomes.of(load(main), input);
    }

    /** All errors and warnings, with paths from this folder. */
    String faults(String main) throws IOException {
        Faults faults = new Faults();
        DiskFiles files = new DiskFiles(getClass().getClassLoader());
        var unused = Pipeline.load(List.of(source(main)), Pipeline.Options.NONE, files, faults);
        return faults.list().stream()
                .map(FaultRenderer::render)
                .collect(joining("\n"))
                .replace(path + "/", "");
    }

    Source source(String main) throws IOException {
        save("main.aether", main);
        return Source.read(path.resolve("main.aether"));
    }
}
