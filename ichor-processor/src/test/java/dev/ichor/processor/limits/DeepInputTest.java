package dev.ichor.processor.limits;

import static dev.ichor.runtime.ParseError.Kind.LIMIT;
import static dev.ichor.runtime.ParseError.Kind.SYNTAX;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.cli.Call;
import dev.ichor.processor.testing.Javac;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Inputs whose trees are far deeper than a stack. */
@Tag("slow")
@ExtendWith(SmallJvm.class)
class DeepInputTest {
    private static final String GRAMMAR = """
            e := l:e '+' r:e     #add  @left(1)
               | '[' inner=e? ']' #nest
               | '<' list '>'    #items
               | 'x'             #leaf
            list := 'x' list?
            """;

    /** An input with so many nodes, which all but the leaves of an operator make deeper. */
    private record Deep(String name, String text, int nodes, int depth) {}

    private static final List<Deep> INPUTS = List.of(
            new Deep("20,000 brackets", "[".repeat(20_000) + "]".repeat(20_000), 20_000, 20_000),
            new Deep("a list of 30,000", "<" + "x".repeat(30_000) + ">", 30_001, 30_001),
            new Deep("100,000 operators", "x" + "+x".repeat(100_000), 200_001, 100_001));

    @Test
    void deepTreesParseFoldAndPrint() {
        for (Subject subject : Subject.all(GRAMMAR)) {
            for (Deep deep : INPUTS) {
                Tree tree = subject.step(deep.name(), () -> subject.parser().parse(deep.text()));
                String dump = subject.step("print", tree::toString);
                assertThat(dump.chars().filter(c -> c == '(').count()).isEqualTo(deep.nodes());
                assertThat(tree.nodes().count()).isEqualTo(deep.nodes());
                int height =
                        tree.<Integer>fold((match, below) -> 1 + below.stream().reduce(0, Math::max));
                assertThat(height).isBetween(deep.depth(), deep.depth() + 1);
                assertThat(Outcomes.spelled(tree.tokens())).isEqualTo(deep.text());
                if (subject.generated()) {
                    Object one = subject.step("evaluate", () -> subject.run(deep.text()));
                    Object other = subject.run(deep.text());
                    assertThat(one.equals(other)).isTrue();
                    assertThat(one.hashCode()).isEqualTo(other.hashCode());
                    assertThat(one.toString().length()).isGreaterThan(5 * deep.nodes());
                }
            }
        }
    }

    @Test
    void deepTreesThatAreBrokenGetAnErrorAndARepair() {
        for (Subject subject : Subject.all(GRAMMAR)) {
            for (Deep deep : INPUTS) {
                String half = deep.text().substring(0, deep.text().length() / 2 | 1) + "+";
                assertThat(subject.refusal("half of " + deep.name(), half).kind())
                        .isEqualTo(SYNTAX);
                Tree tree = subject.step("recover", () -> subject.parser().recover(half));
                assertThat(tree.errors()).hasSizeBetween(1, 2);
                assertThat(Outcomes.spelled(tree.tokens())).isEqualTo(half);
                assertThat(subject.parser().expectedAt(half, half.length() - 1)).isNotEmpty();
            }
        }
    }

    @Test
    void actionsAndWalkersReachEveryNode() throws ReflectiveOperationException {
        for (Engine engine : TestGrammar.ENGINES) {
            ClassLoader loader = Javac.compile(Map.of("p/deep.aether", GRAMMAR, "p/Count.java", """
                    package p;

                    import dev.ichor.annotations.*;
                    import java.util.Optional;

                    @Grammar(file = "deep.aether", engine = Engine.%1$s)
                    interface Inferred {}

                    @Grammar(file = "deep.aether", engine = Engine.%1$s)
                    interface Declared { int e(); int list(); }

                    public class Count implements java.util.function.Function<String, String> {
                        public Count() {}

                        @Override
                        public String apply(String text) {
                            int[] walked = {0};
                            new InferredWalker() {
                                public void exit(InferredAst.Add node) { walked[0]++; }
                                public void exit(InferredAst.Nest node) { walked[0]++; }
                                public void exit(InferredAst.Items node) { walked[0]++; }
                                public void exit(InferredAst.Leaf node) { walked[0]++; }
                                public void exit(InferredAst.List_ node) { walked[0]++; }
                            }.walk(new InferredParser().run(text));
                            return walked[0] + " " + new DeclaredParser().run(text, new DeclaredActions() {
                                public int add(int l, int r) { return l + r + 1; }
                                public int nest(Optional<Integer> inner) { return inner.orElse(0) + 1; }
                                public int items(int list) { return list + 1; }
                                public int leaf() { return 1; }
                                public int list(Optional<Integer> list) { return list.orElse(0) + 1; }
                            });
                        }
                    }
                    """.formatted(engine)))
                    .loader();
            @SuppressWarnings("unchecked")
            Function<String, String> count = (Function<String, String>)
                    loader.loadClass("p.Count").getConstructor().newInstance();
            for (Deep deep : INPUTS) {
                assertThat(Subject.timed(engine + " walk and evaluate " + deep.name(), () -> count.apply(deep.text())))
                        .isEqualTo(deep.nodes() + " " + deep.nodes());
            }
        }
    }

    @Test
    void theCommandLinePrintsDeepTrees() throws IOException {
        Path grammar = Files.writeString(Files.createTempFile("deep", ".aether"), GRAMMAR);
        try {
            for (Engine engine : TestGrammar.ENGINES) {
                for (String option : List.of("--format=tree", "--format=dump", "--format=json", "--trace")) {
                    for (Deep deep : INPUTS) {
                        List<String> call = List.of(
                                "parse",
                                grammar.toString(),
                                "--engine",
                                engine.name().toLowerCase(Locale.ROOT),
                                option);
                        Call done = Subject.timed(
                                engine + " " + option + " " + deep.name(),
                                () -> Call.of(grammar.getParent(), deep.text(), call));
                        assertThat(done.status()).isZero();
                        assertThat(done.out().length()).isBetween(5 * deep.nodes(), 400 * deep.nodes());
                    }
                }
            }
        } finally {
            Files.delete(grammar);
        }
    }

    @Test
    void fiveMillionOpeningBracketsAreRefused() {
        String text = "[".repeat(5_000_000);
        for (Subject subject : Subject.all(Subject.JSON)) {
            ParseError error = subject.refusal("parse", text);
            assertThat(error.kind())
                    .isEqualTo(List.of(Engine.PEG, Engine.LL).contains(subject.engine()) ? LIMIT : SYNTAX);
            assertThat(error.toString()).hasSizeLessThan(500);
            try {
                assertThat(subject.step("recover", () -> subject.parser().recover(text))
                                .errors())
                        .hasSize(1);
            } catch (ParseException e) {
                assertThat(e.error().kind()).isEqualTo(LIMIT);
            }
        }
    }
}
