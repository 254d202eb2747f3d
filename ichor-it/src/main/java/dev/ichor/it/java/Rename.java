package dev.ichor.it.java;

import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Renames a method in one file, over the lossless tree, so that every comment and blank stays. It goes by syntax: it
 * changes declarations, calls and method references of that name, and no variable, type or string.
 */
public final class Rename {
    private static final Set<Optional<String>> NAMING_A_METHOD =
            Set.of(Optional.of("method"), Optional.of("call"), Optional.of("methodReference"));

    private Rename() {}

    /** Returns the text of a file with a method renamed. */
    public static String method(Source source, String from, String to) {
        Tree tree = new JavaParser().parse(source);
        Set<Integer> renamed = tree.nodes()
                .filter(node -> NAMING_A_METHOD.contains(node.label()))
                .map(Node::captures)
                .map(captures -> captures.one("name"))
                .filter(name -> name.text().equals(from))
                .map(Match::from)
                .collect(Collectors.toSet());

        StringBuilder out = new StringBuilder();
        for (Token token : tree.tokens()) {
            token.leadingTrivia().forEach(out::append);
            out.append(renamed.contains(token.from()) ? to : token);
        }
        tree.tokens().trailingTrivia().forEach(out::append);
        return out.toString();
    }

    /** Prints the file {@code args[0]} with the method {@code args[1]} renamed to {@code args[2]}. */
    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            System.err.println("usage: Rename FILE OLD NEW");
            System.exit(2);
        }
        System.out.writeBytes(
                method(Source.read(Path.of(args[0])), args[1], args[2]).getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }
}
