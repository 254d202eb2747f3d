package dev.ichor.processor.lsp;

import static dev.ichor.processor.lsp.Client.position;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.cli.Call;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class ProtocolTest {
    @TempDir
    Path folder;

    private static int code(JsonNode answer) {
        return answer.at("/error/code").asInt();
    }

    @Test
    void takesRequestsOnlyBetweenInitializeAndShutdown() throws IOException {
        try (Client client = new Client(
                folder,
                (in, out) ->
                        Servers.forGrammars(Pipeline.Options.NONE, getClass().getClassLoader(), in, out))) {
            assertThat(code(client.answer("documentSymbol", "a", Map.of()))).isEqualTo(-32002);
            client.start();
            assertThat(client.outline("not-open")).isEmpty();
            assertThat(client.result("shutdown", Map.of()).isNull()).isTrue();
            assertThat(code(client.answer("documentSymbol", "a", Map.of()))).isEqualTo(-32600);
            assertThat(client.exit()).isZero();
        }
        try (Client client = Client.ofGrammars(folder, getClass().getClassLoader())) {
            assertThat(client.exit()).isOne();
        }
    }

    @Test
    void outlivesMalformedMessages() throws IOException {
        List<String> bodies = List.of(
                "{not json",
                "",
                "null",
                "[1]",
                "{}",
                "[".repeat(50_000),
                "{'jsonrpc':'2.0','id':'x','result':1}",
                "{'jsonrpc':'2.0','method':'$/cancelRequest','params':{'id':9}}",
                "{'jsonrpc':'2.0','method':'textDocument/didOpen'}",
                "{'jsonrpc':'2.0','method':'textDocument/didOpen','params':{'textDocument':{'uri':'b'}}}",
                "{'jsonrpc':'2.0','method':'textDocument/didChange','params':{'textDocument':7}}");
        List<String> messages = new ArrayList<>(List.of(
                "no header\r\n\r\n",
                "Content-Length: many\r\n\r\n{}",
                "Content-Length: -5\r\n\r\n{}",
                "Content-Length: 2147483647\r\n\r\n{}",
                "Content-Length: 3\r\n\r\n{\"id\":1}",
                "Content-Length: 2\r\nContent-Type: a; charset=none\r\n\r\n{}"));
        bodies.forEach(body -> messages.add(Client.framed(body.replace('\'', '"'))));
        try (Client client = Client.ofLanguage(folder, "g.aether", LanguageServerTest.GRAMMAR)) {
            client.open("a", "let a = 1;");
            for (String message : messages) {
                client.send(message);
                assertThat(client.outline("a")).as(message).isEqualTo("a");
            }

            client.send(Client.framed("nonsense"));
            assertThat(code(client.await(message -> message.has("error")))).isEqualTo(-32700);
            assertThat(code(client.request("textDocument/nothing", Map.of()))).isEqualTo(-32601);
            assertThat(code(client.answer("completion", "a", Map.of()))).isEqualTo(-32602);
            assertThat(code(client.request("textDocument/completion", List.of(1, 2))))
                    .isNegative();
            assertThat(client.ask("completion", "a", Map.of("position", position(99, -4))))
                    .isNotEmpty();
        }
    }

    /** The hook of the next test. */
    public static final class Noisy {
        private Noisy() {}

        public static int scan(CharSequence text, int offset) {
            System.out.print("noise");
            throw new IllegalStateException("out of order");
        }
    }

    @Test
    void theCommandKeepsAHookOffItsOutput() throws IOException {
        Files.writeString(
                folder.resolve("g.aether"),
                "s := X X := @native(\"" + Noisy.class.getCanonicalName() + "\", \"scan\")");
        String input = Client.framed("{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\",\"params\":{}}")
                + Client.framed(
                        "{\"jsonrpc\":\"2.0\",\"method\":\"textDocument/didOpen\",\"params\":{\"textDocument\":{\"uri\":\"untitled:1\",\"text\":\"a\"}}}");

        Call call = Call.of(folder, input, List.of("lsp", "g.aether"));

        assertThat(call.status()).isZero();
        assertThat(call.out())
                .startsWith("Content-Length: ")
                .contains("out of order")
                .doesNotContain("noise");
    }

    @Test
    void theCommandRefusesAWrongPath() {
        assertThat(Call.of(folder, "", List.of("lsp", "none.aether")))
                .isEqualTo(new Call(2, "", "ichor: none.aether: no such file\n"));
    }
}
