package dev.ichor.processor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;

/** What only a real process shows. The build runs it after it has made ichor.jar. */
class JarIT extends Workspace {
    private static final String ACCENTS = "mkdir 'd\u00e9j\u00e0 vu'; cp calc.aether good d*vu; ";

    @Test
    void thisRunTestsTheJar() throws URISyntaxException {
        for (Class<?> type : List.of(Main.class, Parser.class)) {
            assertThat(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI()))
                    .isEqualTo(Call.JAR);
        }
    }

    @Test
    void servesAnEditorWithItsOwnCopyOfLsp4j() throws IOException, InterruptedException {
        String initialize = "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\",\"params\":{}}";
        String open = "{\"jsonrpc\":\"2.0\",\"method\":\"textDocument/didOpen\","
                + "\"params\":{\"textDocument\":{\"uri\":\"untitled:1\",\"text\":\"1 +\"}}}";
        write(
                "messages",
                Stream.of(initialize, open)
                        .map(body -> "Content-Length: " + body.length() + "\r\n\r\n" + body)
                        .collect(joining()));

        assertThat(shell("ichor lsp calc.aether < messages"))
                .startsWith("Content-Length: ")
                .contains("\"severity\":1", "unexpected end of input");
    }

    @Test
    void writesUtf8InAnyLocale() throws IOException, InterruptedException {
        write("greek", "\u03c0");
        write("euro", "\u20ac");
        Call call = Call.launch(folder, Map.of("LC_ALL", "C"), words("parse calc.aether --format dump greek euro"));
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out()).isEqualTo("(expr NAME:\"\u03c0\")\n");
        assertThat(call.err()).startsWith("euro:1:1: unexpected \"\u20ac\"");
    }

    @Test
    @Tag("slow")
    void aPathMayHaveSpacesAndAccents() throws IOException, InterruptedException {
        String expected = call("parse calc.aether good").out();
        assertThat(
                        shell(
                                ACCENTS
                                        + "export LC_ALL=C.UTF-8; ichor parse d*vu/calc.aether d*vu/good; cd d*vu; ichor parse calc.aether good"))
                .isEqualTo(expected + expected);
    }

    @Test
    @Tag("slow")
    void aLocaleThatCannotSpellAPathIsNamed() throws IOException, InterruptedException {
        String printed =
                shell(ACCENTS + "export LC_ALL=C; ichor check d*vu/calc.aether; cd d*vu; ichor check calc.aether");
        assertThat(printed.lines())
                .hasSize(2)
                .allMatch(line -> line.endsWith("use a UTF-8 locale, as with LC_ALL=C.UTF-8"));
    }

    @Test
    @Tag("slow")
    void aReaderMayStopEarly() throws IOException, InterruptedException {
        write("long", "1 + ".repeat(20_000) + "1");
        assertThat(shell("ichor parse calc.aether long | head -1")).isEqualTo("expr#add\n");
    }

    @Test
    @Tag("slow")
    void aFullDiskIsReported() throws IOException, InterruptedException {
        assertThat(shell("ichor parse calc.aether good > /dev/full; echo $?"))
                .startsWith("ichor: cannot write the output: ")
                .endsWith("\n2\n");
    }

    @Test
    @Tag("slow")
    void aTerminalGetsProgressAndColour() throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/script")), "script makes the terminal");
        String parse = "ichor parse calc.aether bad good";
        assertThat(onTerminal(parse)).contains("parsing file 1 of 2", "\033[1;31mbad", "\033[1;34mexpr");
        assertThat(onTerminal("NO_COLOR=1 " + parse))
                .contains("parsing file 1 of 2")
                .doesNotContainPattern("\033\\[[\\d;]*m");
        assertThat(onTerminal(parse + " | cat"))
                .contains("\033[1;31mbad", "expr#add")
                .doesNotContain("\033[1;34m");
        assertThat(shell(parse)).contains("expr#add").doesNotContain("\033", "parsing");
    }

    private String onTerminal(String command) throws IOException, InterruptedException {
        return shell("script --quiet --command '" + command + "' /dev/null");
    }

    /** The commands go through a file, so that this JVM's own locale does not matter. */
    private String shell(String commands) throws IOException, InterruptedException {
        assumeTrue(OS.LINUX.isCurrentOs());
        write("bin/ichor", "#!/bin/sh\nexec \"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 -jar \"$JAR\" \"$@\"\n");
        write("commands", "chmod +x bin/ichor; PATH=$PWD/bin:$PATH\n" + commands);
        Path printed = folder.resolve("printed");
        ProcessBuilder builder = new ProcessBuilder("sh", "commands")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile());
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME", System.getProperty("java.home"), "JAR", Call.JAR.toString(), "TERM", "xterm"));
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, MINUTES)).as("the shell ends").isTrue();
        } finally {
            process.destroyForcibly();
        }
        return Files.readString(printed, UTF_8);
    }
}
