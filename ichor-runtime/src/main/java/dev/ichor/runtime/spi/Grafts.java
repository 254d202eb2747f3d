package dev.ichor.runtime.spi;

import java.util.ArrayDeque;
import java.util.Deque;

/** Copies the nodes that token hooks made into other stores, so that a finished tree is all in one. */
final class Grafts {
    // The cells of an open node: where it is in the old store, and the height of the new store's stack.
    private static final int NODE = 0;
    private static final int CAPTURE = 1;
    private static final int MARK = 2;

    private Grafts() {}

    /** Turns each capture of a token whose value is a node into a capture of that node, throughout a tree. */
    static void resolve(NodeStore nodes, int root) {
        Deque<Integer> pending = new ArrayDeque<>();
        pending.push(root);
        while (!pending.isEmpty()) {
            int node = pending.pop();
            for (int capture = nodes.first(node); capture < nodes.end(node); capture = nodes.next(capture)) {
                int target = nodes.target(capture);
                NodeView value = nodes.sort(capture) == NodeStore.TOKEN ? nodes.tokens.value(target) : null;
                if (value != null) {
                    nodes.replace(capture, copy(value.nodes(), value.address(), nodes, nodes.tokens.from(target)));
                }
                if (nodes.isNode(capture)) {
                    pending.push(nodes.target(capture));
                }
            }
        }
    }

    /** Copies a node, whose tokens become inner tokens of the owner, and returns the copy. */
    static int copy(NodeStore source, int root, NodeStore target, int owner) {
        int shift = target.tokens.addInner(source.tokens, owner);
        Deque<int[]> open = new ArrayDeque<>();
        open.push(new int[] {root, source.first(root), target.mark()});
        while (true) {
            int[] top = open.element();
            int capture = top[CAPTURE];
            if (capture == source.end(top[NODE])) {
                int node = open.pop()[NODE];
                int copy = target.finish(
                        source.alternative(node), top[MARK], source.from(node) + shift, source.to(node) + shift);
                if (open.isEmpty()) {
                    return copy;
                }
                top = open.element();
                target.captureNode(source.slot(top[CAPTURE]), copy);
            } else if (source.isNode(capture)) {
                int child = source.target(capture);
                open.push(new int[] {child, source.first(child), target.mark()});
                continue;
            } else if (source.sort(capture) == NodeStore.TOKEN) {
                target.captureToken(source.slot(capture), source.target(capture) + shift);
            } else {
                TextView text = (TextView) source.match(capture);
                target.captureText(source.slot(capture), text.first() + shift, text.end() + shift);
            }
            top[CAPTURE] = source.next(top[CAPTURE]);
        }
    }
}
