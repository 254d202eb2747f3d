package dev.ichor.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * CPython's {@code ast.parse}, in a process that ends with this JVM. It is billed for the pipe too, which takes about a
 * hundredth of its time.
 */
final class CPython implements Contender {
    /** The property that names the executable. */
    static final String PROPERTY = "ichor.python";

    /** A seeded sample of its library; the same as one text; and that ten times. */
    static final List<String> INPUTS = List.of("python files", "python text", "python text, ten times");

    private static final int SIZE = 2_000_000;

    private static final String SCRIPT = """
            import ast, sys, sysconfig, warnings
            warnings.simplefilter('ignore')
            print(sysconfig.get_path('stdlib'), flush=True)
            while length := sys.stdin.buffer.readline():
                try:
                    ast.parse(sys.stdin.buffer.read(int(length)).decode())
                    print('ok', flush=True)
                except (SyntaxError, ValueError):
                    print('refused', flush=True)
            """;

    private final OutputStream questions;
    private final BufferedReader answers;
    private final Path library;

    CPython() throws IOException {
        Process process = new ProcessBuilder(System.getProperty(PROPERTY), "-I", "-X", "utf8", "-c", SCRIPT)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        questions = process.getOutputStream();
        answers = process.inputReader(UTF_8);
        library = Path.of(answers.readLine());
    }

    @Override
    public Object parse(String text) throws IOException {
        if (!accepts(text)) {
            throw new IllegalArgumentException("ast.parse refuses the text");
        }
        return text;
    }

    private boolean accepts(String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        questions.write((bytes.length + "\n").getBytes(UTF_8));
        questions.write(bytes);
        questions.flush();
        return "ok".equals(answers.readLine());
    }

    /** Saves the inputs, from the files of its library that it accepts. */
    void prepare() throws IOException {
        List<Path> files;
        try (Stream<Path> paths = Files.walk(library)) {
            files = new ArrayList<>(paths.filter(path -> path.toString().endsWith(".py"))
                    .sorted()
                    .toList());
        }
        Collections.shuffle(files, new Random(313));
        List<String> texts = new ArrayList<>();
        for (int i = 0, size = 0; size < SIZE; i++) {
            try {
                String text = Files.readString(files.get(i));
                if (accepts(text)) {
                    texts.add(text);
                    size += text.length();
                }
            } catch (CharacterCodingException otherEncoding) {
                // Ichor parses text, so such a file has no place in the sample.
            }
        }
        String whole = String.join("\n", texts) + "\n";
        Prepared.save(INPUTS.get(0), texts);
        Prepared.save(INPUTS.get(1), List.of(whole));
        Prepared.save(INPUTS.get(2), List.of(whole.repeat(10)));
    }
}
