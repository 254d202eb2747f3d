package dev.ichor.processor.lex;

import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/**
 * Orders tokens so that each comes after those it refers to (Tarjan, "Depth-First Search and Linear Graph Algorithms",
 * 1972). The search keeps its own stack, as a chain of references may be thousands long.
 */
final class References {
    private final Grammar grammar;
    private final int[] order;
    private final int[] lowest;
    private final Deque<Integer> open = new ArrayDeque<>();
    private final List<Group> groups = new ArrayList<>();
    private int visited;

    /** One token, or several that all reach each other. */
    record Group(List<Integer> tokens, boolean recursive) {}

    private record Visit(int token, Iterator<Integer> targets) {}

    private References(Grammar grammar) {
        this.grammar = grammar;
        this.order = new int[grammar.lexicon().tokens().size()];
        this.lowest = new int[order.length];
    }

    /** Returns the groups that these tokens reach, the innermost first. */
    static List<Group> from(Grammar grammar, List<Integer> tokens) {
        References references = new References(grammar);
        for (int token : tokens) {
            if (references.order[token] == 0) {
                references.search(token);
            }
        }
        return references.groups;
    }

    private void search(int root) {
        Deque<Visit> path = new ArrayDeque<>();
        path.push(enter(root));
        while (!path.isEmpty()) {
            Visit visit = path.element();
            int token = visit.token();
            if (visit.targets().hasNext()) {
                int target = visit.targets().next();
                if (order[target] == 0) {
                    path.push(enter(target));
                } else {
                    lowest[token] = Math.min(lowest[token], order[target]);
                }
                continue;
            }
            path.pop();
            if (lowest[token] == order[token]) {
                close(token);
            } else {
                int parent = path.element().token();
                lowest[parent] = Math.min(lowest[parent], lowest[token]);
            }
        }
    }

    private Visit enter(int token) {
        order[token] = ++visited;
        lowest[token] = visited;
        open.push(token);
        return new Visit(token, targets(token).iterator());
    }

    private void close(int root) {
        List<Integer> tokens = new ArrayList<>();
        int token;
        do {
            token = open.pop();
            order[token] = Integer.MAX_VALUE;
            tokens.add(token);
        } while (token != root);
        groups.add(new Group(tokens, tokens.size() > 1 || targets(root).contains(root)));
    }

    private List<Integer> targets(int token) {
        List<Integer> targets = new ArrayList<>();
        grammar.token(token).body().ifPresent(body -> collect(body, targets));
        return targets;
    }

    private static void collect(Pattern pattern, List<Integer> targets) {
        if (pattern instanceof Pattern.Reference reference) {
            targets.add(reference.token());
        }
        for (Pattern part : pattern.parts()) {
            collect(part, targets);
        }
    }
}
