package dev.ichor.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A user's project outside this build: the sources in {@code src/test/projects}, with the files of one tool. */
record Project(Path folder, Path jdk) {
    static final String GRAMMAR_FILE = "src/main/resources/demo/sum.aether";

    static Project create(Path folder, Path jdk, String tool) throws IOException {
        Project project = new Project(folder, jdk);
        project.add("sources");
        project.add(tool);
        return project;
    }

    /** Copies in another of the folders there. */
    void add(String part) throws IOException {
        Path from = Path.of("src/test/projects", part);
        for (Path file : Programs.files(from, "")) {
            save(from.relativize(file).toString(), Files.readString(file));
        }
    }

    Command run(Object... words) throws IOException, InterruptedException {
        return Command.run(jdk, folder, List.of(words));
    }

    /** What a class prints, with nothing but the runtime beside it. */
    String prints(String classes, String main) throws IOException, InterruptedException {
        return Command.java(jdk, folder, "-cp", Command.searchPath(classes, Jars.RUNTIME), main)
                .success();
    }

    void save(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    void edit(String file, String old, String replacement) throws IOException {
        String text = Files.readString(folder.resolve(file));
        assertThat(text).contains(old);
        save(file, text.replace(old, replacement));
    }

    void delete(String file) throws IOException {
        Files.delete(folder.resolve(file));
    }
}
