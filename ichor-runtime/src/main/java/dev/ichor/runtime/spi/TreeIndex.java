package dev.ichor.runtime.spi;

import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The way up from each token and node of a tree, found in one pass over it. */
final class TreeIndex {
    private static final int NONE = -1;

    private final NodeStore nodes;
    private final TokenStore tokens;

    /** By the home of a node. */
    private int[] parents = new int[0];

    /** By token of the stream: the node that has it as a child, and the kind that it has there. */
    private final int[] holders;

    private final char[] kinds;

    /** For what has no place in those arrays: captured text, and the tokens inside a token hook's node. */
    private final Map<Match, Integer> others = new HashMap<>();

    /** The nodes that token hooks made, by their tokens. */
    private final Map<Integer, Integer> values = new HashMap<>();

    TreeIndex(TreeView tree) {
        nodes = tree.store;
        tokens = nodes.tokens;
        holders = new int[tokens.size()];
        Arrays.fill(holders, NONE);
        kinds = Arrays.copyOf(tokens.stream.kinds, holders.length);
        tree.nodes().forEach(node -> add((NodeView) node));
    }

    private void add(NodeView view) {
        int node = view.address();
        if (tokens.isInner(nodes.from(node))) {
            view.children().stream().filter(Token.class::isInstance).forEach(token -> others.put(token, node));
        }
        int token = nodes.from(node);
        for (int capture = nodes.first(node); capture < nodes.end(node); capture = nodes.next(capture)) {
            int target = nodes.target(capture);
            if (nodes.isNode(capture)) {
                setParent(target, node);
                if (!tokens.isInner(nodes.from(target))) {
                    hold(token, nodes.from(target), node);
                    token = Math.max(token, nodes.to(target));
                } else if (!tokens.isInner(nodes.from(node))) {
                    values.put(tokens.from(nodes.from(target)), target);
                }
            } else if (nodes.sort(capture) != NodeStore.TOKEN) {
                others.put(nodes.match(capture), node);
            } else if (target < holders.length) {
                holders[target] = node;
                kinds[target] = (char) tokens.schema().slotTargets[nodes.slot(capture)];
            }
        }
        hold(token, nodes.to(node), node);
        if (tokens.schema().textSlots[nodes.alternative(node)] != NodeStore.NO_SLOT) {
            others.put(nodes.implicitText(node), node);
        }
    }

    private void hold(int from, int to, int node) {
        for (int token = from; token < Math.min(to, holders.length); token++) {
            holders[token] = node;
        }
    }

    private void setParent(int node, int parent) {
        int home = nodes.home(node);
        if (home >= parents.length) {
            int known = parents.length;
            parents = Arrays.copyOf(parents, Math.max(home, nodes.root()) + 1 + known / 2);
            Arrays.fill(parents, known, parents.length, NONE);
        }
        if (home != NodeStore.NO_MATCH) {
            parents[home] = parent;
        }
    }

    private int parentOf(int node) {
        int home = nodes.home(node);
        if (home == NodeStore.NO_MATCH) {
            return node - 1;
        }
        return home < parents.length ? parents[home] : NONE;
    }

    /** The last token that starts at an offset or before it, or -1. */
    private int lastUpTo(int offset) {
        return Math.min(tokens.stream.firstFrom(offset + 1), holders.length) - 1;
    }

    Optional<Token> tokenAt(int offset) {
        if (offset < 0 || offset >= tokens.text.length()) {
            return Optional.empty();
        }
        int token = lastUpTo(offset);
        if (token >= 0 && offset < tokens.end(token)) {
            return Optional.of(tokens.token(token, kinds[token]));
        }
        TokenRow trivia = tokens.trivia();
        int index = trivia.firstFrom(offset + 1) - 1;
        return index >= 0 && offset < trivia.end(index)
                ? Optional.of(new TokenView(tokens, trivia, index, trivia.kinds[index], token + 1))
                : Optional.empty();
    }

    List<Node> nodesAt(int offset) {
        int token = offset < 0 || offset >= tokens.text.length() ? NONE : lastUpTo(offset);
        List<Node> found = new ArrayList<>();
        for (int node = token < 0 ? NONE : holders[token]; node != NONE; node = parentOf(node)) {
            if (holds(node, offset)) {
                found.add(new NodeView(nodes, node));
            }
        }
        Collections.reverse(found);
        int inner = values.getOrDefault(token, NONE);
        while (inner != NONE && holds(inner, offset)) {
            found.add(new NodeView(nodes, inner));
            inner = childAt(inner, offset);
        }
        return Collections.unmodifiableList(found);
    }

    private int childAt(int node, int offset) {
        for (int capture = nodes.first(node); capture < nodes.end(node); capture = nodes.next(capture)) {
            if (nodes.isNode(capture) && holds(nodes.target(capture), offset)) {
                return nodes.target(capture);
            }
        }
        return NONE;
    }

    private boolean holds(int node, int offset) {
        int from = nodes.from(node);
        return from < nodes.to(node) && tokens.start(from) <= offset && offset < tokens.end(nodes.to(node) - 1);
    }

    Optional<Node> parent(Match match) {
        int parent;
        if (match instanceof NodeView node && node.nodes() == nodes) {
            parent = parentOf(node.address());
        } else if (match instanceof TokenView token && token.isIn(tokens) && token.index < holders.length) {
            parent = holders[token.index];
        } else {
            parent = others.getOrDefault(match, NONE);
        }
        return parent == NONE ? Optional.empty() : Optional.of(new NodeView(nodes, parent));
    }
}
