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
        TokenStore tokens = nodes.tokens;
        List<Match> children = new ArrayList<>();
        int token = nodes.from(address);
        boolean inner = tokens.isInner(token);
        // What a token hook built ranges over offsets, and has no tokens but those that it captured.
        int last = inner && tokens.kind(token) == Schema.END ? 0 : nodes.to(address);
        for (int capture = nodes.first(address); capture < nodes.end(address); capture = nodes.next(capture)) {
            int target = nodes.target(capture);
            if (nodes.sort(capture) == NodeStore.TOKEN) {
                addTokens(token, Math.min(target, last), children);
                children.add(tokens.token(target, tokens.schema().slotTargets[nodes.slot(capture)]));
                token = Math.max(token, target + 1);
            } else if (nodes.isNode(capture) && !(last > 0 && isValueOfToken(capture))) {
                addTokens(token, Math.min(nodes.from(target), last), children);
                children.add(new NodeView(nodes, target));
                token = Math.max(token, nodes.to(target));
            }
        }
        addTokens(token, last, children);
        return Collections.unmodifiableList(children);
    }

    /** Such a capture holds a node, but the child is the token. */
    private boolean isValueOfToken(int capture) {
        int slot = nodes.slot(capture);
        return slot != NodeStore.NO_SLOT && nodes.tokens.schema().slotSorts[slot] == Schema.TOKEN_SLOT;
    }

    void addTokens(int from, int to, List<Match> children) {
        for (int token = from; token < to; token++) {
            children.add(nodes.tokens.token(token, nodes.tokens.kind(token)));
        }
    }

    @Override
    public Node covering(int from, int to) {
        requireCovers(from, to, nodes.isScanned() ? span().start() : from(), nodes.isScanned() ? span().end() : to());
        return nodes.root() == NodeStore.NO_MATCH ? nodes.covering(address, from, to) : new WiderNode(this, from, to);
    }

    void requireCovers(int from, int to, int start, int end) {
        if (from < 0
                || from > start
                || to < end
                || to > (nodes.isScanned() ? nodes.tokens.text.length() : nodes.tokens.sizeUpTo(to - 1))) {
            throw new IllegalArgumentException(
                    "the range " + from + ".." + to + " does not cover " + start + ".." + end + " within the input");
        }
    }

    @Override
    public String text() {
        return nodes.tokens.text(nodes.from(address), nodes.to(address));
    }

    @Override
    public Span span() {
        return nodes.span(address);
    }

    @Override
    public int from() {
        return nodes.tokens.from(nodes.from(address));
    }

    @Override
    public int to() {
        return nodes.tokens.to(nodes.from(address), nodes.to(address));
    }

    @Override
    public String toString() {
        return Dump.of(this);
    }
}
