package dev.ichor.processor.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A standard's grammar compiles from an empty interface, whatever its names are: nobody wants to rename them. */
class StandardGrammarsTest {
    private static final List<String> NAMES =
            List.of(("date date-time datetime DateTime date_time time Time date-time-2 "
                            + "dateTime2 time2 text Text date-text text-node textNode text_ other date-other class Class string String list "
                            + "to to-string hash code get span token date-token date-nonempty nonempty _ __ _1")
                    .split(" ", -1));

    @Test
    void aWrapperWhoseNameIsTakenGetsANumber() {
        Parser parser = new TestGrammar("""
                date = time / date-time
                date-time = time "T" time
                time = 2DIGIT
                """, Engine.GLR, Notation.ABNF).generate();
        assertThat(GeneratedParser.run(parser, "12")).hasToString("DateTime2[time=12]");
        assertThat(GeneratedParser.run(parser, "12T30")).hasToString("DateTime[time=[12, 30]]");
    }

    @Test
    void aRuleThatJavaCallsTextIsCapturedUnderAFreeName() {
        Parser parser = new TestGrammar("""
                line ::= text_ textNode | 'b'
                text_ ::= '(' line ')'
                textNode ::= '[' line ']'
                """, Engine.GLR, Notation.W3C_EBNF).generate();
        assertThat(GeneratedParser.run(parser, "(b)[b]").toString())
                .startsWith("Line[textNodeNode=Optional[Text[")
                .contains("textNode=Optional[TextNode[");
    }

    @Test
    @Tag("slow")
    void namesThatDifferOnlyByCaseOrPunctuation() {
        List<TestGrammar> grammars = IntStream.range(0, Integer.getInteger("ichor.seeds", 80))
                .mapToObj(seed -> grammar(new Random(seed * 7919L)))
                .toList();
        List<GeneratedParser> parsers = GeneratedParser.compile(grammars);
        List<String> failures = new ArrayList<>();
        for (int i = 0; i < grammars.size(); i++) {
            try {
                assertThat(GeneratedParser.run(parsers.get(i).parser(), "a")).isNotNull();
            } catch (AssertionError e) {
                failures.add(grammars.get(i).text() + e.getMessage());
            }
        }
        assertThat(failures).isEmpty();
    }

    /** Each rule matches "a", and refers only to later ones. */
    private static TestGrammar grammar(Random random) {
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        int count = 12;
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            StringJoiner rule = new StringJoiner(" | ", names.get(i) + " ::= ", "\n");
            rule.add(i + 1 < count ? names.get(i + 1) : "'a'");
            for (int more = i + 1 < count ? random.nextInt(4) : 0; more > 0; more--) {
                String one = names.get(i + 1 + random.nextInt(count - i - 1));
                String two = names.get(i + 1 + random.nextInt(count - i - 1));
                List<String> shapes =
                        List.of(one, one, one, "'b'", one + "?", one + "*", one + " " + two, "[0-9]+ " + one);
                rule.add(shapes.get(random.nextInt(shapes.size())));
            }
            text.append(rule);
        }
        return new TestGrammar(text.toString(), Engine.GLR, Notation.W3C_EBNF);
    }

    @Test
    @Tag("slow")
    void theAbnfOfToml() throws IOException {
        String suites = System.getProperty("ichor.suites", "");
        assumeTrue(!suites.isEmpty(), "the system property ichor.suites is not set");
        String grammar = Files.readString(Path.of(suites, "toml", "toml.abnf"));
        Parser parser = new TestGrammar(grammar, Engine.AUTO, Notation.ABNF).generate();
        assertThat(GeneratedParser.run(parser, "[server]\nports = [80, 443] # web\n")
                        .toString())
                .startsWith("Toml[")
                .contains("server", "ports", "443");
    }
}
