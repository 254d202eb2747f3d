package dev.ichor.it.java;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** HotSpot does not compile a method of more than 8,000 bytes. */
class JavaMethodSizesTest {
    private static final Pattern INSTRUCTION = Pattern.compile("(?m)^ +(\\d+): [a-z]");

    /** A method ends in a return, a throw or a jump, and none of these is longer. */
    private static final int LAST_INSTRUCTION = 3;

    @Test
    void everyGeneratedMethodIsSmallEnoughToBeCompiled() throws IOException, URISyntaxException {
        Path folder = Path.of(JavaParser.class.getResource("JavaParser.class").toURI())
                .getParent();
        try (Stream<Path> paths = Files.list(folder)) {
            List<String> classes = paths.map(Path::toString)
                    .filter(path -> path.endsWith(".class"))
                    .toList();
            assertThat(classes).hasSizeGreaterThan(100);
            StringWriter listing = new StringWriter();
            PrintWriter out = new PrintWriter(listing);
            String[] arguments =
                    Stream.concat(Stream.of("-c", "-p"), classes.stream()).toArray(String[]::new);
            assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments))
                    .isZero();
            int lastOffset = INSTRUCTION
                    .matcher(listing.toString())
                    .results()
                    .mapToInt(instruction -> Integer.parseInt(instruction.group(1)))
                    .max()
                    .orElseThrow();
            assertThat(lastOffset + LAST_INSTRUCTION).isLessThanOrEqualTo(8_000);
        }
    }
}
