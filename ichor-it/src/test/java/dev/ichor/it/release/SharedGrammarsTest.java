package dev.ichor.it.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds a grammar that imports a file beside it and one of another module, with the set-ups of the manual. */
@Tag("slow")
class SharedGrammarsTest {
    private static final String WORDS = "base/src/main/resources/base/words.aether";

    @TempDir
    Path folder;

    @Test
    void maven() throws Exception {
        Project project = create("shared-maven", "maven/pom.xml");
        project.edit("app/pom.xml", "<dependencies>", "<dependencies>" + snippet("xml"));
        Callable<Command> build = () -> project.run("mvn", "-B", "-q", BuildToolsTest.REPOSITORY, "package");

        followsEdits(project, build, "app/target/classes");
        assertThat(folder.resolve("base/target/base-1.jar")).exists();

        project.add("shared-modules");
        project.edit(WORDS, "'howdy'", "'hi'");
        build.call().success();
        assertThat(project.prints("app/target/classes", "demo.Letter")).contains("\"hi\"");
    }

    @Test
    void gradle() throws Exception {
        String gradle = System.getProperty("ichor.gradle");
        assumeTrue(gradle != null, "ichor.gradle names no Gradle");
        Project project = create("shared-gradle", "gradle-groovy/build.gradle");
        project.edit("app/build.gradle", "dependencies {", snippet("groovy") + "dependencies {");
        try {
            followsEdits(
                    project,
                    () -> project.run(
                            gradle, BuildToolsTest.GRADLE_HOME, BuildToolsTest.REPOSITORY, "--offline", "classes"),
                    "app/build/classes/java/main");
        } finally {
            project.run(gradle, BuildToolsTest.GRADLE_HOME, "--stop");
        }
    }

    /** The importing module has the build file of a project that stands alone. */
    private Project create(String tool, String buildFile) throws IOException {
        Project project = new Project(folder, Command.THIS_JDK);
        project.add("shared");
        project.add(tool);
        Path file = Path.of("src/test/projects", buildFile);
        project.save("app/" + file.getFileName(), Files.readString(file));
        return project;
    }

    private static String snippet(String language) throws IOException {
        String page = Files.readString(Path.of("../docs/build.md"));
        String fence = "```" + language + " test=SharedGrammarsTest\n";
        assertThat(page).contains(fence);
        int start = page.indexOf(fence) + fence.length();
        return page.substring(start, page.indexOf("```", start));
    }

    private static void followsEdits(Project project, Callable<Command> build, String classes) throws Exception {
        build.call().success();
        assertThat(project.prints(classes, "demo.Letter")).isEqualTo("[\"hello\", \"moin\"]\n");

        project.edit("app/src/main/resources/demo/local.aether", "'moin'", "'servus'");
        build.call().success();
        assertThat(project.prints(classes, "demo.Letter")).isEqualTo("[\"hello\", \"servus\"]\n");

        project.edit(WORDS, "'hello'", "'howdy'");
        build.call().success();
        assertThat(project.prints(classes, "demo.Letter")).isEqualTo("[\"howdy\", \"servus\"]\n");
    }
}
