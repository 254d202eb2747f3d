package dev.ichor.runtime.spi;

import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import dev.ichor.runtime.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tree of a finished store. */
final class TreeView implements Tree {
    final NodeStore store;
    private final List<ParseError> errors;

    /** Made on demand. Two threads may each make one, which does no harm. */
    private volatile @Nullable TreeIndex index;

    TreeView(NodeStore store, List<ParseError> errors) {
        this.store = store;
        this.errors = errors;
    }

    static Tree of(NodeStore store) {
        return new TreeView(store, List.of());
    }

    @Override
    public NodeView root() {
        return new NodeView(store, store.root());
    }

    @Override
    public Tokens tokens() {
        return TokensView.of(store.tokens);
    }

    @Override
    public List<ParseError> errors() {
        return errors;
    }

    @Override
    public Stream<Node> nodes() {
        // For each open node: the node, and its next capture.
        Deque<int[]> open = new ArrayDeque<>();
        return Stream.<Node>iterate(root(), Objects::nonNull, node -> after((NodeView) node, open));
    }

    private @Nullable Node after(NodeView node, Deque<int[]> open) {
        open.push(new int[] {node.address(), store.first(node.address())});
        while (!open.isEmpty()) {
            int[] cursor = open.element();
            int capture = cursor[1];
            if (capture == store.end(cursor[0])) {
                open.pop();
            } else {
                cursor[1] = store.next(capture);
                if (store.isNode(capture)) {
                    return new NodeView(store, store.target(capture));
                }
            }
        }
        return null;
    }

    @Override
    public Optional<Token> tokenAt(int offset) {
        return index().tokenAt(offset);
    }

    @Override
    public List<Node> nodesAt(int offset) {
        return index().nodesAt(offset);
    }

    @Override
    public Optional<Node> parent(Match match) {
        return index().parent(Objects.requireNonNull(match, "match"));
    }

    private TreeIndex index() {
        TreeIndex known = index;
        if (known == null) {
            known = new TreeIndex(this);
            index = known;
        }
        return known;
    }

    @Override
    public <T extends @Nullable Object> T fold(BiFunction<Match, List<T>, T> function) {
        Folding<T> current = new Folding<>(root(), null);
        while (true) {
            if (current.rest.hasNext()) {
                current = new Folding<>(current.rest.next(), current);
                continue;
            }
            T value = function.apply(current.match, Collections.unmodifiableList(current.values));
            if (current.parent == null) {
                return value;
            }
            current = current.parent;
            current.values.add(value);
        }
    }

    /** A match whose captures are being folded. */
    private static final class Folding<T extends @Nullable Object> {
        final Match match;
        final @Nullable Folding<T> parent;
        final Iterator<Match> rest;
        final List<T> values = new ArrayList<>();

        Folding(Match match, @Nullable Folding<T> parent) {
            this.match = match;
            this.parent = parent;
            rest = match instanceof NodeView node ? new CapturesView(node).all.iterator() : Collections.emptyIterator();
        }
    }

    @Override
    public String toString() {
        return Dump.of(root());
    }
}
