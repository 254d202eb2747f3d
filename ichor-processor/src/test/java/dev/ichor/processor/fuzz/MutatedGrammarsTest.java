package dev.ichor.processor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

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
    private static final List<String> SEEDS = GrammarFuzzer.seeds();
    private static final Pattern PIECE = Pattern.compile("(?s)\\w+|'[^'\\n]*'|\"[^\"\\n]*\"|:?:=|<-|.");
    private static final List<String> ODD =
            List.of("\0", "\u001b", "\r", "\uFEFF", "\uD800", "\uD83D\uDE00", "\u0130", "\\", "99999999999", "*/");

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "AUTO")
    void aMutantGivesPlacedFaultsOrAParser(Notation notation) {
        assertThat(accepted(notation, MUTANTS)).hasSizeBetween(1, 2 * MUTANTS);
    }

    @Test
    void mutantsOfAntlrFilesGivePlacedFaultsOrSource() {
        Random random = new Random(4);
        List<String> seeds = AntlrFuzzer.seeds();
        assertThat(AntlrFuzzer.check(seeds.get(0))).isTrue();
        for (int i = 0; i < MUTANTS; i++) {
            // The first seed is the one with several files. A sample's first character is no piece.
            String seed = random.nextBoolean() ? seeds.get(0) : pick(seeds, random);
            String sample = mutant(pieces(" " + seed), pieces(" " + pick(seeds, random)), random);
            assertThatCode(() -> AntlrFuzzer.check(sample)).as("%s", sample).doesNotThrowAnyException();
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
        String mark = GrammarFuzzer.mark(notation);
        List<String> seeds =
                SEEDS.stream().filter(seed -> seed.startsWith(mark)).toList();
        List<TestGrammar> accepted = new ArrayList<>();
        for (int i = 0; i < mutants; i++) {
            String sample = mark + mutant(pieces(pick(seeds, random)), pieces(pick(seeds, random)), random);
            try {
                accepted.addAll(GrammarFuzzer.check(sample));
            } catch (RuntimeException | AssertionError | StackOverflowError e) {
                throw new AssertionError("on the sample\n" + sample, e);
            }
        }
        return accepted;
    }

    private static List<String> pieces(String sample) {
        return PIECE.matcher(sample.substring(1))
                .results()
                .map(MatchResult::group)
                .toList();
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
