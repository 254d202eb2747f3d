package dev.ichor.processor.limits;

import static dev.ichor.processor.limits.Subject.many;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.GrammarException;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Javac;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Grammars that would pass the limits of a class file or of a stack, were they translated naively. */
@Tag("slow")
@ExtendWith(SmallJvm.class)
class LargeGrammarTest {
    /** Every parser gives a dump that ends so, and every generated one a typed tree that holds this text. */
    private static List<Subject> assertParses(String grammar, String input, String inDump, String inRecord) {
        List<Subject> subjects = Subject.all(grammar);
        for (Subject subject : subjects) {
            assertThat(subject.step("parse", () -> subject.parser().parse(input))
                            .toString())
                    .contains(inDump);
            assertThat(subject.refusal("refuse", input + " ?").toString()).hasSizeLessThan(1_000);
            assertThat(subject.step("recover", () -> subject.parser().recover("? " + input))
                            .errors())
                    .hasSize(1);
            if (subject.generated()) {
                assertThat(subject.run(input).toString()).contains(inRecord);
            }
        }
        return subjects;
    }

    @Test
    void tenThousandKeywords() {
        String grammar = "all := word+\nword := " + many(10_000, i -> "'k" + i + "'", " | ");
        for (Subject subject : assertParses(grammar, "k0 k9999", "(word text:\"k9999\")", "[k0, k9999]")) {
            assertThat(subject.parser().expectedAt("", 0)).hasSize(10_000);
        }
    }

    @Test
    void twoThousandRulesThatEachHaveARecord() {
        String grammar =
                many(2_000, i -> "r" + i + " := 'k" + i + "' DIGIT r" + (i + 1) + "?", "\n") + "\nr2000 := '.'";
        assertParses(grammar, many(2_000, i -> "k" + i + " 7", " "), "(r1999 DIGIT:\"7\")", "R1999[digit=7");
    }

    @Test
    void aLongChainOfSealedInterfacesLoads() {
        String grammar = many(200, i -> "r" + i + " := r" + (i + 1) + " | 'k" + i + "' DIGIT ALPHA #is" + i, "\n")
                + "\nr200 := '.'";
        assertParses(grammar, "k199 7 a", "(r199#is199 DIGIT:\"7\"", "Is199[digit=7");
    }

    @Test
    void aThousandLabels() {
        String grammar = "e := DIGIT\n" + many(1_000, i -> "| 'k" + i + "' '(' e ')' #case" + i, "\n");
        assertParses(grammar, "k0(k999(1))", "(e#case999 e:(e DIGIT:\"1\"))", "Case0[e=Case999[");
    }

    @Test
    void aWalkerOfManyRecordsCanBeExtendedInAnotherPackage() throws ReflectiveOperationException {
        String grammar = "e := DIGIT\n" + many(450, i -> "| 'k" + i + "' e #case" + i, "\n");
        String user = """
                package user;

                public class Seen extends p.ManyWalker {
                    private final StringBuilder seen = new StringBuilder();

                    public Seen() {}

                    @Override
                    public boolean enter(p.ManyAst.Case449 node) {
                        seen.append("enter ");
                        return super.enter(node);
                    }

                    @Override
                    public void exit(p.ManyAst.Case100 node) {
                        seen.append("exit ");
                    }

                    @Override
                    public String toString() {
                        walk(new p.ManyParser().run("k0 k449 k99 k100 k449 1"));
                        return seen.toString();
                    }
                }
                """;
        String source = "package p; @dev.ichor.annotations.Grammar(file = \"many.aether\") public interface Many {}";
        Javac javac = Javac.strictly(Map.of("p/many.aether", grammar, "p/Many.java", source, "user/Seen.java", user));
        assertThat(javac.loader().loadClass("user.Seen").getConstructor().newInstance())
                .hasToString("enter enter exit ");
    }

    @Test
    void anInlineGrammarOfTwoHundredThousandCharacters() throws ReflectiveOperationException {
        // A constant holds 65,535 bytes at most, so an author gives such a grammar in parts.
        String parts = many(4, part -> "\"\"\"\n" + many(250, i -> statement(250 * part + i), "\n") + "\n\"\"\"", ", ");
        assertThat(parts.length()).isGreaterThan(200_000);
        String root = "all := " + many(1_000, i -> "statement" + i, " | ");
        for (Engine engine : TestGrammar.ENGINES) {
            String source = """
                    package p;

                    @dev.ichor.annotations.Grammar(engine = dev.ichor.annotations.Engine.%s, value = {"%s", %s})
                    public interface Long {}
                    """.formatted(engine, root, parts);
            Parser parser = Subject.timed(engine + " javac", () -> Javac.strictly(Map.of("p/Long.java", source)))
                    .loader()
                    .loadClass("p.LongParser")
                    .asSubclass(Parser.class)
                    .getConstructor()
                    .newInstance();
            assertThat(GeneratedParser.run(parser, "begin999 a with 1, 2 end").toString())
                    .startsWith("Statement999[subject=a, arguments=[1, 2]");
        }
    }

    private static String statement(int number) {
        return """
                ; The statement number %1$s has a subject, and may have arguments and a condition; no two look alike.
                statement%1$s := 'begin%1$s' subject:ALPHA ('with' arguments=DIGIT ++ ',')? ('unless' condition:ALPHA)? 'end'
                """.formatted(number);
    }

    @Test
    void aGrammarAtTheLimitsOfFormsAndNestingCompiles() {
        int names = GrammarLimit.FORM.most();
        int depth = GrammarLimit.NESTING.most() / 3;
        int groups = GrammarLimit.NESTING.most() - 2;
        String grammar = "all := wide deep T chain?\nchain := " + "('<' ".repeat(groups) + "DIGIT" + ")".repeat(groups)
                + "\nwide := " + many(names, i -> "c" + i + ":DIGIT", " ")
                + "\ndeep := " + "('<' | '(' ".repeat(depth) + "ALPHA" + " ')')?".repeat(depth)
                + "\nT := '#' " + "('<' | '(' ".repeat(depth) + "ALPHA" + " ')')?".repeat(depth);
        String nested = "(".repeat(depth) + "a" + ")".repeat(depth);
        assertParses(grammar, "1".repeat(names) + nested + "#" + nested, "ALPHA:\"a\"", "c" + (names - 1) + "=1");
    }

    @Test
    void aGrammarPastThemIsTooLarge() {
        for (String text : List.of(
                "all := " + many(300, i -> "c" + i + ":DIGIT", " "),
                "all := " + "(".repeat(10_000) + "DIGIT" + ")".repeat(10_000),
                "all := T\nT := " + "(".repeat(10_000) + "DIGIT" + ")".repeat(10_000),
                "all := T\nT := /" + "(".repeat(10_000) + "a" + ")".repeat(10_000) + "/")) {
            List<TestGrammar> grammars = TestGrammar.ENGINES.stream()
                    .map(engine -> new TestGrammar(text, engine))
                    .toList();
            for (TestGrammar grammar : grammars) {
                Subject.timed(grammar.engine() + " load", () -> assertThatThrownBy(grammar::interpret))
                        .isInstanceOf(GrammarException.class)
                        .hasMessageContaining("[too-large]");
            }
            assertThat(GeneratedParser.faults(grammars))
                    .allSatisfy(messages ->
                            assertThat(messages).singleElement().asString().contains("[too-large]"));
        }
    }
}
