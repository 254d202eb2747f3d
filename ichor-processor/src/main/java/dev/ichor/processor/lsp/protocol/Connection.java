package dev.ichor.processor.lsp.protocol;

import java.io.BufferedInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/**
 * The messages between server and editor. A thread of its own reads them into a queue, and one other thread handles
 * them in order. So the handlers need no locks, and can see whether more edits are waiting.
 */
public final class Connection {
    private static final Logger LOG = Logger.getLogger(Connection.class.getName());

    /** More than the longest document that a parser takes. To wait for so many bytes would swallow all later messages. */
    private static final int LONGEST_MESSAGE = 1 << 30;

    private record Incoming(String method, Runnable handling) {}

    private final Map<String, JsonRpcMethod> methods =
            new HashMap<>(ServiceEndpoints.getSupportedMethods(LanguageClient.class));
    private final Map<String, Function<@Nullable Object, @Nullable Object>> handlers = new HashMap<>();
    private final BlockingQueue<Incoming> queue = new LinkedBlockingQueue<>();
    private final MessageJsonHandler json = new MessageJsonHandler(methods);
    private final MessageConsumer output;
    private final RemoteEndpoint remote;
    private Consumer<String> guard = method -> {};
    private boolean open = true;

    Connection(OutputStream out) {
        output = new StreamMessageConsumer(out, json);
        remote = new RemoteEndpoint(output, new Dispatcher());
        remote.setJsonHandler(json);
        json.setMethodProvider(remote);
    }

    /** Says how to answer a request. */
    public <P> void onRequest(String method, Class<P> type, Function<P, @Nullable Object> handler) {
        methods.put(method, JsonRpcMethod.request(method, Object.class, type));
        handlers.put(method, parameters -> {
            if (!type.isInstance(parameters)) {
                throw refusal(ResponseErrorCode.InvalidParams, method + " needs one object as its parameters");
            }
            return handler.apply(type.cast(parameters));
        });
    }

    <P> void onNotification(String method, Class<P> type, Consumer<P> handler) {
        onRequest(method, type, parameters -> {
            handler.accept(parameters);
            return null;
        });
    }

    /** For a message whose parameters do not matter. */
    void on(String method, Runnable handler) {
        handlers.put(method, parameters -> {
            handler.run();
            return null;
        });
    }

    /** The guard sees the method of each message before its handler does, and may throw a {@link #refusal}. */
    void guard(Consumer<String> guard) {
        this.guard = guard;
    }

    /** What a handler throws to answer with an error. */
    public static ResponseErrorException refusal(ResponseErrorCode code, String reason) {
        return new ResponseErrorException(new ResponseError(code, reason, null));
    }

    LanguageClient client() {
        return ServiceEndpoints.toServiceObject(remote, LanguageClient.class);
    }

    void listen(InputStream in) {
        Thread thread = new Thread(() -> read(in), "ichor reader");
        thread.setDaemon(true);
        thread.start();
    }

    boolean isOpen() {
        return open;
    }

    void close() {
        open = false;
    }

    /** Handles the next message, if one comes in time. */
    void handleNext(long millis) throws InterruptedException {
        Incoming next = queue.poll(millis, TimeUnit.MILLISECONDS);
        if (next != null) {
            survive(next.handling());
        }
    }

    /** The method of the message that is next in the queue, or an empty string. */
    String waiting() {
        Incoming next = queue.peek();
        return next == null ? "" : next.method();
    }

    /** Runs a job whose failure must not end the server. */
    static void survive(Runnable job) {
        try {
            job.run();
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
            LOG.log(Level.WARNING, "a message could not be handled", e);
        }
    }

    private void read(InputStream in) {
        Reader reader = new Reader(new BufferedInputStream(in));
        try {
            for (boolean ended = false; !ended; ) {
                try {
                    reader.listen(this::enqueue);
                    ended = true;
                } catch (OutOfMemoryError | StackOverflowError e) {
                    reader.fireError(e);
                }
            }
        } catch (JsonRpcException e) {
            LOG.log(Level.WARNING, "the input cannot be read", e);
        } finally {
            queue.add(new Incoming("", this::close));
        }
    }

    private void enqueue(@Nullable Message message) {
        if (message == null) {
            throw new IllegalArgumentException("it is empty");
        }
        String method = message instanceof RequestMessage request
                ? request.getMethod()
                : message instanceof NotificationMessage notification ? notification.getMethod() : "";
        queue.add(new Incoming(method, () -> remote.consume(message)));
    }

    private final class Reader extends StreamMessageProducer {
        Reader(InputStream in) {
            super(in, json, (message, issues) -> queue.add(new Incoming("", () -> remote.handle(message, issues))));
        }

        /** After a wrong length, the rest of a body stands before the next header. Without this no later message would be found. */
        @Override
        protected void parseHeader(String line, Headers headers) {
            super.parseHeader(line.substring(Math.max(0, line.lastIndexOf(CONTENT_LENGTH_HEADER))), headers);
            if (headers.contentLength > LONGEST_MESSAGE) {
                headers.contentLength = -1;
            }
        }

        @Override
        protected void fireError(Throwable cause) {
            ResponseMessage answer = new ResponseMessage();
            answer.setError(new ResponseError(
                    ResponseErrorCode.ParseError, "the message cannot be read: " + cause.getMessage(), null));
            queue.add(new Incoming("", () -> output.consume(answer)));
        }
    }

    private final class Dispatcher implements Endpoint {
        @Override
        public CompletableFuture<?> request(String method, @Nullable Object parameters) {
            try {
                return CompletableFuture.completedFuture(call(method, parameters));
            } catch (ResponseErrorException e) {
                return CompletableFuture.failedFuture(e);
            }
        }

        @Override
        public void notify(String method, @Nullable Object parameters) {
            try {
                if (handlers.containsKey(method)) {
                    call(method, parameters);
                }
            } catch (ResponseErrorException e) {
                LOG.warning(e.getMessage());
            }
        }

        private @Nullable Object call(String method, @Nullable Object parameters) {
            guard.accept(method);
            Function<@Nullable Object, @Nullable Object> handler = handlers.get(method);
            if (handler == null) {
                throw refusal(ResponseErrorCode.MethodNotFound, "this server has no method " + method);
            }
            try {
                return handler.apply(parameters);
            } catch (RuntimeException e) {
                requireComplete(parameters);
                throw e;
            }
        }

        /** Asked only after a failure, as editors leave out fields that the protocol demands and no handler needs. */
        private void requireComplete(@Nullable Object parameters) {
            NotificationMessage message = new NotificationMessage();
            message.setMethod("");
            message.setParams(parameters);
            try {
                new ReflectiveMessageValidator().consume(message);
            } catch (MessageIssueException e) {
                throw refusal(
                        ResponseErrorCode.InvalidParams, e.getIssues().get(0).getText());
            }
        }
    }
}
