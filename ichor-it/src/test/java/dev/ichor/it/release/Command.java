package dev.ichor.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A finished process, with its standard output and error together. */
record Command(int status, String output) {
    static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

    /** Runs a program in a folder, with the JDK as {@code JAVA_HOME} and first on the path. */
    static Command run(Path jdk, Path folder, List<?> words) throws IOException, InterruptedException {
        Path log = Files.createTempFile("ichor", ".log");
        ProcessBuilder builder = new ProcessBuilder(
                        words.stream().map(Object::toString).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("JAVA_HOME", jdk.toString());
        builder.environment()
                .merge("PATH", jdk.resolve("bin").toString(), (rest, bin) -> bin + File.pathSeparator + rest);
        // The launcher would announce these in the output.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"));
        Process process = builder.start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", words)
                    .isTrue();
            return new Command(process.exitValue(), Files.readString(log).replace("\r\n", "\n"));
        } finally {
            process.destroyForcibly();
            Files.delete(log);
        }
    }

    static Command java(Path jdk, Path folder, Object... arguments) throws IOException, InterruptedException {
        return run(
                jdk,
                folder,
                Stream.concat(Stream.of(jdk.resolve("bin/java")), Stream.of(arguments))
                        .toList());
    }

    /** The jar or folder that holds a class. */
    static Path homeOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    static String searchPath(Object... entries) {
        return Stream.of(entries).map(Object::toString).collect(Collectors.joining(File.pathSeparator));
    }

    String success() {
        assertThat(status).as(output).isZero();
        return output;
    }

    String failure() {
        assertThat(status).as(output).isNotZero();
        return output;
    }
}
