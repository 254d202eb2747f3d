package dev.ichor.it.recovery;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ichor.it.python.PythonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Seeded samples of real text. The system property {@code ichor.samples} sets their size, {@code ichor.seed} another
 * seed, and {@code ichor.json} a folder of other JSON files.
 */
final class Corpus {
    static final int SEED = Integer.getInteger("ichor.seed", 1);
    static final int SAMPLES = Integer.getInteger("ichor.samples", 300);
    static final Path RESOURCES = Path.of("src/test/resources");

    private Corpus() {}

    static List<String> programs() throws IOException {
        return read(RESOURCES.resolve("programs"), ".java");
    }

    static List<String> sql() throws IOException {
        return read(RESOURCES, "library.sql");
    }

    static List<String> json() throws IOException {
        return read(Path.of(System.getProperty("ichor.json", RESOURCES + "/dev/ichor/it/recovery")), ".json");
    }

    static List<String> jdk() throws IOException {
        Path sources = Path.of(System.getProperty("ichor.jdk25", "none"), "lib/src.zip");
        assumeTrue(Files.exists(sources), "needs JDK 25 with its sources");
        try (FileSystem zip = FileSystems.newFileSystem(sources)) {
            return read(zip.getPath("/"), ".java");
        }
    }

    /** CPython's library also has files that are invalid on purpose. */
    static List<String> python() throws IOException {
        Path library = Path.of(System.getProperty("ichor.python", "none")).resolveSibling("../lib/python3.13");
        assumeTrue(Files.exists(library), "needs CPython 3.13");
        return read(library, ".py").stream().filter(new PythonParser()::matches).toList();
    }

    private static List<String> read(Path folder, String ending) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = new ArrayList<>(all.filter(file -> file.toString().endsWith(ending) && Files.isRegularFile(file))
                    .sorted()
                    .toList());
        }
        Collections.shuffle(files, new Random(SEED));
        return files.stream()
                .map(Corpus::textOf)
                .filter(text -> !text.isBlank())
                .limit(SAMPLES)
                .toList();
    }

    private static String textOf(Path file) {
        try {
            return Files.readString(file);
        } catch (CharacterCodingException otherEncoding) {
            return "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
