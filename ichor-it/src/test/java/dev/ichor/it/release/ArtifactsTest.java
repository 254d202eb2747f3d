package dev.ichor.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Looks into the jars that the build has packaged. */
@Tag("slow")
class ArtifactsTest {
    private static List<String> entries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    @ParameterizedTest
    @CsvSource({"annotations, Grammar", "runtime, Parser", "processor, Interpreter"})
    void eachModuleHasItsOwnClassesWithSourcesAndJavadoc(String module, String type) throws IOException {
        String folder = "dev/ichor/" + module + "/";

        assertThat(entries(Jars.of(module, "")))
                .filteredOn(name -> name.endsWith(".class") && !name.equals("module-info.class"))
                .contains(folder + type + ".class")
                .allMatch(name -> name.startsWith(folder));
        assertThat(entries(Jars.of(module, "-sources"))).contains(folder + type + ".java");
        assertThat(entries(Jars.of(module, "-javadoc"))).anyMatch(name -> name.endsWith(folder + type + ".html"));
    }

    @Test
    void onlyTheAllInOneJarHasLsp4j() throws IOException {
        assertThat(entries(Jars.of("processor", "")))
                .noneMatch(name -> name.contains("lsp4j") || name.contains("gson"));
        assertThat(entries(Jars.ALL_IN_ONE))
                .contains("dev/ichor/processor/shaded/lsp4j/Range.class")
                .noneMatch(name -> name.startsWith("org/") || name.startsWith("com/"));
    }

    @Test
    void theRuntimeDoesNotGrowUnseen() throws IOException {
        assertThat(Files.size(Jars.RUNTIME)).isLessThan(335_000);
    }
}
