package dev.ichor.processor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.conformance.Cases;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diagram.DiagramPage;
import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.processor.notation.files.Lookup;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The targets for the readers: any text gives placed faults, or a parser that answers.
 *
 * <p>A sample is a grammar, then after each line of {@code ===} a file that it may name, and then after each line of
 * {@code ---} an input. The files go by the first letters of their names, from {@code B} on.
 */
public final class GrammarFuzzer {
    private static final String INPUT = "\n---\n";
    private static final String FILE = "\n===\n";
    /** Writing source takes twenty times as long as all the rest, so only one sample in so many gets that far. */
    private static final int GENERATED = 32;

    private static final Pattern PLACED = Pattern.compile(".+:\\d+:\\d+: (error|warning): \\[");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    private static final String ANTLR_FILES = """
            parser grammar A;
            options { tokenVocab = B; }
            import C;
            tokens { LATE }
            s : (x+=item | '<' .*? ~(TEXT | '>'))* EOF # All ;
            ===
            lexer grammar B;
            import D;
            options { caseInsensitive = true; }
            channels { NOTES }
            OPEN : '<' -> pushMode(Tag) ;
            TEXT : ~[<\\p{Lu}]+ {p("a", 1)}? ;
            mode Tag;
            CLOSE : '>' -> popMode ;
            NAME : LETTER+? EOF? -> type(TEXT), channel(NOTES) ;
            ===
            parser grammar C;
            item : <assoc=right> item TEXT item | TEXT {f();} | LATE ;
            ===
            lexer grammar D;
            fragment LETTER : 'a'..'z' | '\\u{10000}' ;
            mode Tag;
            MORE : . -> more ;
            """;

    private static final String AETHER_FILES = """
            @import "B.aether"
            @import "C.abnf"
            @tokens word
            @override N := [0-9]+
            s := list<item>
            item |= WORD #word
            ===
            @describe "an item" { item }
            N := DIGIT
            list<x> := '[' xs=x ** ',' ']'
            item := N | list<item> #nested
            ===
            word = 1*ALPHA ["-" 1*ALPHA]
            ---
            [12, [a-b]]""";

    private static Notation notation = Notation.AETHER;

    private GrammarFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) {
        notation = Notation.valueOf(arguments[0]);
    }

    /** The hash picks the engine, so that a sample does the same in each run, and its mutants reach all engines. */
    public static void fuzzerTestOneInput(byte[] data) {
        String sample = new String(data, UTF_8);
        int hash = sample.hashCode() >>> 1;
        int engines = TestGrammar.ENGINES.size();
        check(sample, notation, TestGrammar.ENGINES.get(hash % engines), hash / engines % GENERATED == 0);
    }

    /** The conformance cases of a notation, after a grammar of several files if it can have one. */
    static List<String> seeds(Notation notation) {
        List<String> seeds = new ArrayList<>();
        if (notation == Notation.ANTLR || notation == Notation.AETHER) {
            seeds.add(notation == Notation.ANTLR ? ANTLR_FILES : AETHER_FILES);
        }
        Cases.selected().stream()
                .filter(one -> one.grammar().notation() == notation)
                .map(one -> one.examples().stream()
                        .limit(4)
                        .map(example -> INPUT + example.input())
                        .collect(Collectors.joining("", one.grammar().text(), "")))
                .distinct()
                .forEach(seeds::add);
        return seeds;
    }

    /** The sample's first file, if it names no other. */
    static Optional<String> grammarAlone(String sample) {
        return Optional.of(sample.split(INPUT, 2)[0]).filter(grammar -> !grammar.contains(FILE));
    }

    /** Returns whether the grammar is accepted. */
    static boolean check(String sample, Notation notation, Engine engine, boolean generate) {
        List<String> parts = List.of(sample.split(INPUT, -1));
        List<String> texts = List.of(parts.get(0).split(FILE, -1));
        Source main = Source.of(notation == Notation.ANTLR ? "A.g4" : "A.txt", texts.get(0));
        Faults faults = new Faults();
        Optional<Pipeline.Loaded> loaded = Pipeline.load(
                List.of(main), new Pipeline.Options(engine, notation, List.of()), files(main, texts), faults);
        assertThat(loaded.isEmpty()).as("refused, if and only if it has errors").isEqualTo(faults.hasErrors());
        // Hooks would name classes that the fuzzer has made up.
        loaded.flatMap(plan -> Pipeline.interpret(plan, Optional.empty(), ClassLoader.getPlatformClassLoader(), faults))
                .ifPresent(parser -> {
                    Demands demands = new Demands(loaded.get().grammar(), parser);
                    parts.stream().skip(1).limit(4).forEach(input -> demands.check(input, input.length() / 2));
                    if (generate) {
                        generate(loaded.get(), faults);
                    }
                });
        faults.list().forEach(fault -> check(fault, notation));
        return !faults.hasErrors();
    }

    private static GrammarFiles files(Source main, List<String> texts) {
        Map<String, Source> sources = new HashMap<>(Map.of(main.name(), main));
        return (from, path) -> {
            int index = path.isEmpty() ? -1 : path.charAt(0) - 'A';
            return index < 0 || index >= texts.size()
                    ? new Lookup.Missing(List.of())
                    : new Lookup.Found(sources.computeIfAbsent(path, name -> Source.of(name, texts.get(index))));
        };
    }

    private static void generate(Pipeline.Loaded loaded, Faults faults) {
        assertThat(DiagramPage.html("A", loaded.syntax(), loaded.grammar())).isNotEmpty();
        assertThat(Pipeline.generate(loaded, Declarations.empty("p", "Subject"), faults)
                        .isEmpty())
                .as("no code, if and only if it has errors")
                .isEqualTo(faults.hasErrors());
    }

    private static void check(Fault fault, Notation notation) {
        String message = FaultRenderer.render(fault);
        if (!PLACED.matcher(message).lookingAt() || CONTROL.matcher(message).find()) {
            throw new AssertionError("not a placed, printable fault: " + message);
        }
        // Whatever names ANTLR takes, Java gets.
        if (notation == Notation.ANTLR && (fault.code() == Code.NAME_CLASH || fault.code() == Code.TYPE_MISMATCH)) {
            throw new AssertionError(message);
        }
    }
}
