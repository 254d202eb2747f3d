package dev.ichor.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;

/** The generated parser of an example and the interpreter of its grammar, which must agree. */
public record Twins(Parser generated, Parser interpreted) {
    public static Twins of(Class<?> example, Parser generated) {
        return of(example, ".aether", generated);
    }

    public static Twins of(Class<?> example, String extension, Parser generated) {
        return new Twins(generated, Interpreter.load(grammar(example, extension)));
    }

    /** Returns the grammar file that lies beside an interface and is named after it. */
    public static Source grammar(Class<?> example) {
        return grammar(example, ".aether");
    }

    private static Source grammar(Class<?> example, String extension) {
        String name = example.getSimpleName().toLowerCase(Locale.ROOT) + extension;
        try (InputStream file = Objects.requireNonNull(example.getResourceAsStream(name), name)) {
            return Source.of(name, new String(file.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the dump, or the first line of the error, after checking that both give it. */
    public String outcome(String text) {
        String outcome = outcome(generated, text);
        assertThat(outcome(interpreted, text)).as("interpreted").isEqualTo(outcome);
        return outcome.lines().findFirst().orElseThrow();
    }

    /** Returns the dump, and on a second line the span of each node. */
    public static String describe(Tree tree) {
        return tree + "\n"
                + tree.nodes()
                        .map(node -> node.span().start() + ".." + node.span().end())
                        .toList();
    }

    private static String outcome(Parser parser, String text) {
        try {
            return describe(parser.parse(text));
        } catch (ParseException e) {
            return e.getMessage();
        }
    }
}
