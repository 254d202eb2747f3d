package dev.ichor.runtime.spi;

import dev.ichor.runtime.Match;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Writes the canonical dump of a node. */
final class Dump {
    private Dump() {}

    static String of(NodeView root) {
        StringBuilder out = new StringBuilder();
        // What is still to be written: matches, and the punctuation between them.
        Deque<Object> pending = new ArrayDeque<>();
        pending.push(root);
        while (!pending.isEmpty()) {
            Object next = pending.pop();
            if (next instanceof NodeView node) {
                List<Object> pieces = pieces(node);
                for (int i = pieces.size() - 1; i >= 0; i--) {
                    pending.push(pieces.get(i));
                }
            } else {
                out.append(next instanceof Match match ? Errors.quote(match.text()) : next);
            }
        }
        return out.toString();
    }

    private static List<Object> pieces(NodeView node) {
        CapturesView captures = new CapturesView(node);
        List<Object> pieces = new ArrayList<>();
        pieces.add("(" + node.nodes().tokens.schema().title(node.form()));
        for (String name : captures.names()) {
            boolean isList = captures.isList(name);
            pieces.add(" " + name + (isList ? ":[" : ":"));
            String gap = "";
            for (Match match : captures.list(name)) {
                pieces.add(gap);
                pieces.add(match);
                gap = " ";
            }
            pieces.add(isList ? "]" : "");
        }
        pieces.add(")");
        return pieces;
    }
}
