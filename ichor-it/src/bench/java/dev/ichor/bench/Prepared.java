package dev.ichor.bench;

import dev.ichor.processor.IchorProcessor;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;

/**
 * Parsers and inputs that come from files outside this project. The report makes them when it runs, and each forked JVM
 * loads them from a folder.
 */
final class Prepared {
    private static final Path FOLDER = Path.of("target", "prepared");
    private static final String BETWEEN_TEXTS = "\0\0\0";

    private Prepared() {}

    /** Generates a parser from a grammar, and the files that it imports after it. */
    static void generate(String name, Path... grammars) throws IOException {
        Path sources = Files.createDirectories(FOLDER.resolve("src"));
        for (Path file : grammars) {
            Files.write(sources.resolve(file.getFileName()), Files.readAllBytes(file));
        }
        Path source = Files.writeString(
                sources.resolve(name + ".java"),
                "@dev.ichor.annotations.Grammar(file = \"" + grammars[0].getFileName() + "\") public interface " + name
                        + " {}");
        String[] arguments = {"-processor", IchorProcessor.class.getName(), "-d", FOLDER.toString(), source.toString()};
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) != 0) {
            throw new IllegalStateException("the parser of " + name + " does not compile");
        }
    }

    static Parser parser(String name) throws ReflectiveOperationException {
        try {
            ClassLoader loader =
                    new URLClassLoader(new URL[] {FOLDER.toUri().toURL()}, Prepared.class.getClassLoader());
            return loader.loadClass(name + "Parser")
                    .asSubclass(Parser.class)
                    .getConstructor()
                    .newInstance();
        } catch (IOException e) {
            throw new ClassNotFoundException(name + "Parser", e);
        }
    }

    static void save(String input, List<String> texts) throws IOException {
        Files.writeString(Files.createDirectories(FOLDER).resolve(input), String.join(BETWEEN_TEXTS, texts));
    }

    static List<String> texts(String input) throws IOException {
        return List.of(Files.readString(FOLDER.resolve(input)).split(BETWEEN_TEXTS, -1));
    }
}
