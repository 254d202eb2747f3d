package dev.ichor.processor.notation.parts;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.notation.aether.Aether;
import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.processor.notation.standard.Dialects;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/** Follows {@code @import}, and reads each file once. */
final class Imports {
    /** A file, and what was read of it if it is in Aether. The texts that a grammar starts from count as one file. */
    record Part(List<Source> sources, Notation notation, Optional<Syntax> syntax) {}

    private static final class Node {
        final Part part;
        final int number;
        final List<Node> imported = new ArrayList<>();
        int importers;
        boolean finished;

        Node(Part part, int number) {
            this.part = part;
            this.number = number;
        }
    }

    private final GrammarFiles files;
    private final Faults faults;
    private final Map<Source, Node> nodes = new HashMap<>();
    private long characters;
    private boolean complete = true;

    private Imports(GrammarFiles files, Faults faults) {
        this.files = files;
        this.faults = faults;
    }

    /**
     * Returns the files in the order of their first import, but each after all that import it. There are none if one
     * cannot be read.
     */
    static List<Part> follow(Part first, GrammarFiles files, Faults faults) {
        Imports imports = new Imports(files, faults);
        Queue<Node> ready = new PriorityQueue<>(Comparator.comparingInt(node -> node.number));
        ready.add(imports.visit(first));
        List<Part> parts = new ArrayList<>();
        while (!ready.isEmpty()) {
            Node node = ready.remove();
            parts.add(node.part);
            for (Node next : node.imported) {
                if (--next.importers == 0) {
                    ready.add(next);
                }
            }
        }
        return imports.complete ? parts : List.of();
    }

    private Node visit(Part part) {
        Node node = new Node(part, nodes.size());
        for (Source source : part.sources()) {
            nodes.put(source, node);
            characters += source.text().length();
        }
        for (Syntax.Import pragma :
                part.syntax().map(syntax -> syntax.pragmas(Syntax.Import.class)).orElse(List.of())) {
            Optional<Source> file =
                    files.find(pragma.place().source(), pragma.path()).orReport(pragma.path(), pragma.place(), faults);
            complete &= file.isPresent();
            file.map(source -> nodes.containsKey(source) ? nodes.get(source) : visit(read(source, pragma)))
                    // One that is not finished closes a cycle, and so is ahead already.
                    .filter(next -> next.finished)
                    .ifPresent(next -> {
                        node.imported.add(next);
                        next.importers++;
                    });
        }
        node.finished = true;
        return node;
    }

    private Part read(Source source, Syntax.Import pragma) {
        if (characters + source.text().length() > GrammarLimit.TEXT.most()) {
            throw new Unreadable(GrammarLimit.TEXT.exceededAt(pragma.place()));
        } else if (nodes.size() >= GrammarLimit.FILES.most()) {
            throw new Unreadable(GrammarLimit.FILES.exceededAt(pragma.place()));
        }
        Notation notation = Dialects.notationOf(source);
        if (notation == Notation.ANTLR) {
            throw new Unreadable(new Fault(
                    Code.UNSUPPORTED,
                    pragma.place(),
                    "an ANTLR grammar cannot be imported here; to change it, import it in another .g4 file",
                    List.of()));
        }
        List<Source> sources = List.of(source);
        return new Part(
                sources,
                notation,
                notation == Notation.AETHER ? Optional.of(Aether.read(sources, faults)) : Optional.empty());
    }
}
