package dev.ichor.processor.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A folder with a grammar, an input that parses and one that does not. */
abstract class Workspace {
    static final String CALC = """
            NUMBER := [0-9]+
            NAME := [\\p{L}]+

            ; A sum.
            expr := left:expr '+' right:expr #add @left(1)
                  | NAME '(' args=expr ** ',' ')' #call
                  | NUMBER | NAME
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void fill() throws IOException {
        write("calc.aether", CALC);
        write("good", "1 + 2");
        write("bad", "1 + + 2");
    }

    final void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    final Call call(String line) {
        return piped("", line);
    }

    final Call piped(String input, String line) {
        return Call.of(folder, input, words(line));
    }

    static List<String> words(String line) {
        return line.isEmpty() ? List.of() : List.of(line.split(" "));
    }
}
