package dev.ichor.bench;

import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One parser on one input. All threads share the parser. */
@State(Scope.Benchmark)
public class ParseBenchmark {
    /** A name that {@link Contender#named} knows. */
    @Param("peg")
    public String parser;

    /** {@code java}, an input that is {@link Prepared}, or a name that {@link Documents#named} knows. */
    @Param("records")
    public String input;

    private Contender contender;
    private List<String> texts;
    private Turns.Player player;

    static List<String> texts(String input) throws IOException {
        if (Turtle.INPUTS.contains(input)
                || Toml.INPUTS.contains(input)
                || CPython.INPUTS.contains(input)
                || Documents.REAL.contains(input)) {
            return Prepared.texts(input);
        }
        return input.equals("java") ? JavaSources.texts() : List.of(Documents.named(input));
    }

    @Setup
    public void setUp() throws Exception {
        contender = Contender.named(parser);
        texts = texts(input);
        player = new Turns.Player();
    }

    @Setup(Level.Iteration)
    public void waitForTurn() throws IOException {
        player.nextTurn();
    }

    @Benchmark
    public void parse(Blackhole results) throws Exception {
        for (String text : texts) {
            results.consume(contender.parse(text));
        }
    }
}
