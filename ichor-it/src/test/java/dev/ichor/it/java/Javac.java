package dev.ichor.it.java;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.net.URI;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * What the parser of the running JDK's javac makes of a file.
 *
 * @param error the code of its first error
 */
record Javac(Optional<String> error, Outline outline) {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);

    static Javac parse(Source source) throws IOException {
        JavaFileObject file =
                new SimpleJavaFileObject(URI.create("string:///" + source.name()), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                        return source.text();
                    }
                };
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        // Left to itself, the parser turns "a" + "b" into one literal.
        List<String> options = List.of("-proc:none", "-XDallowStringFolding=false");
        JavacTask task = (JavacTask) COMPILER.getTask(null, FILES, diagnostics, options, null, List.of(file));
        CompilationUnitTree unit = task.parse().iterator().next();
        Counter counter = new Counter(unit, Trees.instance(task).getSourcePositions());
        counter.scan(unit, null);
        Optional<String> error = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(Diagnostic::getCode)
                .findFirst();
        return new Javac(error, counter.tally.outline());
    }

    private static final class Counter extends TreeScanner<Void, Void> {
        final Outline.Tally tally = new Outline.Tally();
        private final CompilationUnitTree unit;
        private final SourcePositions positions;

        // The variables of `@A(1 + 2) int a, b;` share their modifiers.
        private final Set<Tree> seen = Collections.newSetFromMap(new IdentityHashMap<>());

        Counter(CompilationUnitTree unit, SourcePositions positions) {
            this.unit = unit;
            this.positions = positions;
        }

        @Override
        public Void scan(Tree tree, Void unused) {
            if (!seen.add(tree)) {
                return null;
            }
            tally.types += tree instanceof ClassTree ? 1 : 0;
            tally.methods += tree instanceof MethodTree ? 1 : 0;
            tally.lambdas += tree instanceof LambdaExpressionTree ? 1 : 0;
            tally.casts += tree instanceof TypeCastTree ? 1 : 0;
            if (tree instanceof BinaryTree binary) {
                tally.binary(
                        positions.getStartPosition(unit, binary.getLeftOperand()),
                        positions.getEndPosition(unit, binary.getLeftOperand()),
                        positions.getStartPosition(unit, binary.getRightOperand()),
                        positions.getEndPosition(unit, binary.getRightOperand()));
            }
            return super.scan(tree, null);
        }
    }
}
