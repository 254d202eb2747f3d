package dev.ichor.processor.differential;

import dev.ichor.processor.GrammarException;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.text.Quoting;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A random grammar that Ichor accepts, its interpreter, and inputs for it. */
record Trial(int seed, TestGrammar grammar, WrittenGrammar written, Parser interpreter, List<String> inputs) {
    private static final int INPUTS = 24;

    /** The seed also picks the engine. */
    static Optional<Trial> of(int seed) {
        Dice dice = new Dice(seed);
        TestGrammar grammar = RandomGrammar.of(dice, TestGrammar.ENGINES.get(seed % TestGrammar.ENGINES.size()));
        try {
            Parser interpreter = grammar.interpret();
            WrittenGrammar written = new WrittenGrammar(grammar.text());
            List<String> inputs = Stream.generate(new RandomInputs(written, dice)::next)
                    .limit(INPUTS)
                    .toList();
            return Optional.of(new Trial(seed, grammar, written, interpreter, inputs));
        } catch (GrammarException e) {
            return Optional.empty();
        } catch (RuntimeException e) {
            throw new AssertionError(
                    "seed " + seed + " on " + grammar.engineName() + ":\n" + grammar.text() + Tally.describe(e), e);
        }
    }

    /** The trial in the form of a conformance case. */
    String describe(String input) {
        return "=== seed " + seed + " [" + grammar.engineName() + "]\n" + grammar.text() + "---\n"
                + Quoting.printable(Quoting.quote(input));
    }
}
