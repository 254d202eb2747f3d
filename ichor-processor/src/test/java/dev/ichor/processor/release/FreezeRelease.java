package dev.ichor.processor.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.conformance.Case;
import dev.ichor.processor.conformance.Cases;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.runtime.spi.AbstractParser;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles the conformance cases and the programs with the {@code ichor.jar} that {@code ichor.freeze} names, and keeps
 * them as a {@link Release}. It never replaces one.
 */
@EnabledIfSystemProperty(named = "ichor.freeze", matches = ".+")
class FreezeRelease {
    private static final List<Path> PROGRAMS =
            List.of(Path.of("../ichor-it/src/test/resources/programs"), Release.FOLDER.resolve("sources"));

    @Test
    void freeze(@TempDir Path sources, @TempDir Path compiled) throws Exception {
        Path jar = Path.of(System.getProperty("ichor.freeze")).toAbsolutePath();
        List<Case> cases = Cases.selected().stream()
                .filter(one -> !one.examples().isEmpty())
                .toList();
        write(cases, sources);
        compile(jar, sources, compiled);

        Map<String, byte[]> classes = new TreeMap<>();
        for (Path file : files(compiled, ".class")) {
            classes.put(Release.className(compiled.relativize(file).toString()), Files.readAllBytes(file));
        }
        URL[] classPath = {jar.toUri().toURL(), compiled.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
            List<Run> runs = new ArrayList<>();
            for (int i = 0; i < cases.size(); i++) {
                List<String> arguments = new ArrayList<>(List.of(GeneratedParser.className(i)));
                cases.get(i).examples().forEach(example -> arguments.add(example.input()));
                runs.add(Run.of(cases.get(i).toString(), "replay.Replay", arguments, loader));
            }
            for (String name : classes.keySet()) {
                if (name.endsWith(".Main")) {
                    runs.add(Run.of(name, name, List.of(), loader));
                }
            }
            Object version = loader.loadClass(AbstractParser.class.getName())
                    .getField("VERSION")
                    .get(null);
            new Release(version.toString(), new Api(loader).listing(), classes, runs).write();
        }
    }

    private static void write(List<Case> cases, Path sources) throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        for (int i = 0; i < cases.size(); i++) {
            GeneratedParser.addFiles(i, cases.get(i).grammar(), "@SuppressWarnings(\"ichor\")", files);
        }
        for (Path folder : PROGRAMS) {
            for (Path file : files(folder, "")) {
                files.put(folder.relativize(file).toString(), Files.readString(file));
            }
        }
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = sources.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
    }

    /** In a process of its own, as a javac in this one would find today's processor first. */
    private static void compile(Path jar, Path sources, Path out) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "--release=17",
                "-g:none",
                "-encoding",
                "UTF-8",
                "--class-path=" + jar,
                "--processor-path=" + jar,
                "-d",
                out.toString()));
        files(sources, ".java").forEach(file -> command.add(file.toString()));
        Path log = out.resolve("javac.log");
        int status = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        assertThat(status).as(Files.readString(log)).isZero();
    }

    private static List<Path> files(Path folder, String suffix) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }
}
