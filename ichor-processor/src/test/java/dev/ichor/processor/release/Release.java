package dev.ichor.processor.release;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * What is kept of a release.
 *
 * @param api the lines of {@link Api#listing}
 * @param classes the class files that it compiled, by binary name
 * @param runs what they printed on its own runtime
 */
record Release(String version, List<String> api, Map<String, byte[]> classes, List<Run> runs) {
    static final Path FOLDER = Path.of("src/test/releases");

    private static final String API = "api.txt";
    private static final String ARCHIVE = "compiled.zip.gz";
    private static final String RUNS = "runs.json";
    private static final String CLASS = ".class";
    private static final ObjectMapper JSON = new ObjectMapper();

    static List<String> versions() throws IOException {
        try (Stream<Path> folders = Files.list(FOLDER)) {
            return folders.map(folder -> folder.getFileName().toString())
                    .filter(name -> Character.isDigit(name.charAt(0)))
                    .sorted()
                    .toList();
        }
    }

    static List<String> api(String version) throws IOException {
        return Files.readAllLines(FOLDER.resolve(version).resolve(API));
    }

    static Release read(String version) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        List<Run> runs = List.of();
        try (InputStream file = Files.newInputStream(FOLDER.resolve(version).resolve(ARCHIVE));
                ZipInputStream zip = new ZipInputStream(new GZIPInputStream(file, 1 << 16))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().equals(RUNS)) {
                    runs = List.of(JSON.readValue(zip.readAllBytes(), Run[].class));
                } else {
                    classes.put(className(entry.getName()), zip.readAllBytes());
                }
            }
        }
        return new Release(version, api(version), classes, runs);
    }

    static String className(String path) {
        return path.substring(0, path.length() - CLASS.length()).replaceAll("[/\\\\]", ".");
    }

    /** Fails if the version has been written before. */
    void write() throws IOException {
        Path folder = Files.createDirectory(FOLDER.resolve(version));
        Files.writeString(folder.resolve(API), String.join("\n", api) + "\n");
        // Parsers are much alike. Compressed as a whole, with like names together, they take a fraction of a jar.
        Comparator<String> bySimpleName = Comparator.comparing(name -> name.substring(name.lastIndexOf('.') + 1));
        try (ZipOutputStream zip = new ZipOutputStream(
                new GZIPOutputStream(Files.newOutputStream(folder.resolve(ARCHIVE), StandardOpenOption.CREATE_NEW)))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            add(RUNS, JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(runs), zip);
            for (String name :
                    classes.keySet().stream().sorted().sorted(bySimpleName).toList()) {
                add(name.replace('.', '/') + CLASS, classes.get(name), zip);
            }
        }
    }

    private static void add(String path, byte[] bytes, ZipOutputStream zip) throws IOException {
        ZipEntry entry = new ZipEntry(path);
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(bytes);
    }
}
