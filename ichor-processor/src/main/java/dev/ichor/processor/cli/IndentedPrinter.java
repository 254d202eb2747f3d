package dev.ichor.processor.cli;

import dev.ichor.runtime.Captures;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.text.Quoting;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** Writes a line for each capture, in source order, below its node. */
final class IndentedPrinter implements TreePrinter {
    private record Line(int depth, String name, Match match) {}

    private final Terminal terminal;

    IndentedPrinter(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void print(Tree tree) throws IOException {
        Deque<Line> pending = new ArrayDeque<>();
        pending.push(new Line(0, tree.root().rule(), tree.root()));
        while (!pending.isEmpty()) {
            Line line = pending.pop();
            terminal.out().write(Indent.of(line.depth()) + describe(line.name(), line.match()) + "\n");
            if (line.match() instanceof Node node) {
                List<Line> below = linesBelow(node.captures(), line.depth() + 1);
                for (int i = below.size() - 1; i >= 0; i--) {
                    pending.push(below.get(i));
                }
            }
        }
    }

    private static List<Line> linesBelow(Captures captures, int depth) {
        List<Line> lines = new ArrayList<>();
        for (String name : captures.names()) {
            captures.list(name).forEach(match -> lines.add(new Line(depth, name, match)));
        }
        lines.sort(Comparator.comparingInt((Line line) -> line.match().from())
                .thenComparingInt(line -> line.match().to()));
        return lines;
    }

    /** A capture's name is left out where it only repeats that of the rule or token. */
    private String describe(String name, Match match) {
        if (match instanceof Node node) {
            String title = node.rule() + node.label().map(label -> "#" + label).orElse("");
            return (name.equals(node.rule()) ? "" : name + ": ") + terminal.paint(Terminal.Colour.RULE, title);
        }
        String text = terminal.paint(Terminal.Colour.TEXT, Quoting.printable(Quoting.quote(match.text())));
        if (match instanceof Token token) {
            String kind = Quoting.printable(token.kind());
            return (name.equals(token.kind()) ? "" : name + ": ") + kind + " "
                    + (token.isMissing() ? "(missing)" : text);
        }
        return name + ": " + text;
    }
}
