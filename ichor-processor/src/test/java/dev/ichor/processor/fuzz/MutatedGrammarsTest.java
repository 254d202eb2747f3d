package dev.ichor.processor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.TestGrammar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds seeded mutations of the conformance cases to what {@link GrammarFuzzer} demands. */
class MutatedGrammarsTest {
    private static final int MUTANTS = Integer.getInteger("ichor.grammars", 60);
    private static final Pattern PIECE = Pattern.compile("(?s)\\w+|'[^'\\n]*'|\"[^\"\\n]*\"|:?:=|<-|.");
    private static final List<String> ODD =
            List.of("\0", "\u001b", "\r", "\uFEFF", "\uD800", "\uD83D\uDE00", "\u0130", "\\", "99999999999", "*/");

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "AUTO")
    void aMutantGivesPlacedFaultsOrAParser(Notation notation) {
        assertThat(accepted(notation, MUTANTS)).hasSizeBetween(1, 2 * MUTANTS);
    }

    @ParameterizedTest
    @EnumSource(names = {"AETHER", "ANTLR"})
    void soDoesOneOfSeveralFiles(Notation notation) {
        Random random = new Random(4);
        String seed = GrammarFuzzer.seeds(notation).get(0);
        assertThat(GrammarFuzzer.check(seed, notation, Engine.AUTO, true)).isTrue();
        for (int i = 0; i < MUTANTS; i++) {
            String sample = mutant(pieces(seed), pieces(seed), random);
            assertThatCode(() -> GrammarFuzzer.check(sample, notation, Engine.AUTO, true))
                    .as("%s", sample)
                    .doesNotThrowAnyException();
        }
    }

    @Test
    @Tag("slow")
    void acceptedMutantsCompileWithoutWarnings() {
        List<TestGrammar> grammars = Arrays.stream(Notation.values())
                .filter(notation -> notation != Notation.AUTO)
                .flatMap(notation -> accepted(notation, MUTANTS).stream())
                // No file can hold a lone surrogate.
                .filter(grammar -> UTF_8.newEncoder().canEncode(grammar.text()))
                .distinct()
                .toList();
        List<GeneratedParser> parsers = GeneratedParser.compile(grammars);
        for (int i = 0; i < grammars.size(); i++) {
            TestGrammar grammar = grammars.get(i);
            assertThat(Outcomes.of(parsers.get(i).parser(), ""))
                    .as("%s", grammar)
                    .isEqualTo(Outcomes.of(grammar.interpret(), ""));
        }
    }

    private static List<TestGrammar> accepted(Notation notation, int mutants) {
        Random random = new Random(notation.name().hashCode());
        List<String> seeds = GrammarFuzzer.seeds(notation);
        List<TestGrammar> accepted = new ArrayList<>();
        for (int i = 0; i < mutants; i++) {
            String sample = mutant(pieces(pick(seeds, random)), pieces(pick(seeds, random)), random);
            try {
                for (Engine engine : TestGrammar.ENGINES) {
                    if (GrammarFuzzer.check(sample, notation, engine, true)) {
                        GrammarFuzzer.grammarAlone(sample)
                                .ifPresent(text -> accepted.add(new TestGrammar(text, engine, notation)));
                    }
                }
            } catch (RuntimeException | AssertionError | StackOverflowError e) {
                throw new AssertionError("on the sample\n" + sample, e);
            }
        }
        return accepted;
    }

    private static List<String> pieces(String sample) {
        return PIECE.matcher(sample).results().map(MatchResult::group).toList();
    }

    private static String mutant(List<String> original, List<String> donor, Random random) {
        List<String> pieces = new ArrayList<>(original);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(pieces.size());
            String piece = pieces.get(at);
            pieces.set(
                    at,
                    switch (random.nextInt(6)) {
                        case 0 -> "";
                        case 1 -> pick(original, random);
                        case 2 -> piece + " " + pick(original, random);
                        case 3 -> piece + pick(donor, random);
                        case 4 -> piece.repeat(random.nextBoolean() ? 2 : 150);
                        default ->
                            new StringBuilder(piece)
                                    .insert(random.nextInt(piece.length() + 1), pick(ODD, random))
                                    .toString();
                    });
        }
        return String.join("", pieces);
    }

    private static String pick(List<String> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
