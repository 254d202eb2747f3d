package dev.ichor.runtime.spi;

import dev.ichor.runtime.Captures;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A node of a finished tree over a wider range of tokens. Threads may share such a tree, so its store cannot grow. */
record WiderNode(NodeView node, int from, int to) implements Node {
    @Override
    public String rule() {
        return node.rule();
    }

    @Override
    public Optional<String> label() {
        return node.label();
    }

    @Override
    public Captures captures() {
        return node.captures();
    }

    @Override
    public List<Match> children() {
        List<Match> children = new ArrayList<>();
        node.addTokens(from, node.from(), children);
        children.addAll(node.children());
        node.addTokens(node.to(), to, children);
        return Collections.unmodifiableList(children);
    }

    @Override
    public Node covering(int wideFrom, int wideTo) {
        node.requireCovers(wideFrom, wideTo, from, to);
        return new WiderNode(node, wideFrom, wideTo);
    }

    @Override
    public String text() {
        return node.nodes().tokens.text(from, to);
    }

    @Override
    public Span span() {
        return node.nodes().tokens.span(from, to);
    }

    @Override
    public String toString() {
        return node.toString();
    }
}
