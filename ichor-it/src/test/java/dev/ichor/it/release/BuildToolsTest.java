package dev.ichor.it.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ichor.runtime.spi.AbstractParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Builds a user's project with each tool, against the artifacts that the slow profile installs. It does so on this JDK
 * and on the one in {@code ichor.jdk25}; Gradle is the program in {@code ichor.gradle}.
 */
@Tag("slow")
@ParameterizedClass
@MethodSource("jdks")
class BuildToolsTest {
    private static final String GREETING = "src/main/java/demo/Greeting.java";
    /** A home of its own, so that the daemon which a test stops is nobody else's. */
    static final String GRADLE_HOME =
            "--gradle-user-home=" + Path.of("target/gradle-home").toAbsolutePath();

    static final String REPOSITORY = "-Dmaven.repo.local="
            + System.getProperty("localRepository", System.getProperty("user.home") + "/.m2/repository");

    @Parameter
    Path jdk;

    @TempDir
    Path folder;

    static Stream<Path> jdks() {
        return Stream.concat(
                        Stream.of(Command.THIS_JDK),
                        Stream.ofNullable(System.getProperty("ichor.jdk25")).map(Path::of))
                .distinct();
    }

    @Test
    void maven() throws Exception {
        Project project = Project.create(folder, jdk, "maven");
        Callable<Command> build = () -> project.run("mvn", "-B", "-q", REPOSITORY, "test-compile");

        followsEdits(project, build, "target/classes");
        followsEditsInTestSources(project, build, "target/test-classes");
        explainsFaults(project, build);
        followsEditsInAModule(project, build, "target/classes");
    }

    @Test
    void mavenNeedsNoSnippetForAGrammarInTheAnnotation() throws Exception {
        Project project = Project.create(folder, jdk, "maven");
        project.edit("pom.xml", "<phase>initialize</phase>", "<phase>none</phase>");
        Callable<Command> build = () -> project.run("mvn", "-B", "-q", REPOSITORY, "compile");
        build.call().success();

        project.edit(GREETING, "'hello' name", "'howdy' nane");
        assertThat(build.call().failure()).contains("[undefined-name]");
        assertThat(build.call().failure()).as("a second try").contains("[undefined-name]");

        project.edit(GREETING, "nane", "name");
        build.call().success();
        assertThat(project.prints("target/classes", "demo.Main")).startsWith("[\"howdy\"]");
    }

    @Test
    void gradleWithGroovy() throws Exception {
        gradle("gradle-groovy", "build.gradle");
    }

    @Test
    void gradleWithKotlin() throws Exception {
        gradle("gradle-kotlin", "build.gradle.kts");
    }

    private void gradle(String tool, String script) throws Exception {
        String gradle = System.getProperty("ichor.gradle");
        assumeTrue(gradle != null, "ichor.gradle names no Gradle");
        Project project = Project.create(folder, jdk, tool);
        Callable<Command> build =
                () -> project.run(gradle, GRADLE_HOME, REPOSITORY, "--offline", "--info", "testClasses");
        try {
            followsEdits(project, build, "build/classes/java/main");
            followsEditsInTestSources(project, build, "build/classes/java/test");

            project.edit("src/main/java/demo/Main.java", "left + right", "right + left");
            assertThat(build.call().success()).contains("Incremental compilation of");

            keepsParsersWhenOnlyWhatTheyUseChanges(project, build, script);
            explainsFaults(project, build);

            // A folder that is missing from the source path would draw a warning.
            project.edit("src/test/java/trial/Trial.java", "file = \"trial.aether\"", "\"trial := 'try'\"");
            Files.move(folder.resolve("src/test/resources"), folder.resolve("unused"));
            project.edit(script, "resources.sourceDirectories", "allSource.sourceDirectories");
            followsEditsInAModule(project, build, "build/classes/java/main");
        } finally {
            project.run(gradle, GRADLE_HOME, "--stop");
        }
    }

    /** Gradle deletes the parser here, and finds the interface to process again only by its class file. */
    private static void keepsParsersWhenOnlyWhatTheyUseChanges(Project project, Callable<Command> build, String script)
            throws Exception {
        String classes = "build/classes/java/main";
        project.add("hooked");
        // javac's lint objects when any processor writes a class again that Gradle has kept.
        project.edit(script, "-Xlint:all", "-Xlint:all,-processing");
        build.call().success();
        assertThat(project.prints(classes, "demo.Words")).isEqualTo("1:1 3\n");

        project.edit("src/main/java/demo/Scan.java", "offset + 1", "offset + 2");
        assertThat(build.call().success()).contains("Incremental compilation of");
        assertThat(project.prints(classes, "demo.Words")).isEqualTo("1:1 2\n");

        // The parent interface is a class file by now.
        project.edit("src/main/java/demo/Words.java", "word := PIECE+", "word := PIECE PIECE+");
        assertThat(build.call().success()).contains("Incremental compilation of");
        assertThat(project.prints(classes, "demo.Words")).isEqualTo("1:1 2\n");

        Files.copy(Jars.ALL_IN_ONE, project.folder().resolve("other-runtime.jar"));
        String runtime = "dev.ichor:ichor-runtime:" + AbstractParser.VERSION;
        project.edit(
                script,
                script.endsWith(".kts") ? '"' + runtime + '"' : "'" + runtime + "'",
                "files(\"other-runtime.jar\")");
        build.call().success();
        assertThat(project.prints(classes, "demo.Main")).endsWith("42\n");
        project.edit(script, "files(\"other-runtime.jar\")", '"' + runtime + '"');
        build.call().success();
        assertThat(project.prints(classes, "demo.Words")).isEqualTo("1:1 2\n");
    }

