package dev.ichor.processor.antlr;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.notation.antlr.PredicateMethods;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Tokens;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.antlr.runtime.RecognitionException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random lexer grammars, beside ANTLR's interpreter. {@code -Dichor.grammars=20000} runs more. */
class RandomLexerTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.grammars", 40);
    private static final int INPUTS = 40;

    @Test
    void theTokensAreAntlrs() throws RecognitionException {
        int compared = 0;
        int accepted = 0;
        for (int seed = 0; seed < GRAMMARS; seed++) {
            RandomLexer random = new RandomLexer(new Random(seed * 7919L));
            String grammar = random.grammar();
            Optional<AntlrLexer> antlr = AntlrLexer.of(grammar);
            if (antlr.isPresent()) {
                accepted++;
                Parser parser = interpret(grammar);
                for (int i = 0; i < INPUTS; i++) {
                    compared += compare(grammar, antlr.get(), parser, random.input()) ? 1 : 0;
                }
            }
        }
        System.out.println(accepted + " lexers, " + compared + " inputs");
        assertThat(compared).isGreaterThan(GRAMMARS * INPUTS / 4);
    }

    /** Each rule is small, but together they must remember which of 18 letters have come. */
    @Test
    @Tag("slow")
    void rulesThatHaveNoAutomatonTogetherGiveAntlrsTokens() throws RecognitionException {
        String grammar = IntStream.range('a', 'a' + 18)
                .mapToObj(c -> "T%d : [a-z]* '%c' [a-z]* '!%c';".formatted(c, c, c))
                .collect(joining("\n", "lexer grammar L;\n", "\nX : .;"));
        AntlrLexer antlr = AntlrLexer.of(grammar).orElseThrow();
        Parser parser = interpret(grammar);
        Random random = new Random(15);
        for (int i = 0; i < 200; i++) {
            String input = random.ints(40, 0, 20)
                    .mapToObj(letter -> letter < 19 ? Character.toString('a' + letter) : "!")
                    .collect(joining());
            assertThat(compare(grammar, antlr, parser, input)).isTrue();
        }
    }

    /** Returns whether ANTLR has an answer. Where it has none, Ichor must still come to an end. */
    private static boolean compare(String grammar, AntlrLexer antlr, Parser parser, String input) {
        List<String> actual = tokens(parser, input);
        Optional<List<String>> expected = antlr.tokens(input);
        expected.ifPresent(
                tokens -> assertThat(actual).as("%s on %s", grammar, input).isEqualTo(tokens));
        try {
            assertThat(Outcomes.spelled(parser.recover(input).tokens()))
                    .as("%s recovering %s", grammar, input)
                    .isEqualTo(input);
        } catch (ParseException e) {
            // Recovery lexes on after an error, and may reach a rule that calls itself after EOF for ever.
            assertThat(e).hasMessageContaining("maxDepth");
            assertThat(grammar).contains("EOF");
        }
        return expected.isPresent();
    }

    private static List<String> tokens(Parser parser, String input) {
        try {
            Tokens tokens = parser.tokenize(input);
            assertThat(Outcomes.spelled(tokens)).isEqualTo(input);
            return tokens.stream()
                    .map(token -> token.kind() + ":" + token.text())
                    .toList();
        } catch (ParseException e) {
            ParseError error = e.error();
            return List.of(
                    error.kind() == ParseError.Kind.SYNTAX
                            ? "error " + error.span().start()
                            : error.message());
        }
    }

    private static Parser interpret(String grammar) {
        Faults faults = new Faults(false);
        PredicateMethods predicates =
                new PredicateMethods(LexerPredicates.class.getName(), Set.of("even", "brief"), Optional.empty());
        Pipeline.Options options = new Pipeline.Options(Engine.AUTO, Notation.ANTLR, List.of(), predicates);
        return Pipeline.load(List.of(Source.of("L.g4", grammar)), options, faults)
                .flatMap(loaded ->
                        Pipeline.interpret(loaded, Optional.empty(), LexerPredicates.class.getClassLoader(), faults))
                .orElseThrow(() -> new AssertionError(grammar + faults.list()));
    }
}
