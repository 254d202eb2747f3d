package dev.ichor.runtime.spi;

import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Source;
import org.jspecify.annotations.Nullable;

/** A parser on the {@code glr} engine. It is an LR parser that sends a scout ahead when its table forks. */
public abstract class GlrParser extends LrParser {
    /** Makes a parser for a root rule. */
    protected GlrParser(int format, String version, int root, Limits limits) {
        super(format, version, root, limits);
    }

    @Override
    final int match(NodeStore nodes) {
        return match(nodes, null);
    }

    private int match(NodeStore nodes, @Nullable Tracer tracer) {
        LrDriver driver = new LrDriver(table(), nodes, root);
        GlrScout scout = null;
        while (true) {
            int action = tracer == null ? driver.run() : driver.run(tracer);
            if (LrTable.isFork(action)) {
                if (scout == null) {
                    scout = new GlrScout(table(), driver, nodes.tokens);
                }
                action = scout.choose(action);
            }
            if (action == LrTable.ERROR) {
                return NodeStore.NO_MATCH;
            } else if (action == LrTable.ACCEPT) {
                return driver.result();
            }
            driver.take(action, tracer);
        }
    }

    @Override
    final Failure diagnose(TokenStore tokens) {
        return table().hasForks() ? GlrRecognizer.diagnose(table(), tokens, root) : super.diagnose(tokens);
    }

    @Override
    final Recognizer recognizer(TokenStore tokens) {
        return table().hasForks() ? GlrRecognizer.start(table(), tokens, root) : super.recognizer(tokens);
    }

    /** Tells the steps of the derivation that wins. Branches that die are not told. */
    @Override
    public final void trace(Source source, Tracer tracer) {
        match(new NodeStore(lex(source)), tracer);
    }
}
