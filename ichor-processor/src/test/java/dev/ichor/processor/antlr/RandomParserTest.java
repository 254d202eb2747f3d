package dev.ichor.processor.antlr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.antlr.runtime.RecognitionException;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Random grammars, beside ANTLR's interpreter. {@code -Dichor.grammars=5000} runs more. */
class RandomParserTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.grammars", 40);
    private static final int INPUTS = 20;
    private static final int ANTLRS_STEPS = 3_000;

    /** One in so many is also generated and compiled. */
    private static final int GENERATED = 5;

    private record Subject(RandomParser random, Peer antlr) {
        TestGrammar grammar() {
            return new TestGrammar(random.grammar(), Engine.LL, Notation.ANTLR);
        }
    }

    @Test
    void theInterpreterGivesAntlrsTrees() throws RecognitionException {
        SoftAssertions softly = new SoftAssertions();
        int accepted = 0;
        for (Subject subject : subjects(GRAMMARS)) {
            accepted += compare(subject, subject.grammar().interpret(), softly).size();
        }
        System.out.println(GRAMMARS + " parsers, " + accepted + " trees");
        softly.assertAll();
        assertThat(accepted).isGreaterThan(GRAMMARS * INPUTS / 3);
    }

    @Test
    void soDoGeneratedParsersWhichAlsoBuildRecords() throws RecognitionException {
        SoftAssertions softly = new SoftAssertions();
        List<Subject> subjects = subjects(GRAMMARS / GENERATED);
        List<GeneratedParser> generated =
                GeneratedParser.compile(subjects.stream().map(Subject::grammar).toList());
        for (int i = 0; i < subjects.size(); i++) {
            Subject subject = subjects.get(i);
            GeneratedParser result = generated.get(i);
            softly.assertThatCode(() -> {
                        Parser parser = result.parser();
                        compare(subject, parser, softly).forEach(input -> GeneratedParser.run(parser, input));
                    })
                    .as(subject.random().grammar())
                    .doesNotThrowAnyException();
        }
        softly.assertAll();
    }

    /** Returns the inputs that have a tree. */
    private static List<String> compare(Subject subject, Parser parser, SoftAssertions softly) {
        List<String> accepted = new ArrayList<>();
        for (int i = 0; i < INPUTS; i++) {
            String input = subject.random().input();
            String shape =
                    parser.matches(input) ? Suite.shape(parser.parse(input).root()) : "";
            subject.antlr().parseWithin(ANTLRS_STEPS, input).ifPresent(expected -> {
                softly.assertThat(shape)
                        .as("%s on %s", subject.random().grammar(), input)
                        .isEqualTo(expected.shape());
                if (!shape.isEmpty()) {
                    accepted.add(input);
                }
            });
        }
        return accepted;
    }

    /** So many grammars that ANTLR accepts. */
    private static List<Subject> subjects(int count) throws RecognitionException {
        List<Subject> subjects = new ArrayList<>();
        for (int seed = 0; subjects.size() < count; seed++) {
            RandomParser random = new RandomParser(new Random(seed * 7919L));
            Peer.of(random.grammar(), RandomParser.ROOT).ifPresent(antlr -> subjects.add(new Subject(random, antlr)));
        }
        return subjects;
    }
}
