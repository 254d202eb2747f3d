package dev.ichor.processor.lsp;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives both servers with the program in {@code ichor.nvim}, set up as the manual says. */
@Tag("slow")
class NeovimTest {
    @TempDir
    Path folder;

    @Test
    void theLinesOfTheManualMakeAnEditor() throws Exception {
        String nvim = System.getProperty("ichor.nvim", "");
        assumeTrue(!nvim.isEmpty(), "ichor.nvim names no Neovim");
        EditorsPage page = EditorsPage.read("editors.md");
        Files.writeString(folder.resolve("tasks.aether"), page.grammar());
        Files.writeString(folder.resolve("site.tasks"), page.input());
        String ichor =
                EditorsPage.ICHOR.stream().map(word -> "[[" + word + "]]").collect(joining(", "));
        Files.writeString(
                folder.resolve("init.lua"),
                page.block("lua test=NeovimTest")
                        .replace("'java', '-jar', ichor", "[[" + EditorsPage.JAVA + "]], " + ichor)
                        .replace("/path/to/", ""));
        Path script = Path.of("src/test/resources/lsp/drive.lua").toAbsolutePath();
        Path printed = folder.resolve("printed");
        ProcessBuilder builder = new ProcessBuilder(
                        nvim, "--headless", "-n", "-i", "NONE", "-u", "init.lua", "-l", script.toString())
                .directory(folder.toFile())
                .redirectOutput(printed.toFile())
                .redirectError(folder.resolve("messages").toFile());
        for (String home : List.of("CONFIG", "DATA", "STATE", "CACHE")) {
            builder.environment()
                    .put("XDG_" + home + "_HOME", folder.resolve(".home").toString());
        }

        Process process = builder.start();
        try {
            assertThat(process.waitFor(5, MINUTES)).as("Neovim ends").isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }

        assertThat(Files.readString(printed))
                .as(Files.readString(folder.resolve("messages")))
                .isEqualTo("""
                        site.tasks
                        outline: build deploy
                        tokens: comment keyword string number
                        error: 7:22 unexpected "sleep"
                        completion: run wait
                        completion: build
                        tasks.aether
                        outline: COMMENT NAME STRING NUMBER plan task step
                        tokens: keyword type regexp function
                        error: 11:16 undefined-name
                        completion: NAME NUMBER
                        definition: 5:0
                        rename: plan := job*
                        site.tasks
                        errors after the grammar was saved: 0
                        """);
    }
}
