package dev.ichor.processor.docs;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks every fenced block of the README and the manual; {@code -Dichor.docs=hooks} keeps one page. The words after a
 * block's opening fence say how, and a block that says nothing fails. Each page has a scratch folder.
 *
 * <ul>
 *   <li>{@code aether}, or another notation: a grammar that loads. It may have {@code engine=lr}, {@code
 *       refused=conflict} and {@code warns=unused}.
 *   <li>{@code file=name}: also saved under that name.
 *   <li>{@code text parses}: each line parses with the last grammar, or gives the dump or error after its {@code =>}.
 *   <li>{@code text input}: one input for the last grammar.
 *   <li>{@code java}: types, compiled with the page's other Java; a {@code main} is run. {@code run} marks statements,
 *       {@code fresh} forgets the Java above, {@code refused} must not compile, and {@code generated} is an excerpt of
 *       what the processor wrote. The usual imports are implied.
 *   <li>{@code text output}: what the block above printed.
 *   <li>{@code console}: calls of the command line after {@code $}, each with its output.
 *   <li>{@code from=path}: an excerpt of that file of the repository.
 *   <li>{@code test=SomeTest}: that test reads the block and runs it.
 * </ul>
 *
 * <p>In output and in excerpts, a line of three dots stands for any number of lines.
 */
class DocsTest {
    @TempDir
    Path scratch;

    @TestFactory
    List<DynamicTest> everyBlockHolds() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path file : pages()) {
            String name = file.getFileName().toString();
            Page page = new Page(name, Files.readAllLines(file), Files.createTempDirectory(scratch, "page"));
            for (int i = 0; i < page.blocks().size(); i++) {
                int index = i;
                tests.add(dynamicTest(name + ":" + page.blocks().get(i).line(), () -> page.check(index)));
            }
        }
        return tests;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```|no mark|```",
                "```sh|mvn verify|```",
                "```text outptu|a misspelled mark|```",
                "```text file=unused.txt|x|```",
                "```aether|a := b|```",
                "```aether warns=unused|a := 'x'|```",
                "```aether|a := 'x'|```|```text parses|y|```",
                "```aether|a := 'x'|```|```text parses|x => (a)|```",
                "```aether|a := 'x'|```|```text input|y|```",
                "```xml from=pom.xml|<modules>|</modules>|```",
                "```console|$ ichor --version|ichor 0|```",
                "```console|$ ichor --help|...|Examples:|```",
                "```java|class A { int a = true; }|```",
                "```java run|System.out.println(1);|```|```text output|2|```"
            })
    void aWrongPageFails(String lines) {
        Page page = new Page("wrong.md", List.of(lines.split("\\|")), scratch);
        int last = page.blocks().size() - 1;
        assertThatThrownBy(() -> {
                    for (int i = 0; i <= last; i++) {
                        page.check(i);
                    }
                })
                .isInstanceOf(AssertionError.class);
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(Page.REPOSITORY, 2)) {
            return files.filter(file -> file.getParent().equals(Page.REPOSITORY)
                            || file.getParent().endsWith("docs"))
                    .filter(file -> file.toString().endsWith(".md"))
                    .filter(file -> file.getFileName().toString().contains(System.getProperty("ichor.docs", "")))
                    .sorted()
                    .toList();
        }
    }
}
