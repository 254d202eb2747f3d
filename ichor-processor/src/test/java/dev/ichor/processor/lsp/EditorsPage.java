package dev.ichor.processor.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.cli.Main;
import dev.ichor.processor.testing.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The examples on the manual's page about editors. */
record EditorsPage(String text) {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** What stands for {@code -jar ichor.jar}, which the build has not made yet. */
    static final List<String> ICHOR = List.of("-XX:TieredStopAtLevel=1", "-cp", Jvm.CLASS_PATH, Main.class.getName());

    static EditorsPage read(String name) throws IOException {
        return new EditorsPage(Files.readString(Path.of("../docs", name)));
    }

    /** The first block with these words after its fence. */
    String block(String words) {
        String fence = "```" + words + "\n";
        assertThat(text).contains(fence);
        int start = text.indexOf(fence) + fence.length();
        return text.substring(start, text.indexOf("```", start));
    }

    String grammar() {
        return block("aether file=tasks.aether");
    }

    String input() {
        return block("text input");
    }
}
