package dev.ichor.processor.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Javac;
import dev.ichor.runtime.ParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks the blocks of one page, from the top. {@link DocsTest} lists the marks. */
final class Page {
    static final Path REPOSITORY = Path.of("..").toAbsolutePath().normalize();

    private static final Set<String> MARKS = Set.of(
            "file",
            "engine",
            "refused",
            "warns",
            "parses",
            "input",
            "output",
            "run",
            "fresh",
            "generated",
            "from",
            "test");

    private final String name;
    private final List<Block> blocks;
    private final Path folder;

    /** The programs that have been compiled, by the index of the block at which each starts. */
    private final Map<Integer, Program> programs = new HashMap<>();

    /** What the block before the current one printed. */
    private Optional<String> printed = Optional.empty();

    Page(String name, List<String> lines, Path folder) {
        this.name = name;
        this.blocks = Block.all(lines);
        this.folder = folder;
    }

    List<Block> blocks() {
        return blocks;
    }

    void check(int index) throws IOException, InterruptedException {
        Block block = blocks.get(index);
        Optional<String> before = printed;
        printed = Optional.empty();
        assertThat(MARKS).as("the known marks").containsAll(block.marks().keySet());
        if (block.has("file")) {
            Path file = folder.resolve(block.get("file").orElseThrow());
            Files.createDirectories(file.getParent());
            Files.writeString(file, block.text());
        }
        if (block.has("from")) {
            checkExcerpt(
                    block, Files.readString(REPOSITORY.resolve(block.get("from").orElseThrow())));
        } else if (block.has("test")) {
            assertThat(testSource(block.get("test").orElseThrow()))
                    .as("the test reads the page")
                    .contains(name);
        } else if (block.has("output")) {
            checkOutput(index, before.orElseThrow(() -> new AssertionError("the block above prints nothing")));
        } else if (block.language().equals("java")) {
            checkJava(index);
        } else if (block.language().equals("console")) {
            linkExamples(block);
            ConsoleSession.check(block.text(), folder);
        } else if (GrammarBlocks.isGrammar(block)) {
            printed = Optional.of(GrammarBlocks.checkFaults(block, folder));
        } else if (block.has("parses")) {
            GrammarBlocks.checkLines(grammarAbove(index), folder, block.text());
        } else if (block.has("input")) {
            checkInput(index);
        } else {
            String file =
                    block.get("file").orElseThrow(() -> new AssertionError("no mark says how to check this block"));
            assertThat(blocks.subList(index + 1, blocks.size()))
                    .as("a later block uses " + file)
                    .anyMatch(later ->
                            later.text().contains(Path.of(file).getFileName().toString()));
        }
    }

    private static void checkExcerpt(Block block, String real) {
        assertThat(Quotation.isPartOf(block.text(), real))
                .as("these lines occur:%n%s%nin:%n%s", block.text(), real)
                .isTrue();
    }

    private void checkOutput(int index, String real) {
        Block above = blocks.get(index - 1);
        if (above.language().equals("java") && above.has("refused")) {
            // javac puts the file before each message, and a page may or may not show it.
            for (String line :
                    blocks.get(index).text().lines().map(String::strip).toList()) {
                assertThat(real)
                        .contains(
                                line.equals("...")
                                        ? ""
                                        : line.replaceFirst("^\\S+\\.java:\\d+: (error|warning): ", ""));
            }
        } else {
            Quotation.assertIsAllOf(blocks.get(index).text(), real);
        }
    }

    private void checkInput(int index) throws IOException {
        try {
            printed = Optional.of(GrammarBlocks.parser(grammarAbove(index), folder)
                    .parse(blocks.get(index).text())
                    .toString());
        } catch (ParseException e) {
            printed = Optional.of(e.getMessage());
            assertThat(outputFollows(index))
                    .as("the page shows the error: %s", e.getMessage())
                    .isTrue();
        }
    }

    private void checkJava(int index) throws IOException, InterruptedException {
        Block block = blocks.get(index);
        if (block.has("refused")) {
            Javac javac = new Program(List.of(block), savedBefore(index)).javac();
            printed = Optional.of(javac.report());
            assertThat(javac.succeeded()).as("it compiles").isFalse();
            assertThat(outputFollows(index))
                    .as("the page shows the error: %s", javac.report())
                    .isTrue();
        } else if (block.has("generated")) {
            checkExcerpt(
                    block,
                    String.join("\n", programAt(index).javac().generated().values()));
        } else {
            printed = programAt(index).run(block, folder);
        }
    }

    private Program programAt(int index) {
        int start = index;
        while (start > 0 && !blocks.get(start).has("fresh")) {
            start--;
        }
        return programs.computeIfAbsent(start, first -> {
            List<Block> parts = new ArrayList<>();
            int last = first;
            for (int i = first;
                    i < blocks.size() && (i == first || !blocks.get(i).has("fresh"));
                    i++) {
                if (blocks.get(i).isProgram()) {
                    parts.add(blocks.get(i));
                    last = i;
                }
            }
            return new Program(parts, savedBefore(last));
        });
    }

    private Map<String, String> savedBefore(int index) {
        Map<String, String> files = new LinkedHashMap<>();
        for (Block block : blocks.subList(0, index)) {
            block.get("file").filter(file -> !file.endsWith(".java")).ifPresent(file -> files.put(file, block.text()));
        }
        return files;
    }

    private Block grammarAbove(int index) {
        return blocks.subList(0, index).stream()
                .filter(GrammarBlocks::isGrammar)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new AssertionError("no grammar stands above"));
    }

    private boolean outputFollows(int index) {
        return index + 1 < blocks.size() && blocks.get(index + 1).has("output");
    }

    private void linkExamples(Block session) throws IOException {
        if (session.text().contains("ichor-it/") && !Files.exists(folder.resolve("ichor-it"))) {
            Files.createSymbolicLink(folder.resolve("ichor-it"), REPOSITORY.resolve("ichor-it"));
        }
    }

    private static String testSource(String className) throws IOException {
        for (String module : List.of("ichor-it", "ichor-processor", "ichor-runtime")) {
            Path tests = REPOSITORY.resolve(module).resolve("src");
            try (Stream<Path> files = Files.walk(tests)) {
                Optional<Path> found =
                        files.filter(file -> file.endsWith(className + ".java")).findFirst();
                if (found.isPresent()) {
                    return Files.readString(found.get());
                }
            }
        }
        throw new AssertionError("no test is called " + className);
    }
}
