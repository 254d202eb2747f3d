package dev.ichor.processor.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.facts.Nullability;
import dev.ichor.processor.grammar.facts.Shapes;
import dev.ichor.processor.notation.Notations;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.runtime.Source;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ResolverTest {
    private static Syntax read(String text, Faults faults) {
        return Notations.read(List.of(Source.of("test", text)), Notation.AETHER, faults);
    }

    private static Grammar resolve(String text) {
        Faults faults = new Faults();
        Optional<Grammar> grammar = Resolver.resolve(read(text, faults), Engine.AUTO, List.of(), faults);
        assertThat(faults.list()).isEmpty();
        return grammar.orElseThrow();
    }

    private static List<String> shape(String alternatives) {
        return resolve("a := " + alternatives + "\nb := 'b'").rule(0).forms().get(0).shape().captures().stream()
                .map(capture -> capture.name() + " " + capture.multiplicity())
                .toList();
    }

    @Test
    void candidatesStandInTieOrder() {
        Grammar grammar = resolve("""
        PART := [a-z]
        NAME := PART+
        PLUS := '+'
        @keywords NAME { 'let' -> LET, 'in' -> IN }
        a := DIGIT NAME LET 'if' '+' 'in'
        """);
        assertThat(grammar.lexicon().candidates().stream()
                        .map(id -> grammar.token(id).name()))
                .containsExactly("\"if\"", "PLUS", "IN", "NAME", "DIGIT", "SPACE");
        assertThat(grammar.token(grammar.lexicon().kindCount()).name()).isEqualTo("PART");
    }

    @Test
    void shapesComeFromTheGrammar() {
        assertThat(shape("x:b b? y=DIGIT ** ',' z:b*"))
                .containsExactly("x REQUIRED", "b OPTIONAL", "y LIST", "z REQUIRED");
        assertThat(shape("b | 'x' | &b 'y'")).containsExactly("b OPTIONAL", "text OPTIONAL");
        assertThat(shape("all:(key:b DIGIT) (x:b | x:~ALPHA)"))
                .containsExactly("all REQUIRED", "key REQUIRED", "x REQUIRED");
        assertThat(shape("b{2} DIGIT{1}")).containsExactly("b LIST", "DIGIT REQUIRED");
    }

    @Test
    void punctuationIsWhatAlwaysStandsThere() {
        Grammar grammar = resolve("L := '(' R := ')' NOT := '!' a := L DIGIT R\nb := NOT? DIGIT");
        assertThat(grammar.slots().stream().filter(Slot::punctuation).map(Slot::name))
                .containsExactly("L", "R");
        assertThat(grammar.rules().stream()
                        .map(rule -> Shapes.capturesExactlyOne(
                                rule.alternatives(), grammar.slots(), slot -> !slot.punctuation())))
                .containsExactly(true, false);
    }

    @Test
    void nullabilityFollowsRulesAndHints() {
        Nullability nullability = Nullability.of(resolve("""
        a := b c
        b := 'x'?
        c := @native("H", "c") @hint(nullable: true)
        d := a @native("H", "d", a)
        """));
        assertThat(List.of(0, 1, 2, 3).stream().map(nullability::rule)).containsExactly(true, true, true, false);
    }

    @Test
    void aTokenForTheEndOfInputIsExplained() {
        Faults faults = new Faults();
        Resolver.resolve(read("EOL := '.'\na := EOL EOF", faults), Engine.AUTO, List.of(), faults);
        assertThat(faults.list())
                .singleElement()
                .satisfies(fault -> assertThat(fault.message()).contains("a root always matches to the end"));
    }

    @Test
    void syntaxKeepsCommentsAndSpellings() {
        Syntax syntax = read("""
        ; far above

        ; A list
        ;; of items.
        a := b ; not above
           ++ ','   #some
        b := '\t'i ; not above either
        c := b
        """.replace("\n", "\r\n"), new Faults());
        assertThat(syntax.definitions().stream().map(Syntax.Definition::comments))
                .containsExactly(List.of("A list", "of items."), List.of(), List.of());
        assertThat(syntax.definitions().stream()
                        .map(each -> each.branches().get(0).spelling()))
                .containsExactly("b ++ ','", "'\\t'i", "b");
    }
}
