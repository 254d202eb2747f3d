package dev.ichor.runtime.spi;

import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Source;

/** A parser on the {@code lr} engine. */
public abstract class LrParser extends AbstractParser {
    /** Makes a parser for a root rule. */
    protected LrParser(int format, String version, int root, Limits limits) {
        super(format, version, root, limits);
    }

    /** Returns the automaton. */
    protected abstract LrTable table();

    @Override
    int match(NodeStore nodes) {
        LrDriver driver = new LrDriver(table(), nodes, root);
        return driver.run() == LrTable.ACCEPT ? driver.result() : NodeStore.NO_MATCH;
    }

    @Override
    final NodeStore nodeStore(TokenStore tokens) {
        return tokens.stream.isOfCharacters() ? TwigStore.of(tokens) : new NodeStore(tokens);
    }

    @Override
    final boolean recognizes(TokenStore tokens) {
        return match(NodeStore.discarding(tokens)) != NodeStore.NO_MATCH;
    }

    @Override
    Failure diagnose(TokenStore tokens) {
        return new LrStacks(table(), tokens, root).diagnose();
    }

    @Override
    Recognizer recognizer(TokenStore tokens) {
        return new LrStacks(table(), tokens, root).start();
    }

    @Override
    public void trace(Source source, Tracer tracer) {
        new LrDriver(table(), new NodeStore(lex(source)), root).run(tracer);
    }
}
