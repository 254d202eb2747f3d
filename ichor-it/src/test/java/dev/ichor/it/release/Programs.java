package dev.ichor.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Grammar;
import dev.ichor.processor.IchorProcessor;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Complete programs against the API: each is a package with a {@code Main} and the text that it must print. */
final class Programs {
    static final Path FOLDER = Path.of("src/test/resources/programs");
    static final Path RUNTIME = Command.homeOf(Parser.class);

    private Programs() {}

    static List<Path> files(Path folder, String suffix) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    /** Compiles as a strict user would, with nothing but the annotations and the runtime on the class path. */
    static void compile(List<Path> sources, Path out) throws IOException {
        String classPath = Command.searchPath(Command.homeOf(Grammar.class), RUNTIME);
        List<String> options =
                List.of("--release", "17", "-Xlint:all", "-Werror", "-cp", classPath, "-d", out.toString());
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter printed = new StringWriter();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavaCompiler.CompilationTask task =
                    javac.getTask(printed, files, null, options, null, files.getJavaFileObjectsFromPaths(sources));
            task.setProcessors(List.of(new IchorProcessor()));
            // A warning fails it. What Ichor has learned to warn of since a program was written is only a note.
            assertThat(task.call()).as("%s", printed).isTrue();
        }
    }

    /** Runs a program in a JVM that has only its classes, the runtime and a small heap. */
    static Command run(Path classes, String name) throws IOException, InterruptedException {
        return Command.java(
                Command.THIS_JDK, Path.of("."), "-Xmx32m", "-cp", Command.searchPath(classes, RUNTIME), name + ".Main");
    }
}
