package dev.ichor.it.hooks;

import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.NodeBuilder;
import dev.ichor.runtime.TextMatcher;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A token hook that calls a rule and builds a node: strings that hold expressions. */
@Grammar(file = "interpolation.aether")
public interface Interpolation {
    String expr();

    String template();

    static @Nullable Node string(String text, int offset, TextMatcher expr, NodeBuilder template) {
        if (text.charAt(offset) != '"') {
            return null;
        }
        List<Match> parts = new ArrayList<>();
        int at = offset + 1;
        while (at < text.length() && text.charAt(at) != '"') {
            if (text.startsWith("${", at)) {
                Node inner = expr.match(at + 2);
                int end = inner == null ? -1 : afterBlanks(text, inner.span().end());
                if (inner == null || !text.startsWith("}", end)) {
                    return null;
                }
                parts.add(inner);
                at = end + 1;
            } else {
                int start = at;
                at = afterChunk(text, start);
                parts.add(template.text(start, at));
            }
        }
        if (at == text.length()) {
            return null;
        }
        NodeBuilder.Draft node = template.node(offset, at + 1);
        parts.forEach(part -> node.capture("parts", part));
        return node.build();
    }

    private static int afterChunk(String text, int start) {
        int at = start;
        while (at < text.length() && text.charAt(at) != '"' && !text.startsWith("${", at)) {
            at++;
        }
        return at;
    }

    private static int afterBlanks(String text, int start) {
        int at = start;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }
}
