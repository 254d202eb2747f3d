package dev.ichor.processor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ichor.processor.testing.Jvm;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A finished call of the command line. */
public record Call(int status, String out, String err) {
    static final Path JAR = Path.of("target/ichor.jar").toAbsolutePath();

    /** Runs the command line within this JVM. */
    public static Call of(Path folder, String input, List<String> arguments) {
        return of(folder, input.getBytes(UTF_8), Terminal.Screen.NONE, arguments);
    }

    public static boolean runsFromJar() {
        return Main.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath()
                .endsWith("/ichor.jar");
    }

    /** Runs {@code java -jar ichor.jar} as a process, once the build has made the jar. */
    public static Call launch(Path folder, Map<String, String> environment, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-jar", JAR.toString()));
        command.addAll(arguments);
        Jvm jvm = Jvm.run(folder, environment, command);
        return new Call(jvm.status(), jvm.out(), jvm.err());
    }

    /** As {@link #of}, with standard error mixed into the output, as on a screen. */
    public static Call merged(Path folder, String input, List<String> arguments) {
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        ByteArrayInputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        int status =
                Main.run(arguments.toArray(String[]::new), new Terminal(folder, in, both, both, Terminal.Screen.NONE));
        return new Call(status, text(both), "");
    }

    static Call of(Path folder, byte[] input, Terminal.Screen screen, List<String> arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(folder, new ByteArrayInputStream(input), out, err, screen);
        int status = Main.run(arguments.toArray(String[]::new), terminal);
        return new Call(status, text(out), text(err));
    }

    private static String text(ByteArrayOutputStream bytes) {
        return bytes.toString(UTF_8).replace(System.lineSeparator(), "\n");
    }
}
