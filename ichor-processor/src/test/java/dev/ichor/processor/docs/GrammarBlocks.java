package dev.ichor.processor.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.Interpreter;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.notation.files.DiskFiles;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Checks grammars, and the inputs that follow them. */
final class GrammarBlocks {
    private GrammarBlocks() {}

    static boolean isGrammar(Block block) {
        return Arrays.stream(Notation.values())
                .anyMatch(notation -> notation.name().equals(constant(block.language())));
    }

    /** Checks that a grammar has the faults that its marks name, and returns them as users see them. */
    static String checkFaults(Block grammar, Path folder) throws IOException {
        Faults faults = new Faults();
        Pipeline.Options options = new Pipeline.Options(engine(grammar), notation(grammar), List.of());
        boolean loads = Pipeline.load(
                        List.of(source(grammar, folder)),
                        options,
                        new DiskFiles(GrammarBlocks.class.getClassLoader()),
                        faults)
                .isPresent();
        String report = faults.list().stream().map(FaultRenderer::render).collect(joining("\n"));
        assertThat(loads).as("the grammar loads; %s", report).isEqualTo(!grammar.has("refused"));
        grammar.get("refused").ifPresent(code -> assertThat(report).contains("error: [" + code + "]"));
        grammar.get("warns").ifPresent(code -> assertThat(report).contains("warning: [" + code + "]"));
        return report;
    }

    /** Each line is an input that must parse, or an input, an arrow and its outcome. */
    static void checkLines(Block grammar, Path folder, String lines) throws IOException {
        Parser parser = parser(grammar, folder);
        for (String line : lines.lines().filter(each -> !each.isBlank()).toList()) {
            String[] halves = line.split(" +=> (?=\\([a-z]|error \\d)", 2);
            if (halves.length == 2) {
                assertThat(Outcomes.of(parser, halves[0])).as(halves[0]).isEqualTo(halves[1]);
            } else {
                assertThat(Outcomes.of(parser, line)).as(line).startsWith("(");
            }
        }
    }

    static Parser parser(Block grammar, Path folder) throws IOException {
        return Interpreter.builder()
                .engine(engine(grammar))
                .notation(notation(grammar))
                .load(source(grammar, folder));
    }

    /** Only a file has others beside it. Any other grammar keeps a short name, for the messages that a page shows. */
    private static Source source(Block grammar, Path folder) throws IOException {
        if (grammar.has("file") && grammar.text().contains("@import")) {
            return Source.read(folder.resolve(grammar.get("file").orElseThrow()));
        }
        return Source.of(grammar.get("file").orElse("grammar"), grammar.text());
    }

    private static Engine engine(Block grammar) {
        return Engine.valueOf(constant(grammar.get("engine").orElse("auto")));
    }

    private static Notation notation(Block grammar) {
        return Notation.valueOf(constant(grammar.language()));
    }

    private static String constant(String word) {
        return word.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
