package dev.ichor.processor.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;

/** A call of a class's main method, and what it printed. */
record Run(String title, String main, List<String> arguments, String output) {
    static Run of(String title, String main, List<String> arguments, ClassLoader loader)
            throws ReflectiveOperationException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = System.out;
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            loader.loadClass(main).getMethod("main", String[].class).invoke(null, (Object)
                    arguments.toArray(String[]::new));
        } finally {
            System.setOut(out);
        }
        return new Run(title, main, arguments, printed.toString(UTF_8).replace(System.lineSeparator(), "\n"));
    }

    Run again(ClassLoader loader) throws ReflectiveOperationException {
        return of(title, main, arguments, loader);
    }
}
