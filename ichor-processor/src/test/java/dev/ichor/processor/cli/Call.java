package dev.ichor.processor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;

/** A finished call of the command line. */
public record Call(int status, String out, String err) {
    /** Runs the command line within this JVM. */
    public static Call of(Path folder, String input, List<String> arguments) {
        return of(folder, input.getBytes(UTF_8), Terminal.Screen.NONE, arguments);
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
