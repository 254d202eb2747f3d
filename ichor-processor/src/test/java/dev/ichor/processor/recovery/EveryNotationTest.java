package dev.ichor.processor.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Recovered;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Records, navigation and completion in a long text with two mistakes, generated and interpreted. */
class EveryNotationTest {
    /** A text of so many entries is long enough for the compact stores, and for the fast pass after a repair. */
    private static final int ENTRIES = 150;

    /** A grammar of a list, one entry of it, and an entry that lacks a token. */
    private record Sample(TestGrammar grammar, String entry, String broken) {}

    private static List<Sample> samples() {
        List<Sample> samples = new ArrayList<>();
        for (Engine engine : TestGrammar.ENGINES) {
            samples.add(new Sample(
                    new TestGrammar(DamageTest.BLOCKS, engine),
                    "if a:\r\n  b = f(\"c {d}\",\r\n e)\r\n",
                    "if a:\r\n  b = f(\"c {d}\",\r\n e\r\n"));
            samples.add(pairs(
                    engine, Notation.ABNF, "list = *pair\npair = \"(\" key \"=\" 1*DIGIT \")\"\nkey = 1*ALPHA\n"));
        }
        samples.add(pairs(
                Engine.GLR, Notation.W3C_EBNF, "list ::= pair*\npair ::= '(' key '=' [0-9]+ ')'\nkey ::= [a-z]+\n"));
        samples.add(
                pairs(Engine.PEG, Notation.PEG, "list <- pair* !.\npair <- '(' key '=' [0-9]+ ')'\nkey <- [a-z]+\n"));
        samples.add(pairs(Engine.LL, Notation.ANTLR, """
            grammar Pairs;
            list : pairs+=pair* EOF ;
            pair : '(' key=NAME '=' value=NUMBER ')' # Number | '(' NAME ')' '!' # Flag ;
            NAME : [a-z]+ ;
            NUMBER : [0-9]+ ;
            """));
        return samples;
    }

    private static Sample pairs(Engine engine, Notation notation, String grammar) {
        return new Sample(new TestGrammar(grammar, engine, notation), "(key=12)", "(key=)");
    }

    @TestFactory
    Stream<DynamicTest> anEditorIsServed() {
        List<Sample> samples = samples();
        List<GeneratedParser> generated =
                GeneratedParser.compile(samples.stream().map(Sample::grammar).toList());
        return IntStream.range(0, samples.size()).mapToObj(i -> {
            TestGrammar grammar = samples.get(i).grammar();
            return dynamicTest(
                    grammar.notation() + " on " + grammar.engineName(),
                    () -> check(samples.get(i), generated.get(i).parser()));
        });
    }

    private static void check(Sample sample, Parser generated) {
        String sound = sample.entry.repeat(ENTRIES);
        String text = sound + sample.broken + sound + sample.broken + sound;
        Recovered<?> recovered = GeneratedParser.recoverAndRun(generated, text);
        assertThat(recovered.value()).isPresent();
        assertThat(recovered.errors()).hasSize(2);
        for (Parser parser : List.of(generated, sample.grammar.interpret())) {
            Tree tree = Soundness.recover(parser, text);
            assertThat(tree).hasToString(recovered.tree().toString());
            assertThat(tree.root().children()).hasSize(3 * ENTRIES + 2);
            for (int offset = sound.length(); offset < sound.length() + sample.broken.length(); offset += 3) {
                EditorChecks.navigate(tree, offset);
            }
            Token last = tree.tokenAt(text.lastIndexOf('=') + 1).orElseThrow();
            Token next = last.text().isBlank() ? tree.tokenAt(last.span().end()).orElseThrow() : last;
            assertThat(EditorChecks.offers(parser, tree, next)).isTrue();
        }
    }
}
