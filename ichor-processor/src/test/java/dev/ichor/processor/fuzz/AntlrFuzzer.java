package dev.ichor.processor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diagram.DiagramPage;
import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.processor.notation.files.Lookup;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A target for Jazzer: any {@code .g4} files give placed faults or generated source, whatever names they use. A sample
 * is the files {@code A.g4}, {@code B.g4} and so on, with a line of {@code ---} between them.
 */
public final class AntlrFuzzer {
    private static final String DIVIDER = "\n---\n";

    private static final String SPLIT = """
            parser grammar A;
            options { tokenVocab = B; }
            import C;
            tokens { LATE }
            s : (x+=item | '<' .*? ~(TEXT | '>'))* EOF # All ;
            ---
            lexer grammar B;
            import D;
            options { caseInsensitive = true; }
            channels { NOTES }
            OPEN : '<' -> pushMode(Tag) ;
            TEXT : ~[<\\p{Lu}]+ {p("a", 1)}? ;
            mode Tag;
            CLOSE : '>' -> popMode ;
            NAME : LETTER+? EOF? -> type(TEXT), channel(NOTES) ;
            ---
            parser grammar C;
            item : <assoc=right> item TEXT item | TEXT {f();} | LATE ;
            ---
            lexer grammar D;
            fragment LETTER : 'a'..'z' | '\\u{10000}' ;
            mode Tag;
            MORE : . -> more ;
            """;

    private AntlrFuzzer() {}

    /** Writes the seeds into the folder that is named. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        List<String> seeds = seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.writeString(folder.resolve("seed-" + i), seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] data) {
        check(new String(data, UTF_8));
    }

    /** A grammar of four files, and those of the conformance cases. */
    static List<String> seeds() {
        String mark = GrammarFuzzer.mark(Notation.ANTLR);
        List<String> seeds = new ArrayList<>(List.of(SPLIT));
        GrammarFuzzer.seeds().stream()
                .filter(seed -> seed.startsWith(mark))
                .forEach(seed -> seeds.add(seed.substring(mark.length()).split(DIVIDER, 2)[0]));
        return seeds;
    }

    /** Returns whether the grammar is accepted. */
    static boolean check(String sample) {
        List<Source> sources = new ArrayList<>();
        for (String text : sample.split(DIVIDER, 26)) {
            sources.add(Source.of((char) ('A' + sources.size()) + ".g4", text));
        }
        GrammarFiles files = (from, path) -> sources.stream()
                .filter(source -> source.name().equals(path))
                .<Lookup>map(Lookup.Found::new)
                .findFirst()
                .orElse(new Lookup.Missing(List.of()));
        Faults faults = new Faults();
        Optional<Pipeline.Loaded> loaded = Pipeline.load(
                sources.subList(0, 1), new Pipeline.Options(Engine.AUTO, Notation.AUTO, List.of()), files, faults);
        assertThat(loaded.isEmpty()).as("refused, if and only if it has errors").isEqualTo(faults.hasErrors());
        loaded.ifPresent(plan -> {
            assertThat(DiagramPage.html("A", plan.syntax(), plan.grammar())).isNotEmpty();
            assertThat(Pipeline.generate(plan, Declarations.empty("p", "Subject"), faults)
                            .isEmpty())
                    .isEqualTo(faults.hasErrors());
        });
        for (Fault fault : faults.list()) {
            assertThat(fault.code()).as(fault.message()).isNotIn(Code.NAME_CLASH, Code.TYPE_MISMATCH);
            assertThat(FaultRenderer.render(fault)).containsPattern("^[A-Z]\\.g4:\\d+:\\d+: (error|warning): \\[");
        }
        return !faults.hasErrors();
    }
}
