package dev.ichor.processor.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ichor.annotations.Grammar;
import dev.ichor.processor.IchorProcessor;
import dev.ichor.runtime.Parser;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * The outcome of one run of javac with the real processor. It is held in memory, so there is nothing to clean up.
 *
 * @param generated the sources that the processor wrote, by path
 * @param classes the class files, by binary name
 */
public record Javac(
        boolean succeeded, List<Message> messages, SortedMap<String, String> generated, Map<String, byte[]> classes) {

    /**
     * An error or a warning.
     *
     * @param path its file, from the root of the sources; empty if it has none
     */
    public record Message(boolean isError, String path, long line, String text) {
        @Override
        public String toString() {
            return path + ":" + line + ": " + text;
        }
    }

    /** Compiles under {@code -Xlint:all -Werror}. */
    public static Javac strictly(Map<String, String> files) {
        return compile(files, "-Xlint:all", "-Werror");
    }

    /** Compiles the Java files among these, in the map's order. The others lie beside them. Each key is a path. */
    public static Javac compile(Map<String, String> files, String... options) {
        try {
            Path folder = Files.createTempDirectory("ichor").toRealPath();
            try {
                return compileIn(folder, files, options);
            } finally {
                delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a new loader for the classes, below that of the tests. */
    public ClassLoader loader() {
        if (!succeeded) {
            throw new AssertionError(report());
        }
        return new ClassLoader(Javac.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
            }
        };
    }

    public String report() {
        return messages.stream().map(Message::toString).collect(joining("\n"));
    }

    private static Javac compileIn(Path folder, Map<String, String> files, String... options) throws IOException {
        Path sources = Files.createDirectory(folder.resolve("sources"));
        Path generated = Files.createDirectory(folder.resolve("generated"));
        Path classes = Files.createDirectory(folder.resolve("classes"));
        List<Path> units = new ArrayList<>();
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = sources.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
            if (file.getKey().endsWith(".java")) {
                units.add(path);
            }
        }
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of("-sourcepath", sources.toString(), "-classpath", classPath()));
        arguments.addAll(List.of("-s", generated.toString(), "-d", classes.toString(), "-encoding", "UTF-8"));
        arguments.addAll(List.of("-Xmaxerrs", "100000", "-Xmaxwarns", "100000"));

        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        boolean succeeded;
        try (StandardJavaFileManager manager = javac.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
            JavaCompiler.CompilationTask task = javac.getTask(
                    null, manager, diagnostics, arguments, null, manager.getJavaFileObjectsFromPaths(units));
            task.setProcessors(List.of(new IchorProcessor()));
            succeeded = task.call();
        }
        // A grammar's quiet warnings come as notes, which are no concern of a strict build.
        boolean strict = arguments.contains("-Werror");
        List<Message> messages = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE
                        || (!strict && diagnostic.getMessage(Locale.ROOT).contains(": warning: [")))
                .map(diagnostic -> message(folder, diagnostic))
                .toList();
        SortedMap<String, String> texts = new TreeMap<>();
        read(generated).forEach((path, bytes) -> texts.put(path, new String(bytes, UTF_8)));
        Map<String, byte[]> binaries = new TreeMap<>();
        read(classes)
                .forEach((path, bytes) ->
                        binaries.put(path.replaceAll("\\.class$", "").replace('/', '.'), bytes));
        return new Javac(succeeded, messages, texts, binaries);
    }

    private static Message message(Path folder, Diagnostic<? extends JavaFileObject> diagnostic) {
        String path = "";
        if (diagnostic.getSource() != null
                && Path.of(diagnostic.getSource().getName()).startsWith(folder)) {
            Path inFolder = folder.relativize(Path.of(diagnostic.getSource().getName()));
            path = slashed(inFolder.subpath(1, inFolder.getNameCount()));
        }
        boolean isError = diagnostic.getKind() == Diagnostic.Kind.ERROR;
        return new Message(isError, path, diagnostic.getLineNumber(), diagnostic.getMessage(Locale.ROOT));
    }

    /** What a user has, the interpreter, and the tests' own hooks; none of the libraries. */
    private static String classPath() {
        return Stream.of(Grammar.class, Parser.class, IchorProcessor.class, Javac.class)
                .map(type -> home(type).toString())
                .collect(joining(File.pathSeparator));
    }

    private static Path home(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Map<String, byte[]> read(Path folder) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                files.put(slashed(folder.relativize(path)), Files.readAllBytes(path));
            }
        }
        return files;
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
