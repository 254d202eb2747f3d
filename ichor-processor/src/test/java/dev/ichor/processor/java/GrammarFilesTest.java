package dev.ichor.processor.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.IchorProcessor;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GrammarFilesTest {
    @TempDir
    Path folder;

    private Path save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    /** Compiles an interface {@code p.q.A} with this annotation, and returns what javac prints. */
    private String compile(String annotation) throws IOException {
        Path source = save(
                "java/p/q/A.java", "package p.q; @dev.ichor.annotations.Grammar(" + annotation + ") interface A {}");
        List<String> options = List.of(
                "-d", Files.createDirectories(folder.resolve("out")).toString(),
                "-sourcepath", folder.resolve("resources").toString(),
                "-cp", folder.resolve("library") + java.io.File.pathSeparator + System.getProperty("java.class.path"));
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter printed = new StringWriter();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            JavaCompiler.CompilationTask task =
                    javac.getTask(printed, files, null, options, null, files.getJavaFileObjects(source));
            task.setProcessors(List.of(new IchorProcessor()));
            assertThat(task.call()).isEqualTo(printed.toString().isEmpty());
        }
        return printed.toString();
    }

    @Test
    void readsOneGrammarFromEveryPlace() throws IOException {
        save("java/p/q/beside.aether", "\uFEFFs := a b c d\r\n; no last line end");
        save("out/p/q/beside.aether", "an older copy");
        save("resources/p/up.aether", "a := 'é'");
        save("out/p/q/copied.aether", "b := 'b'");
        save("library/shared/root.aether", "c := 'c'");

        assertThat(compile("""
            file = {"beside.aether", "../up.aether", "./copied.aether", "/shared/root.aether"}, value = "d := 'd'"
            """)).isEmpty();
        assertThat(folder.resolve("out/p/q/AAst$S.class")).exists();
    }

    @Test
    void placesAFaultInItsFile() throws IOException {
        save("java/p/q/a.aether", "s := t\nt := u v");

        assertThat(compile("file = \"a.aether\""))
                .contains("a.aether:2:6: error: [undefined-name]", "a.aether:2:8: error", "2 | t := u v", "2 errors");
    }

    @Test
    void listsThePlacesTriedAndTheFixForEachTool() throws IOException {
        assertThat(compile("file = {\"lost.aether\", \"../../../far.aether\", \"\"}"))
                .contains(
                        "the grammar file \"lost.aether\" was not found",
                        "beside the source: " + folder.resolve("java/p/q/lost.aether"),
                        "the source path: p/q/lost.aether",
                        "the class output: " + folder.resolve("out/p/q/lost.aether"),
                        "the class path: p/q/lost.aether",
                        "Maven: save it as src/main/resources/p/q/lost.aether",
                        "Gradle: ",
                        "javac or ecj: ",
                        "3 errors");
    }

    @Test
    void tellsHowToNameAFile() throws IOException {
        assertThat(compile("\"a.aether\"")).contains("write @Grammar(file = \"a.aether\")", "1 error");
        assertThat(compile("file = \"src/main/resources/a.aether\"")).contains("starts from the interface's package");
    }

    @Test
    void refusesAnotherEncoding() throws IOException {
        Files.writeString(save("java/p/q/a.aether", ""), "s := 'é'", StandardCharsets.ISO_8859_1);

        assertThat(compile("file = \"a.aether\"")).contains("\"a.aether\" is not UTF-8", "1 error");
    }
}
