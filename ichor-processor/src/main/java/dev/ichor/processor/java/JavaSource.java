package dev.ichor.processor.java;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.BiConsumer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * The source file of an element. Only javac shows it, and not when Gradle compiles incrementally.
 * No other class touches {@code jdk.compiler}, which ecj can run without.
 */
final class JavaSource {
    private final Trees trees;
    private final CompilationUnitTree unit;
    private final Element element;

    private JavaSource(Trees trees, CompilationUnitTree unit, Element element) {
        this.trees = trees;
        this.unit = unit;
        this.element = element;
    }

    static Optional<JavaSource> of(ProcessingEnvironment env, Element element) {
        try {
            Trees trees = Trees.instance(env);
            return Optional.ofNullable(trees.getPath(element))
                    .map(path -> new JavaSource(trees, path.getCompilationUnit(), element));
        } catch (IllegalArgumentException notJavac) {
            return Optional.empty();
        }
    }

    Optional<Path> folder() {
        URI uri = unit.getSourceFile().toUri();
        return "file".equals(uri.getScheme()) ? Optional.ofNullable(Path.of(uri).getParent()) : Optional.empty();
    }

    /** The imported names, as written. */
    List<String> imports() {
        return unit.getImports().stream()
                .map(tree -> tree.getQualifiedIdentifier().toString())
                .toList();
    }

    /** How a string among the element's annotations was written; empty if it is a constant or a concatenation. */
    Optional<Spelling> spelling(AnnotationMirror annotation, AnnotationValue string) {
        Tree tree = trees.getTree(element, annotation, string);
        if (tree == null || tree.getKind() != Tree.Kind.STRING_LITERAL) {
            return Optional.empty();
        }
        SourcePositions positions = trees.getSourcePositions();
        int start = (int) positions.getStartPosition(unit, tree);
        int end = (int) positions.getEndPosition(unit, tree);
        try {
            CharSequence text = unit.getSourceFile().getCharContent(true);
            return start < end ? Spelling.of(text, start, end, (String) string.getValue()) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For each of these offsets, what prints a message there. */
    Map<Integer, BiConsumer<Diagnostic.Kind, String>> printers(SortedSet<Integer> offsets) {
        Map<Integer, BiConsumer<Diagnostic.Kind, String>> printers = new HashMap<>();
        treesAt(offsets)
                .forEach((offset, tree) ->
                        printers.put(offset, (kind, message) -> trees.printMessage(kind, message, tree, unit)));
        return printers;
    }

    /**
     * Makes a tree at each offset. javac places a message only at a tree, and has none inside a literal, so these come
     * from parsing a blank class with a semicolon at each offset.
     */
    private static Map<Integer, Tree> treesAt(SortedSet<Integer> offsets) {
        Map<Integer, Tree> found = new HashMap<>();
        JavaCompiler javac = offsets.isEmpty() ? null : ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            return found;
        }
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            JavacTask task = (JavacTask) javac.getTask(
                    null, files, ignored -> {}, List.of("-proc:none"), null, List.of(semicolonsAt(offsets)));
            CompilationUnitTree blank = task.parse().iterator().next();
            SourcePositions positions = Trees.instance(task).getSourcePositions();
            new TreeScanner<@Nullable Void, @Nullable Void>() {
                @Override
                public @Nullable Void visitEmptyStatement(EmptyStatementTree tree, @Nullable Void unused) {
                    found.put((int) positions.getStartPosition(blank, tree), tree);
                    return null;
                }
            }.scan(blank, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }

    private static JavaFileObject semicolonsAt(SortedSet<Integer> offsets) {
        char[] text = new char[offsets.last() + 1];
        Arrays.fill(text, ' ');
        offsets.forEach(offset -> text[offset] = ';');
        // This is no longer than "@Grammar(", which stands before any of the offsets.
        String head = "class A{{";
        head.getChars(0, head.length(), text, 0);
        return new SimpleJavaFileObject(URI.create("blank:/A.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return new String(text) + "}}";
            }
        };
    }
}
