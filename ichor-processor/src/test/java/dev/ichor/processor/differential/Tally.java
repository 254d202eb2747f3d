package dev.ichor.processor.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.TestGrammar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** Gathers the differences of a run, and the counts that show whether it tested anything. */
final class Tally {
    static final int FIRST_SEED = Integer.getInteger("ichor.seed", 0);

    private static final int MOST_SHOWN = 8;

    /** Of one engine. */
    private static final class Counts {
        int grammars;
        int accepted;
        int inputs;
        int parsed;
    }

    private final List<Counts> counts =
            TestGrammar.ENGINES.stream().map(engine -> new Counts()).toList();
    private final List<String> differences = new ArrayList<>();

    Optional<Trial> trial(int seed) {
        countsOf(seed).grammars++;
        try {
            Optional<Trial> trial = Trial.of(seed);
            countsOf(seed).accepted += trial.isPresent() ? 1 : 0;
            return trial;
        } catch (AssertionError crash) {
            differences.add(crash.getMessage());
            return Optional.empty();
        }
    }

    static String describe(RuntimeException crash) {
        return crash + " at " + List.of(crash.getStackTrace()).stream().limit(4).toList();
    }

    /** Runs a comparison on each input, and keeps the difference on the shortest that has one. */
    void check(Trial trial, Consumer<String> comparison) {
        for (String input : trial.inputs().stream()
                .sorted(Comparator.comparingInt(String::length))
                .toList()) {
            try {
                comparison.accept(input);
                countsOf(trial.seed()).inputs++;
                countsOf(trial.seed()).parsed += trial.interpreter().matches(input) ? 1 : 0;
            } catch (AssertionError e) {
                differences.add(trial.describe(input) + "\n" + e.getMessage());
                return;
            } catch (RuntimeException e) {
                differences.add(trial.describe(input) + "\n" + describe(e));
                return;
            }
        }
    }

    void conclude() {
        if (!differences.isEmpty()) {
            // The shortest are the easiest to reduce to a case.
            List<String> shown = differences.stream()
                    .sorted(Comparator.comparingInt(String::length))
                    .limit(MOST_SHOWN)
                    .toList();
            throw new AssertionError(
                    differences.size() + " grammars show a difference:\n" + String.join("\n\n", shown));
        }
        for (int i = 0; i < counts.size(); i++) {
            Counts of = counts.get(i);
            String summary = TestGrammar.ENGINES.get(i) + ": " + of.accepted + " of " + of.grammars
                    + " grammars accepted, " + of.parsed + " of " + of.inputs + " inputs parsed";
            if (System.getProperty("ichor.grammars") != null) {
                System.out.println(summary);
            }
            assertThat(4 * of.parsed).as(summary).isGreaterThan(of.inputs);
        }
        assertThat(2 * total(of -> of.accepted))
                .as("twice the accepted grammars")
                .isGreaterThanOrEqualTo(total(of -> of.grammars));
        assertThat(3 * total(of -> of.parsed))
                .as("three times the parsed inputs")
                .isGreaterThanOrEqualTo(total(of -> of.inputs));
    }

    private int total(ToIntFunction<Counts> count) {
        return counts.stream().mapToInt(count).sum();
    }

    private Counts countsOf(int seed) {
        return counts.get(seed % counts.size());
    }
}
