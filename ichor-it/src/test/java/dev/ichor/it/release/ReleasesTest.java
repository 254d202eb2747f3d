package dev.ichor.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.runtime.spi.AbstractParser;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each release keeps the programs in a jar, compiled, with the parsers that it generated. {@code -Dichor.refresh=true}
 * writes the jar of this version, and leaves the others alone.
 */
@Tag("slow")
class ReleasesTest {
    private static final Path RELEASES = Path.of("src/test/releases");

    @Test
    void thisRuntimeRunsWhatEveryReleaseGenerated(@TempDir Path compiled) throws Exception {
        Path current = RELEASES.resolve(AbstractParser.VERSION + ".jar");
        if (Boolean.getBoolean("ichor.refresh")) {
            keep(compiled, current);
        }
        assertThat(current)
                .as("this version's parsers; docs/build.md says how to write them")
                .exists();
        for (Path jar : Programs.files(RELEASES, ".jar")) {
            try (FileSystem contents = FileSystems.newFileSystem(jar)) {
                List<String> names = Programs.namesIn(contents.getPath("/"));
                assertThat(names).contains("engines");
                for (String name : names) {
                    assertThat(Programs.run(jar, name).success())
                            .as("%s of %s", name, jar)
                            .isEqualTo(Files.readString(contents.getPath(name, "expected.txt")));
                }
            }
        }
    }

    private static void keep(Path compiled, Path jar) throws IOException {
        Programs.compile(Programs.files(Programs.FOLDER, ".java"), compiled);
        Files.createDirectories(RELEASES);
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            add(compiled, ".class", out);
            add(Programs.FOLDER, "expected.txt", out);
        }
    }

    private static void add(Path root, String suffix, JarOutputStream out) throws IOException {
        for (Path file : Programs.files(root, suffix)) {
            JarEntry entry = new JarEntry(root.relativize(file).toString().replace('\\', '/'));
            entry.setTime(0);
            out.putNextEntry(entry);
            Files.copy(file, out);
        }
    }
}
