package dev.ichor.bench;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Lets the JVMs of one comparison run one at a time, an iteration each. A shared machine's speed can halve from one
 * second to the next, and so such a change meets all parsers alike.
 */
final class Turns implements Closeable {
    /** The property that tells a forked JVM where to ask. */
    static final String PORT = "ichor.turns";

    private static final int LONGEST_START_MILLIS = 300_000;

    private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());

    Turns() throws IOException {
        server.setSoTimeout(LONGEST_START_MILLIS);
    }

    int port() {
        return server.getLocalPort();
    }

    /** Waits until this many JVMs are ready, and then goes round them until all have ended. */
    void serve(int jvms) throws IOException {
        Queue<Socket> waiting = new ArrayDeque<>();
        while (waiting.size() < jvms) {
            waiting.add(server.accept());
        }
        while (!waiting.isEmpty()) {
            Socket next = waiting.remove();
            next.getOutputStream().write(0);
            if (next.getInputStream().read() < 0) {
                next.close();
            } else {
                waiting.add(next);
            }
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
    }

    /** A forked JVM's side. Its last turn lasts until it exits, so that its end disturbs no other. */
    static final class Player {
        private final Socket socket = new Socket(InetAddress.getLoopbackAddress(), Integer.getInteger(PORT));
        private boolean playing;

        Player() throws IOException {}

        /** Ends the turn that it has, and waits for its next. */
        void nextTurn() throws IOException {
            if (playing) {
                socket.getOutputStream().write(0);
            }
            if (socket.getInputStream().read() < 0) {
                throw new IOException("the report has ended");
            }
            playing = true;
        }
    }
}
