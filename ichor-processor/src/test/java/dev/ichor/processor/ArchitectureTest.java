package dev.ichor.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.ichor.processor";

    /** The stages in the order in which data flows. The root package, written as "", runs them. */
    private static final List<List<String>> STAGES = List.of(
            List.of("diag"),
            List.of("notation", "grammar", "automaton"),
            List.of("resolve"),
            List.of("check"),
            List.of("lex", "types", "peg", "ll", "lr"),
            List.of("emit", "vm", "java", "diagram", "ambiguity"),
            List.of(""),
            List.of("lsp"),
            List.of("cli"));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrls(Stream.of(Pipeline.class, Parser.class)
                    .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                    .toList());

    private static String[] packages(List<List<String>> stages) {
        return stages.stream()
                .flatMap(List::stream)
                .map(name -> name.isEmpty() ? ROOT : ROOT + "." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void noStageKnowsALaterOne() {
        for (int i = 0; i + 1 < STAGES.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(STAGES.subList(i, i + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(STAGES.subList(i + 1, STAGES.size())))
                    .check(CLASSES);
        }
        slices().matching(ROOT + ".(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    /** A stage may be split by job. Its own package then counts as one of the parts. */
    @Test
    void thePartsOfAStageHaveNoCycles() {
        slices().matching(ROOT + ".(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void everyPackageIsAStage() {
        assertThat(STAGES.stream().flatMap(List::stream))
                .containsAll(CLASSES.getPackage(ROOT).getSubpackages().stream()
                        .map(JavaPackage::getRelativeName)
                        .toList());
    }

    @Test
    void everyPackageSaysWhatItDoesAndIsNullMarked() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            assertThat(files.filter(Files::isRegularFile).map(Path::getParent).distinct())
                    .isNotEmpty()
                    .allSatisfy(folder -> assertThat(folder.resolve("package-info.java"))
                            .content()
                            .contains("/**", "@NullMarked"));
        }
    }

    @Test
    void onlyEmitTouchesJavaPoet() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".emit..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.palantir.javapoet..")
                .check(CLASSES);
    }

    /** Only ichor.jar has these libraries. No earlier stage knows a later one, so javac never asks for them. */
    @Test
    void onlyTheServersTouchLsp4j() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".lsp.*..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.eclipse.lsp4j..", "com.google.gson..")
                .check(CLASSES);
    }

    @Test
    void onlyTheProcessorAndJavaSeeTheCompiler() {
        DescribedPredicate<JavaClass> compiler = JavaClass.Predicates.resideInAnyPackage("javax..", "com.sun..")
                // JavaPoet takes the one, and the other knows Java's keywords.
                .and(DescribedPredicate.not(JavaClass.Predicates.belongToAnyOf(
                        javax.lang.model.element.Modifier.class, SourceVersion.class)));
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT, ROOT + ".java")
                .should()
                .dependOnClassesThat(compiler)
                .check(CLASSES);
    }

    @Test
    void theRuntimeUsesNoReflectionAndPrintsNothing() {
        noClasses()
                .that()
                .resideInAPackage("dev.ichor.runtime..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.lang.reflect")
                .orShould()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CLASSES);
    }
}
