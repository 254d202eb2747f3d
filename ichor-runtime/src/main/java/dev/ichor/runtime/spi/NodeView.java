package dev.ichor.runtime.spi;

import dev.ichor.runtime.Captures;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A node of a store. */
record NodeView(NodeStore nodes, int address) implements Node {
    Schema.Form form() {
        return nodes.tokens.schema().alternativeForms[nodes.alternative(address)];
    }

    @Override
    public String rule() {
        return nodes.tokens.schema().ruleNames[form().rule];
    }

    @Override
    public Optional<String> label() {
        return Optional.ofNullable(form().label);
    }

    @Override
    public Captures captures() {
        return new CapturesView(this);
    }

    @Override
    public List<Match> children() {
        List<Match> children = new ArrayList<>();
        int token = from();
        for (int capture = nodes.first(address); capture < nodes.end(address); capture = nodes.next(capture)) {
            if (nodes.sort(capture) == NodeStore.TOKEN || nodes.isNode(capture)) {
                Match child = nodes.match(capture);
                addTokens(token, child.from(), children);
                children.add(child);
                token = child.to();
            }
        }
        addTokens(token, to(), children);
        return Collections.unmodifiableList(children);
    }

    private void addTokens(int from, int to, List<Match> children) {
        for (int token = from; token < to; token++) {
            children.add(nodes.tokens.token(token, nodes.tokens.kind(token)));
        }
    }

    @Override
    public Node covering(int from, int to) {
        if (from < 0 || from > from() || to < to() || to > nodes.tokens.size()) {
            throw new IllegalArgumentException(
                    "the range " + from + ".." + to + " does not cover " + from() + ".." + to() + " within the input");
        }
        return new NodeView(nodes, nodes.covering(address, from, to));
    }

    @Override
    public String text() {
        return nodes.nodeText(address);
    }

    @Override
    public Span span() {
        return nodes.span(address);
    }

    @Override
    public int from() {
        return nodes.from(address);
    }

    @Override
    public int to() {
        return nodes.to(address);
    }

    @Override
    public String toString() {
        return Dump.of(this);
    }
}
