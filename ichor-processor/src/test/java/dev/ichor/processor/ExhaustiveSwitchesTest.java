package dev.ichor.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.codeUnits;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import com.tngtech.archunit.core.domain.InstanceofCheck;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Pattern;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When a kind of expression or pattern is added, the compiler must find all code that tells the kinds apart. */
class ExhaustiveSwitchesTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(Expr.class.getProtectionDomain().getCodeSource().getLocation());

    @ParameterizedTest
    @ValueSource(classes = {Expr.class, Pattern.class})
    void noMethodTestsForSeveralKinds(Class<?> family) {
        codeUnits().should(testForOneKindAtMost(family)).check(CLASSES);
    }

    private static ArchCondition<JavaCodeUnit> testForOneKindAtMost(Class<?> family) {
        return new ArchCondition<>("switch on tag() to tell several kinds of " + family.getSimpleName() + " apart") {
            @Override
            public void check(JavaCodeUnit method, ConditionEvents events) {
                List<String> kinds = method.getInstanceofChecks().stream()
                        .map(InstanceofCheck::getRawType)
                        .filter(type -> type.isAssignableTo(family))
                        .map(JavaClass::getSimpleName)
                        .distinct()
                        .toList();
                if (kinds.size() > 1) {
                    events.add(SimpleConditionEvent.violated(method, method.getFullName() + " tests for " + kinds));
                }
            }
        };
    }

    /** Java checks only a switch expression for missing cases, and only if it has no default. */
    @Test
    void aSwitchOnATagIsAnExpressionWithoutADefault() throws IOException {
        List<String> unchecked = new ArrayList<>();
        List<String> checked = new ArrayList<>();
        for (CompilationUnitTree file : sourcesWithTags()) {
            new TreeScanner<Void, Void>() {
                @Override
                public Void visitSwitch(SwitchTree tree, Void unused) {
                    note(tree.getExpression(), unchecked);
                    return super.visitSwitch(tree, null);
                }

                @Override
                public Void visitSwitchExpression(SwitchExpressionTree tree, Void unused) {
                    boolean hasDefault = tree.getCases().stream()
                            .anyMatch(arm -> arm.getExpressions().isEmpty());
                    note(tree.getExpression(), hasDefault ? unchecked : checked);
                    return super.visitSwitchExpression(tree, null);
                }

                private void note(Tree selector, List<String> into) {
                    if (selector.toString().endsWith("tag())")) {
                        into.add(file.getSourceFile().getName() + ": switch " + selector);
                    }
                }
            }.scan(file, null);
        }
        assertThat(checked).isNotEmpty();
        assertThat(unchecked).isEmpty();
    }

    private static Iterable<? extends CompilationUnitTree> sourcesWithTags() throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        List<Path> sources = new ArrayList<>();
        try (Stream<Path> all = Files.walk(Path.of("src/main/java"));
                StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                if (Files.readString(file).contains("tag())")) {
                    sources.add(file);
                }
            }
            return ((JavacTask) javac.getTask(
                            null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources)))
                    .parse();
        }
    }
}
