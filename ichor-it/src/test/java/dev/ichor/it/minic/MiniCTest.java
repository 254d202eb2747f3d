package dev.ichor.it.minic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.it.Twins;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MiniCTest {
    private static final MiniCParser PARSER = new MiniCParser();
    private static final Twins TWINS = Twins.of(MiniC.class, PARSER);
    private static final Set<String> SHOWN = Set.of("declaration", "binary", "cast", "call", "if_else");

    private static String queue() throws IOException {
        try (InputStream in = Objects.requireNonNull(MiniCTest.class.getResourceAsStream("queue.c"))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static String function(String body) {
        return "void f() { " + body + " }";
    }

    private static String name(Node node) {
        return node.label().orElse(node.rule());
    }

    private static Stream<Node> named(Tree tree, String name) {
        return tree.nodes().filter(node -> name(node).equals(name));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
          a * b;                        => declaration[a * b;]
          a * b = c, **d[2];            => declaration[a * b = c, **d[2];]
          a * b + c;                    => binary[a * b + c] binary[a * b]
          a * b[0][1][2].c;             => binary[a * b[0][1][2].c]
          x = a * b;                    => binary[a * b]
          for (a * b; a * b;) ;         => declaration[a * b;] binary[a * b]
          (a) - b;                      => binary[(a) - b]
          (a) * b & (c) & d;            => binary[(a) * b & (c) & d] binary[(a) * b & (c)] binary[(a) * b]
          (a) (b);                      => call[(a) (b)]
          (a) b - c;                    => binary[(a) b - c] cast[(a) b]
          (a *) - b;                    => cast[(a *) - b]
          (int) - b;                    => cast[(int) - b]
          (a) (b) c;                    => cast[(a) (b) c] cast[(b) c]
          if (a) if (b) c; else d;      => if_else[if (a) if (b) c; else d;] if_else[if (b) c; else d;]
          if (a) { if (b) c; } else d;  => if_else[if (a) { if (b) c; } else d;] if_else[if (b) c;]
          """)
    void eachTextGetsTheReadingThatTheGrammarPromises(String statement, String reading) {
        String text = function(statement);
        assertThat(TWINS.outcome(text)).startsWith("(program");
        assertThat(PARSER.parse(text)
                        .nodes()
                        .filter(node -> SHOWN.contains(name(node)))
                        .map(node -> name(node) + "[" + node.text() + "]")
                        .collect(joining(" ")))
                .isEqualTo(reading);
    }

    @Test
    void aWalkerFindsWhatAProgramDeclaresAndCasts() throws IOException {
        assertThat(TWINS.outcome(queue())).startsWith("(program");
        List<String> found = new ArrayList<>();
        new MiniCWalker() {
            @Override
            public void exit(MiniCAst.Variable variable) {
                found.add(variable.declarator().stars() + variable.declarator().name());
            }

            @Override
            public void exit(MiniCAst.Cast cast) {
                found.add("(" + cast.target() + ")");
            }
        }.walk(PARSER.run(queue()));
        assertThat(String.join(" ", found))
                .isEqualTo("*next cost name *first *spare (Job *) *job i (Cost) **link count");
    }

    @Test
    void anErrorExpectsWhatEitherReadingCouldTake() {
        assertThat(TWINS.outcome(function("a * b c;")))
                .contains(":1:18: unexpected")
                .contains("\",\"", "an operator");
    }

    @Test
    void recoveryKeepsBothReadingsOpen() {
        Tree tree = PARSER.recover(function("a * b = 1\n int c; (a) - (b;"));
        assertThat(tree.errors()).hasSize(2);
        assertThat(named(tree, "declaration")).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 1_000})
    void aLongProgramTakesLinearWork(int copies) throws IOException {
        String text = queue().repeat(copies);
        assertThat(within(4L * text.length()).run(text).items()).hasSize(8 * copies);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a * b; ", "(a) - b; ", "if (a) if (b) c; else d; ", "if (a) b; else "})
    void aLongFunctionTakesLinearWork(String statement) {
        String text = function(statement.repeat(10_000) + ";");
        assertThat(within(40L * text.length()).matches(text)).isTrue();
    }

    private static MiniCParser within(long steps) {
        return PARSER.withLimits(Limits.defaults().withMaxWork(steps));
    }
}
