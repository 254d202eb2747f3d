package dev.ichor.processor.cli;

import static java.util.stream.Collectors.joining;

import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Shape;
import dev.ichor.runtime.Captures;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.text.Quoting;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes each tree as one line of JSON. docs/command-line.md gives the format. */
final class JsonPrinter implements TreePrinter {
    private record CaptureName(String rule, Optional<String> label, String name) {}

    private final Terminal terminal;
    private final Set<CaptureName> lists = new HashSet<>();

    JsonPrinter(Grammar grammar, Terminal terminal) {
        this.terminal = terminal;
        for (Rule rule : grammar.rules()) {
            for (Form form : rule.forms()) {
                for (Shape.Capture capture : form.shape().captures()) {
                    if (capture.multiplicity() == Shape.Multiplicity.LIST) {
                        lists.add(new CaptureName(rule.name(), form.label(), capture.name()));
                    }
                }
            }
        }
    }

    @Override
    public void print(Tree tree) throws IOException {
        Writer out = terminal.out();
        String errors = tree.errors().stream().map(JsonPrinter::error).collect(joining(","));
        out.write(
                "{\"source\":" + string(tree.root().span().source().name()) + ",\"errors\":[" + errors + "],\"root\":");
        // What is still to be written: matches, and the JSON between them.
        Deque<Object> pending = new ArrayDeque<>(List.of(tree.root(), "}\n"));
        while (!pending.isEmpty()) {
            Object next = pending.pop();
            if (next instanceof Node node) {
                List<Object> pieces = pieces(node);
                for (int i = pieces.size() - 1; i >= 0; i--) {
                    pending.push(pieces.get(i));
                }
            } else {
                out.write(next instanceof Match match ? leaf(match) : next.toString());
            }
        }
    }

    private List<Object> pieces(Node node) {
        List<Object> pieces = new ArrayList<>();
        pieces.add("{\"rule\":" + string(node.rule()) + ",\"label\":"
                + node.label().map(JsonPrinter::string).orElse("null") + ",\"span\":" + span(node.span())
                + ",\"captures\":{");
        Captures captures = node.captures();
        String comma = "";
        for (String name : captures.names()) {
            boolean isList = lists.contains(new CaptureName(node.rule(), node.label(), name));
            pieces.add(comma + string(name) + (isList ? ":[" : ":"));
            String gap = "";
            for (Match match : captures.list(name)) {
                pieces.add(gap);
                pieces.add(match);
                gap = ",";
            }
            pieces.add(isList ? "]" : "");
            comma = ",";
        }
        pieces.add("}}");
        return pieces;
    }

    private static String leaf(Match match) {
        String kind = match instanceof Token token
                ? "\"kind\":" + string(token.kind()) + (token.isMissing() ? ",\"missing\":true," : ",")
                : "";
        return "{" + kind + "\"text\":" + string(match.text()) + ",\"span\":" + span(match.span()) + "}";
    }

    private static String error(ParseError error) {
        String expected = error.expected().stream().map(JsonPrinter::string).collect(joining(","));
        return "{\"message\":" + string(error.message()) + ",\"expected\":[" + expected + "],\"span\":"
                + span(error.span()) + "}";
    }

    private static String span(Span span) {
        return "{\"start\":" + span.start() + ",\"end\":" + span.end() + ",\"line\":" + span.line() + ",\"column\":"
                + span.column() + ",\"endLine\":" + span.endLine() + ",\"endColumn\":" + span.endColumn() + "}";
    }

    // The escapes that make a text printable are also JSON's.
    private static String string(String text) {
        return Quoting.printable(Quoting.quote(text));
    }
}
