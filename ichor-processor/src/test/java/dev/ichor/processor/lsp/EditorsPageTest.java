package dev.ichor.processor.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.IchorProcessor;
import dev.ichor.processor.cli.Call;
import dev.ichor.processor.testing.Jvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EditorsPageTest {
    @TempDir
    Path folder;

    private EditorsPage page;

    @BeforeEach
    void saveTheGrammar() throws IOException {
        page = EditorsPage.read("editors.md");
        Files.writeString(folder.resolve("tasks.aether"), page.grammar());
    }

    @Test
    void theCommandsForHelixStartAServer() {
        String initialize = Client.framed("{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\",\"params\":{}}");
        List<String> answers = Pattern.compile("ichor\\.jar\", \"(.*)\"]")
                .matcher(page.block("toml test=EditorsPageTest").replace("/path/to/", ""))
                .results()
                .map(found -> Call.of(
                                folder, initialize, Arrays.asList(found.group(1).split("\", \"")))
                        .out())
                .toList();

        assertThat(answers).hasSize(2);
        assertThat(answers.get(0)).contains("selectionRangeProvider");
        assertThat(answers.get(1)).contains("renameProvider");
    }

    @Test
    void theServerOfOnesOwnFindsADefinition() throws IOException {
        Path tasks = Files.writeString(folder.resolve("Tasks.java"), page.block("java file=Tasks.java"));
        Path server = Files.writeString(folder.resolve("TasksServer.java"), page.block("java test=EditorsPageTest"));
        String[] arguments = {
            "-cp",
            Jvm.CLASS_PATH,
            "-processor",
            IchorProcessor.class.getName(),
            "-d",
            folder.toString(),
            tasks.toString(),
            server.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();

        Process process = new ProcessBuilder(
                        EditorsPage.JAVA, "-cp", folder + File.pathSeparator + Jvm.CLASS_PATH, "TasksServer")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (Client client = new Client(folder, process).start()) {
            client.open("site.tasks", page.input().replace("\n", "\r\n") + "task half");

            assertThat(client.places(client.askAt("definition", "site.tasks", "needs bu¦ild")))
                    .containsExactly("site.tasks:1:5");
            assertThat(client.exit()).isZero();
        } finally {
            process.destroyForcibly();
        }
    }
}
