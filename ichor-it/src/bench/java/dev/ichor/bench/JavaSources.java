package dev.ichor.bench;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A seeded sample of the JDK's sources. The report chooses it once, and each forked JVM reads it from a folder. */
final class JavaSources {
    private static final Path FOLDER = Path.of("target", "java-sample");
    private static final int SIZE = 5_000_000;

    private JavaSources() {}

    /** Saves files that javac and JavaParser both accept, and checks that Ichor accepts each of them too. */
    static void choose(Path sourceZip) throws Exception {
        Files.createDirectories(FOLDER);
        for (Path old : files()) {
            Files.delete(old);
        }
        JavacParser javac = new JavacParser();
        Contender javaParser = Contender.named("JavaParser");
        Contender ichor = Contender.named("records");
        try (FileSystem zip = FileSystems.newFileSystem(sourceZip);
                Stream<Path> paths = Files.walk(zip.getPath("/"))) {
            List<Path> all =
                    new ArrayList<>(paths.filter(path -> path.toString().endsWith(".java"))
                            .sorted()
                            .toList());
            Collections.shuffle(all, new Random(25));
            for (int i = 0, size = 0; size < SIZE; i++) {
                String text = Files.readString(all.get(i));
                if (javac.accepts(text) && accepts(javaParser, text)) {
                    ichor.parse(text);
                    Files.writeString(FOLDER.resolve((10_000 + i) + ".txt"), text);
                    size += text.length();
                }
            }
        }
    }

    private static boolean accepts(Contender parser, String text) throws Exception {
        try {
            parser.parse(text);
            return true;
        } catch (IllegalArgumentException refused) {
            return false;
        }
    }

    static List<Path> files() throws IOException {
        try (Stream<Path> paths = Files.list(FOLDER)) {
            return paths.sorted().toList();
        }
    }

    static List<String> texts() throws IOException {
        List<String> texts = new ArrayList<>();
        for (Path file : files()) {
            texts.add(Files.readString(file));
        }
        return texts;
    }
}