    @Test
    void javac() throws Exception {
        byScript("javac");
    }

    @Test
    void ecj() throws Exception {
        Files.copy(Command.homeOf(BatchCompiler.class), folder.resolve("ecj.jar"));
        Project project = byScript("ecj");

        project.edit("build.sh", "java -jar", "java --limit-modules java.se -jar");
        assertThat(project.run("sh", "build.sh").success()).as("warnings").isEmpty();
        project.edit(GREETING, "'howdy' name", "'howdy' nane");
        assertThat(project.run("sh", "build.sh").failure()).contains("[undefined-name]");
    }

    private Project byScript(String tool) throws Exception {
        Project project = Project.create(folder, jdk, tool);
        Files.copy(Jars.ALL_IN_ONE, folder.resolve("ichor.jar"));
        Callable<Command> build = () -> project.run("sh", "build.sh");

        followsEdits(project, build, "out");
        explainsFaults(project, build);
        return project;
    }

    @Test
    void aNamedModuleCompilesWithoutAWarningAndNeedsOnlyTheRuntime() throws Exception {
        Project project = Project.create(folder, jdk, "module");
        Files.move(folder.resolve(Project.GRAMMAR_FILE), folder.resolve("src/main/java/demo/sum.aether"));
        String modules = Command.searchPath(Jars.RUNTIME, Jars.of("annotations", ""));
        project.save("sources", String.join("\n", sourcesOf("src/main/java")));

        assertThat(project.run(
                                jdk.resolve("bin/javac"),
                                "-Xlint:all",
                                "-Werror",
                                "-p",
                                modules,
                                "-processorpath",
                                Jars.ALL_IN_ONE,
                                "-d",
                                "out",
                                "@sources")
                        .success())
                .isEmpty();
        assertThat(Command.java(jdk, folder, "-p", Command.searchPath("out", Jars.RUNTIME), "-m", "demo/demo.Main")
                        .success())
                .endsWith("42\n");
    }

    @Test
    void besideAProcessorWithItsOwnJavaPoetWhoseClassAGrammarDeclares() throws Exception {
        Project project = Project.create(folder, jdk, "neighbour");
        Path javac = jdk.resolve("bin/javac");
        project.save("sources", String.join("\n", sourcesOf("mint")));
        project.run(javac, "-d", "mint", "@sources").success();

        for (String processors :
                new String[] {Command.searchPath("mint", Jars.ALL_IN_ONE), Command.searchPath(Jars.ALL_IN_ONE, "mint")
                }) {
            Path out = Files.createTempDirectory(folder, "out");
            project.run(javac, "-cp", Jars.ALL_IN_ONE, "-processorpath", processors, "-d", out, "Price.java")
                    .success();

            assertThat(project.prints(out.toString(), "Price")).isEqualTo("Money[cents=250]\n");
        }
    }

    private String[] sourcesOf(String root) throws IOException {
        return Programs.files(folder.resolve(root), ".java").stream()
                .map(file -> folder.relativize(file).toString())
                .toArray(String[]::new);
    }

    private static void followsEdits(Project project, Callable<Command> build, String classes) throws Exception {
        build.call().success();
        assertThat(project.prints(classes, "demo.Main")).isEqualTo("[\"hello\"] [\"+\", end of input]\n42\n");

        project.edit(Project.GRAMMAR_FILE, "'+'", "'&'");
        build.call().success();
        assertThat(project.prints(classes, "demo.Main")).startsWith("[\"hello\"] [\"&\", ");

        project.edit(GREETING, "'hello'", "'howdy'");
        build.call().success();
        assertThat(project.prints(classes, "demo.Main")).startsWith("[\"howdy\"] [\"&\", ");
    }

    private static void followsEditsInTestSources(Project project, Callable<Command> build, String classes)
            throws Exception {
        assertThat(project.prints(classes, "trial.Trial")).isEqualTo("[\"try\"]\n");

        project.edit("src/test/resources/trial/trial.aether", "'try'", "'retry'");
        build.call().success();
        assertThat(project.prints(classes, "trial.Trial")).isEqualTo("[\"retry\"]\n");
    }

    private static void followsEditsInAModule(Project project, Callable<Command> build, String classes)
            throws Exception {
        project.add("module");
        build.call().success();

        project.edit(Project.GRAMMAR_FILE, "'+'", "'%'");
        build.call().success();
        assertThat(project.folder().resolve(classes + "/module-info.class")).exists();
        assertThat(project.prints(classes, "demo.Main")).contains("[\"%\", ");
    }

    private static void explainsFaults(Project project, Callable<Command> build) throws Exception {
        project.edit(GREETING, "'howdy' name", "'howdy' nane");
        project.delete(Project.GRAMMAR_FILE);

        assertThat(build.call().failure())
                .contains("Greeting:2:21: error: [undefined-name]", "2 | greeting := 'howdy' nane")
                .contains("the grammar file \"sum.aether\" was not found", "the class path: ", "Maven: ", "Gradle: ")
                .doesNotContain("cannot find symbol", "cannot be resolved");

        // Nothing that the failed build left behind is in the way of the next.
        project.edit(GREETING, "nane", "name");
        project.save(Project.GRAMMAR_FILE, "NUMBER := [0-9]+ sum := left:sum '+' right:NUMBER #add | NUMBER");
        build.call().success();
    }
}
