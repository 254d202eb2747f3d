package dev.ichor.processor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.text.Quoting;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** The surroundings of a command: its folder and its three streams, which are UTF-8 in any locale. */
final class Terminal {
    /** The colours of the output, as SGR codes. */
    enum Colour {
        ERROR("1;31"),
        WARNING("1;33"),
        RULE("1;34"),
        TEXT("32");

        private final String code;

        Colour(String code) {
            this.code = code;
        }

        String paint(String text) {
            return "\033[" + code + "m" + text + "\033[0m";
        }
    }

    /** Which streams a person is watching, and whether that person wants colour. */
    record Screen(boolean showsOutput, boolean showsMessages, boolean colour) {
        static final Screen NONE = new Screen(false, false, false);
    }

    private static final String ERASE_LINE = "\r\033[K";

    private final FileAccess files;
    private final OutputStream bytesOut;
    private final Writer out;
    private final PrintWriter err;
    private final Screen screen;
    private boolean showingProgress;

    Terminal(Path folder, InputStream in, OutputStream out, OutputStream err, Screen screen) {
        this.files = new FileAccess(folder, in);
        this.bytesOut = out;
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        this.err = new PrintWriter(new BufferedWriter(new OutputStreamWriter(err, UTF_8)), true);
        this.screen = screen;
    }

    static Terminal system() {
        boolean capable = !"dumb".equals(System.getenv("TERM"));
        boolean colour = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return new Terminal(
                Path.of(""),
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                new Screen(capable && isTerminal(1), capable && isTerminal(2), colour));
    }

    // Java knows only whether input and output are both a terminal. Linux can tell for each stream.
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException e) {
            return hasConsole();
        }
    }

    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            // Java 22 added this method, and began to return a console for pipes too.
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    FileAccess files() {
        return files;
    }

    /** Standard output, for results. */
    Writer out() {
        clearProgress();
        return out;
    }

    /** The same, for a command that writes no text. */
    OutputStream bytesOut() {
        return bytesOut;
    }

    boolean showsOutput() {
        return screen.showsOutput();
    }

    boolean coloursOutput() {
        return screen.showsOutput() && screen.colour();
    }

    /** A piece of a result, in colour if that is wanted. */
    String paint(Colour colour, String text) {
        return coloursOutput() ? colour.paint(text) : text;
    }

    /** Writes one line to standard error. */
    void note(String line) {
        clearProgress();
        err.println(line);
    }

    void error(String reason) {
        message(Colour.ERROR, "ichor: " + Quoting.printable(reason));
    }

    void error(ParseError error) {
        message(Colour.ERROR, error.toString());
    }

    /** A message that starts with its place. */
    void placedError(String text) {
        message(Colour.ERROR, text);
    }

    void placedWarning(String text) {
        message(Colour.WARNING, text);
    }

    void fault(Fault fault) {
        message(fault.code().isError() ? Colour.ERROR : Colour.WARNING, FaultRenderer.render(fault));
    }

    void stackTrace(Throwable e) {
        clearProgress();
        e.printStackTrace(err);
    }

    /** Shows a line that the next output replaces, if someone is watching. */
    void progress(String line) {
        if (screen.showsMessages()) {
            err.print(ERASE_LINE + line);
            err.flush();
            showingProgress = true;
        }
    }

    private void clearProgress() {
        if (showingProgress) {
            showingProgress = false;
            err.print(ERASE_LINE);
            err.flush();
        }
    }

    private void message(Colour colour, String text) {
        String heading = text.lines().findFirst().orElse("");
        boolean coloured = screen.showsMessages() && screen.colour();
        note((coloured ? colour.paint(heading) : heading) + text.substring(heading.length()));
    }
}
