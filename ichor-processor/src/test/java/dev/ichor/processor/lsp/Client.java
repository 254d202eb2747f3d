package dev.ichor.processor.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ichor.processor.Pipeline;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.stream.StreamSupport;

/** An editor for tests. It shares no code with the server, and fails on any output that is no message. */
final class Client implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** What the server asked to show. */
    final List<String> shown = new ArrayList<>();

    private final Path folder;
    private final OutputStream out;
    private final InputStream in;
    private final CompletableFuture<Integer> status;
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, JsonNode> diagnostics = new HashMap<>();
    private JsonNode legend;
    private int lastId;

    Client(Path folder, ToIntBiFunction<InputStream, OutputStream> server) throws IOException {
        this.folder = folder;
        Pipe there = Pipe.open();
        Pipe back = Pipe.open();
        out = Channels.newOutputStream(there.sink());
        in = new BufferedInputStream(Channels.newInputStream(back.source()));
        status = CompletableFuture.supplyAsync(
                () -> {
                    try (OutputStream output = Channels.newOutputStream(back.sink())) {
                        return server.applyAsInt(Channels.newInputStream(there.source()), output);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                job -> new Thread(job).start());
    }

    Client(Path folder, Process server) {
        this.folder = folder;
        out = server.getOutputStream();
        in = server.getInputStream();
        status = server.onExit().thenApply(Process::exitValue);
    }

    /** Saves a grammar, and starts the server for its language. */
    static Client ofLanguage(Path folder, String name, String grammar) throws IOException {
        Path file = Files.writeString(folder.resolve(name), grammar);
        ClassLoader loader = Client.class.getClassLoader();
        return new Client(folder, (in, out) -> Servers.forLanguage(file, Pipeline.Options.NONE, loader, in, out))
                .start();
    }

    static Client ofGrammars(Path folder, ClassLoader loader) throws IOException {
        return new Client(folder, (in, out) -> Servers.forGrammars(Pipeline.Options.NONE, loader, in, out)).start();
    }

    Client start() {
        legend = result("initialize", Map.of("rootUri", folder.toUri().toString(), "capabilities", Map.of()))
                .at("/capabilities/semanticTokensProvider/legend/tokenTypes");
        tell("initialized", Map.of());
        return this;
    }

    void save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    String uri(String name) {
        return folder.resolve(name).toUri().toString();
    }

    void open(String name, String text) {
        texts.put(uri(name), text);
        tell(
                "textDocument/didOpen",
                Map.of("textDocument", Map.of("uri", uri(name), "languageId", "x", "version", 1, "text", text)));
    }

    void edit(String name, Map<String, Object> from, Map<String, Object> to, String text) {
        String old = texts.get(uri(name));
        texts.put(
                uri(name),
                old.substring(0, offset(old, JSON.valueToTree(from)))
                        + text
                        + old.substring(offset(old, JSON.valueToTree(to))));
        tell(
                "textDocument/didChange",
                Map.of(
                        "textDocument", Map.of("uri", uri(name), "version", ++lastId),
                        "contentChanges", List.of(Map.of("range", Map.of("start", from, "end", to), "text", text))));
    }

    static Map<String, Object> position(int line, int character) {
        return Map.of("line", line, "character", character);
    }

    /** The position of the bar in a piece of an open document. */
    Map<String, Object> cursor(String name, String piece) {
        String text = texts.get(uri(name));
        assertThat(text).contains(piece.replace("¦", ""));
        String[] lines = text.substring(0, text.indexOf(piece.replace("¦", "")) + piece.indexOf('¦'))
                .split("\r\n|\r|\n", -1);
        return position(lines.length - 1, lines[lines.length - 1].length());
    }

    /** The whole answer to a request about a document. */
    JsonNode answer(String method, String name, Map<String, Object> more) {
        Map<String, Object> parameters = new HashMap<>(more);
        parameters.put("textDocument", Map.of("uri", uri(name)));
        return request("textDocument/" + method, parameters);
    }

    JsonNode ask(String method, String name, Map<String, Object> more) {
        return succeeded(answer(method, name, more));
    }

    JsonNode askAt(String method, String name, String piece) {
        return ask(method, name, Map.of("position", cursor(name, piece)));
    }

    List<String> completions(String name, String piece) {
        return askAt("completion", name, piece).findValuesAsText("label");
    }

    /** Each as its type, a colon and its text. */
    List<String> tokens(String name) {
        JsonNode data = ask("semanticTokens/full", name, Map.of()).get("data");
        String[] lines = texts.get(uri(name)).split("\r\n|\r|\n", -1);
        List<String> tokens = new ArrayList<>();
        for (int i = 0, line = 0, column = 0; i < data.size(); i += 5) {
            line += data.get(i).asInt();
            column = data.get(i + 1).asInt() + (data.get(i).asInt() == 0 ? column : 0);
            tokens.add(legend.get(data.get(i + 3).asInt()).asText() + ":"
                    + lines[line].substring(column, column + data.get(i + 2).asInt()));
        }
        return tokens;
    }

    /** The names, with children in parentheses. */
    String outline(String name) {
        return outline(ask("documentSymbol", name, Map.of()));
    }

    private static String outline(JsonNode symbols) {
        return String.join(
                " ",
                items(symbols).stream()
                        .map(each -> each.get("name").asText()
                                + (each.path("children").isEmpty() ? "" : "(" + outline(each.get("children")) + ")"))
                        .toList());
    }

    /** Those that hold after all that was sent so far, each as line, column and message. */
    List<String> diagnostics(String name) {
        // The server publishes after a message, so before it answers the next.
        request("ping", Map.of());
        request("ping", Map.of());
        return items(diagnostics.getOrDefault(uri(name), JSON.createArrayNode())).stream()
                .map(each -> start(each.get("range")) + " "
                        + (each.has("code") ? "[" + each.get("code").asText() + "] " : "")
                        + each.get("message").asText())
                .toList();
    }

    /** Sends nothing, and waits until the server publishes by itself. */
    void awaitDiagnostics() {
        await(message -> message.path("method").asText().equals("textDocument/publishDiagnostics"));
    }

    /** Each location as its file, line and column. */
    List<String> places(JsonNode locations) {
        return items(locations).stream()
                .map(each -> each.get("uri").asText().replaceAll(".*/", "") + ":" + start(each.get("range")))
                .toList();
    }

    private static String start(JsonNode range) {
        return range.at("/start/line") + ":" + range.at("/start/character");
    }

    String text(String name, JsonNode range) {
        String text = texts.get(uri(name));
        return text.substring(offset(text, range.get("start")), offset(text, range.get("end")));
    }

    /** A file's text after the edits of a rename. */
    String edited(String name, JsonNode edit) throws IOException {
        String text = texts.containsKey(uri(name)) ? texts.get(uri(name)) : Files.readString(folder.resolve(name));
        JsonNode edits = edit.get("changes").path(uri(name));
        for (int i = edits.size() - 1; i >= 0; i--) {
            JsonNode range = edits.get(i).get("range");
            text = text.substring(0, offset(text, range.get("start")))
                    + edits.get(i).get("newText").asText()
                    + text.substring(offset(text, range.get("end")));
        }
        return text;
    }

    private static int offset(String text, JsonNode position) {
        return Arrays.stream(text.split("(?<=\n)|(?<=\r)(?!\n)", -1))
                        .limit(position.get("line").asInt())
                        .mapToInt(String::length)
                        .sum()
                + position.get("character").asInt();
    }

    static List<JsonNode> items(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false).toList();
    }

    JsonNode result(String method, Object parameters) {
        return succeeded(request(method, parameters));
    }

    private static JsonNode succeeded(JsonNode answer) {
        assertThat(answer.has("error")).as("%s is an error", answer).isFalse();
        return answer.get("result");
    }

    JsonNode request(String method, Object parameters) {
        int id = ++lastId;
        // In a fixed order: LSP4J stops reading at parameters of a wrong type, and cannot answer if the id comes later.
        ObjectNode request =
                JSON.createObjectNode().put("jsonrpc", "2.0").put("id", id).put("method", method);
        send(framed(request.set("params", JSON.valueToTree(parameters)).toString()));
        return await(message -> !message.has("method") && message.path("id").asInt() == id);
    }

    void tell(String method, Object parameters) {
        ObjectNode message = JSON.createObjectNode().put("jsonrpc", "2.0").put("method", method);
        send(framed(message.set("params", JSON.valueToTree(parameters)).toString()));
    }

    static String framed(String body) {
        return "Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body;
    }

    void send(String raw) {
        try {
            out.write(raw.getBytes(UTF_8));
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    JsonNode await(Predicate<JsonNode> wanted) {
        while (true) {
            JsonNode message = receive();
            if (message.path("method").asText().equals("textDocument/publishDiagnostics")) {
                diagnostics.put(message.at("/params/uri").asText(), message.at("/params/diagnostics"));
            } else if (message.path("method").asText().equals("window/showMessage")) {
                shown.add(message.at("/params/message").asText());
            }
            if (wanted.test(message)) {
                return message;
            }
        }
    }

    private JsonNode receive() {
        try {
            StringBuilder header = new StringBuilder();
            while (header.indexOf("\r\n\r\n") < 0) {
                int next = in.read();
                assertThat(next).as("the server is alive").isNotNegative();
                header.append((char) next);
            }
            assertThat(header).matches("Content-Length: \\d+\r\n\r\n");
            return JSON.readTree(
                    in.readNBytes(Integer.parseInt(header.toString().replaceAll("\\D", ""))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int exit() {
        tell("exit", Map.of());
        return status.join();
    }

    @Override
    public void close() throws IOException {
        out.close();
        // The server may still be writing.
        in.transferTo(OutputStream.nullOutputStream());
        in.close();
    }
}
