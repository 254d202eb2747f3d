package dev.ichor.processor.lr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.GrammarException;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Holds {@code lr} and {@code glr} to a brute-force reference. {@code -Dichor.grammars=20000} makes a longer run, and
 * {@code -Dichor.longest=24} longer inputs, of at most 28 tokens.
 */
class RandomGrammarTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.grammars", 250);
    private static final int LONGEST_INPUT = Integer.getInteger("ichor.longest", 10);

    private int onGlr;
    private int onLr;
    private int hidden;
    private int emptyTails;
    private int inputs;
    private int parsed;
    private int ambiguous;

    @Test
    void bothEnginesAgreeWithTheReference() {
        for (int seed = 0; seed < GRAMMARS; seed++) {
            // The first numbers of nearby seeds are alike.
            check(new Random(seed * 0x9E3779B97F4A7C15L));
        }
        System.out.printf(
                "%d grammars, %d on glr (%d with hidden left recursion, %d with an empty tail), %d on lr;"
                        + " %d inputs, %d parsed, %d ambiguous%n",
                GRAMMARS, onGlr, hidden, emptyTails, onLr, inputs, parsed, ambiguous);
        assertThat(onGlr).isGreaterThanOrEqualTo(GRAMMARS / 2);
        assertThat(onLr).isGreaterThanOrEqualTo(GRAMMARS / 5);
        assertThat(hidden).isGreaterThanOrEqualTo(onGlr / 20);
        assertThat(emptyTails).isGreaterThanOrEqualTo(onGlr / 5);
        assertThat(parsed).isGreaterThanOrEqualTo(inputs / 3);
        assertThat(ambiguous).isGreaterThanOrEqualTo(parsed / 10);
    }

    private void check(Random random) {
        RandomGrammar grammar = RandomGrammar.of(random);
        String text = grammar.text();
        PlainGrammar plain = new PlainGrammar(grammar);
        Optional<Parser> glr = load(text, Engine.GLR);
        Optional<Parser> lr = load(text, Engine.LR);
        assertThat(glr.isPresent()).as("glr accepts%n%s", text).isEqualTo(plain.isSound());
        if (glr.isEmpty()) {
            assertThat(lr).as("lr accepts%n%s", text).isEmpty();
            return;
        }
        onGlr++;
        hidden += plain.hasHiddenLeftRecursion() ? 1 : 0;
        emptyTails += plain.hasEmptyTail() ? 1 : 0;
        onLr += lr.isPresent() ? 1 : 0;
        for (String input : inputs(plain, random)) {
            BruteForce reference = new BruteForce(plain, input, false);
            String expected = reference.outcome();
            assertThat(outcome(glr.get(), input))
                    .as("glr on \"%s\" of%n%s", input, text)
                    .isEqualTo(expected);
            if (lr.isPresent()) {
                assertThat(outcome(lr.get(), input))
                        .as("lr on \"%s\" of%n%s", input, text)
                        .isEqualTo(expected);
                assertThat(reference.ambiguous)
                        .as("\"%s\" is ambiguous in%n%s", input, text)
                        .isFalse();
            }
            inputs++;
            parsed += expected.startsWith("error") ? 0 : 1;
            ambiguous += reference.ambiguous ? 1 : 0;
        }
    }

    /** Sentences, and near misses made from them. */
    private static Set<String> inputs(PlainGrammar grammar, Random random) {
        Set<String> inputs = new LinkedHashSet<>();
        for (int i = 0; i < 24; i++) {
            String sample = grammar.sample(random, LONGEST_INPUT);
            inputs.add(sample);
            if (i % 4 == 0) {
                int from = random.nextInt(sample.length() + 1);
                int to = Math.min(sample.length(), from + random.nextInt(2));
                int letter = random.nextInt(RandomGrammar.TOKENS.length());
                String inserted = RandomGrammar.TOKENS.substring(letter, letter + random.nextInt(2));
                inputs.add(sample.substring(0, from) + inserted + sample.substring(to));
            }
        }
        return inputs;
    }

    private static Optional<Parser> load(String grammar, Engine engine) {
        try {
            return Optional.of(Interpreter.builder().engine(engine).load(Source.of("random.aether", grammar)));
        } catch (GrammarException refused) {
            return Optional.empty();
        }
    }

    private static String outcome(Parser parser, String input) {
        try {
            return describe(parser.parse(input).root());
        } catch (ParseException e) {
            assertThat(e.error().kind()).as(e.getMessage()).isEqualTo(ParseError.Kind.SYNTAX);
            return BruteForce.error(e.error().span().start(), e.error().expected());
        }
    }

    private static String describe(Node node) {
        Map<String, List<String>> captures = new LinkedHashMap<>();
        for (String name : node.captures().names()) {
            List<Match> matches = node.captures().list(name);
            if (!matches.isEmpty()) {
                captures.put(
                        name, matches.stream().map(RandomGrammarTest::range).toList());
            }
        }
        List<String> children = node.children().stream()
                .filter(Node.class::isInstance)
                .map(child -> describe((Node) child))
                .toList();
        return BruteForce.node(node.label().orElseThrow(), range(node), captures, children);
    }

    private static String range(Match match) {
        return BruteForce.range(match.from(), match.to());
    }
}
