package dev.ichor.it.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the README and the tutorial word for word, in an empty folder. */
class ReadmeTest {
    private static final Path README = Path.of("../README.md");
    private static final Path TUTORIAL = Path.of("../docs/tutorial.md");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w[^\\n]*)\\n(.*?)^```$");

    @TempDir
    Path folder;

    @Test
    void theFirstCommandLintsAFile() throws Exception {
        List<String> commands = blocks(README, "sh").get(0).lines().toList();
        // This test is part of the second command, which has already built what the first would.
        assertThat(commands).hasSize(2).endsWith("mvn verify");
        String linter = commands.get(0).replace("mvn -q install -DskipTests && ", "");

        assertThat(shell(Path.of(".."), linter).lines().map(line -> line.replaceFirst(".*/", "")))
                .containsExactly(
                        "Sloppy.java:6:5: name is assigned to itself",
                        "Sloppy.java:10:12: a string is compared with ==; use equals");
    }

    @Test
    @Tag("slow")
    void theExampleBuildsWithItsPom() throws Exception {
        saveFiles(README);
        Files.writeString(folder.resolve("pom.xml"), blocks(README, "xml").get(0));

        assertThat(shell(folder, blocks(README, "sh").get(1))).endsWith("42\n");
    }

    @Test
    @Tag("slow")
    void theTutorialPrintsWhatItSays() throws Exception {
        saveFiles(TUTORIAL);
        Files.copy(Jars.ALL_IN_ONE, folder.resolve("ichor.jar"));
        List<String> commands = blocks(TUTORIAL, "sh");
        List<String> outputs = blocks(TUTORIAL, "text test=");

        assertThat(commands).hasSameSizeAs(outputs).isNotEmpty();
        for (int i = 0; i < commands.size(); i++) {
            assertThat(shell(folder, commands.get(i))).isEqualTo(outputs.get(i));
        }
    }

    private static String shell(Path where, String commands) throws Exception {
        return Command.run(Command.THIS_JDK, where, List.of("sh", "-ec", commands))
                .success();
    }

    private static List<String> blocks(Path page, String start) throws IOException {
        return BLOCK.matcher(Files.readString(page))
                .results()
                .filter(block -> block.group(1).startsWith(start))
                .map(block -> block.group(2))
                .toList();
    }

    private void saveFiles(Path page) throws IOException {
        Project project = new Project(folder, Command.THIS_JDK);
        for (var block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
            String[] marks = block.group(1).split("file=", 2);
            if (marks.length == 2) {
                project.save(marks[1], block.group(2));
            }
        }
    }
}
