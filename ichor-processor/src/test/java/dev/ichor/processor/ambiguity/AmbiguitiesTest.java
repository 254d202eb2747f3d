package dev.ichor.processor.ambiguity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.AbstractParser;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** On random grammars, a place is found if and only if the input has several trees. */
class AmbiguitiesTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.grammars", 120);
    private static final List<String> OPERATORS =
            List.of("e 'b' e", "e 'c' e", "'b' e", "'c' e", "e 'c'", "e 'b'", "'b' e 'c' e", "e 'b' e 'c' e", "e e");
    private static final List<String> LEVELS = List.of("@left(1)", "@right(2)", "@nonassoc(3)", "@left(4)");

    private int plain;
    private int ambiguous;

    @ParameterizedTest
    @EnumSource(names = {"GLR", "LL"})
    void itAgreesWithBruteForce(Engine engine) {
        for (int seed = 0; seed < GRAMMARS; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            String text = seed % 3 == 0 ? operators(random) : rules(random);
            Faults faults = new Faults(/* keepsWarnings= */ false);
            Pipeline.load(
                            List.of(Source.of("g", text)),
                            new Pipeline.Options(engine, Notation.AETHER, List.of()),
                            faults)
                    .ifPresent(loaded -> {
                        Parser parser = Pipeline.interpret(
                                        loaded, Optional.empty(), getClass().getClassLoader(), faults)
                                .orElseThrow();
                        check(text, loaded.grammar(), parser, random);
                    });
        }
        assertThat(ambiguous).isGreaterThan(GRAMMARS / 4);
        assertThat(plain).isGreaterThan(GRAMMARS);
    }

    private void check(String text, Grammar grammar, Parser parser, Random random) {
        Ambiguities search = new Ambiguities(grammar);
        IntStream.range(0, 150)
                .mapToObj(i -> random.ints(random.nextInt(text.startsWith("e") ? 8 : 5), 0, 4)
                        .mapToObj(letter -> "aabc".substring(letter, letter + 1))
                        .collect(Collectors.joining()))
                .distinct()
                .filter(parser::matches)
                .limit(12)
                .forEach(input -> assertThatCode(() -> check(grammar, search, parser.parse(input)))
                        .as("%s of%n%s", input, text)
                        .doesNotThrowAnyException());
    }

    private void check(Grammar grammar, Ambiguities search, Tree tree) {
        List<String> kinds = tree.tokens().stream().map(Token::kind).toList();
        int trees = new AllTrees(grammar, kinds).of(0, 0, kinds.size()).size();
        List<Ambiguity> found = search.in(tree);
        // Where levels disagree, glr may take a tree that is not among those.
        if (tree.nodes().allMatch(node -> outline(node, grammar).obeysLevels())) {
            assertThat(found.isEmpty()).as("none found among %d trees", trees).isEqualTo(trees == 1);
        } else if (trees > 0) {
            assertThat(found).isNotEmpty();
        }
        assertThat(found).doesNotHaveDuplicates().allMatch(each -> !each.taken().equals(each.other()));
        plain += found.isEmpty() ? 1 : 0;
        ambiguous += found.isEmpty() ? 0 : 1;
    }

    private static AllTrees.Tree outline(Node node, Grammar grammar) {
        return new AllTrees.Tree(
                grammar.alternatives().get(AbstractParser.alternativeOf(node)),
                node.children().stream()
                        .filter(Node.class::isInstance)
                        .<Object>map(child -> outline((Node) child, grammar))
                        .toList());
    }

    private static String operators(Random random) {
        return IntStream.rangeClosed(0, 1 + random.nextInt(3))
                .mapToObj(i -> pick(OPERATORS, random) + " " + pick(LEVELS, random))
                .collect(Collectors.joining(" | ", "e := 'a' | ", ""));
    }

    private static String rules(Random random) {
        return "s := " + choice(random, 2) + "\nt := " + choice(random, 1) + "\nA := 'a'";
    }

    private static String choice(Random random, int depth) {
        return IntStream.rangeClosed(0, random.nextInt(2))
                .mapToObj(option -> IntStream.rangeClosed(0, random.nextInt(3))
                        .mapToObj(item -> item(random, depth))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" | "));
    }

    private static String item(Random random, int depth) {
        String body = depth > 0 && random.nextInt(5) == 0
                ? pick(List.of("", "z:"), random) + "(" + choice(random, depth - 1) + ")"
                : pick(List.of("A", "'a'", "'b'", "'c'", "x=A", "t", "t", "y=t", "s"), random);
        return body + pick(List.of("", "", "", "?", "?", "*", "+", "{1,2}"), random);
    }

    private static String pick(List<String> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
