package dev.ichor.processor.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.testing.GeneratedParser;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.RuleMatcher;
import dev.ichor.runtime.Tokens;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A hook that only calls its dependency must change nothing, wherever in a random grammar it stands. */
public class RelayedRulesTest {
    private static final int GRAMMARS = Integer.getInteger("ichor.grammars", 12);
    private static final String HOOK = "@native(\"" + RelayedRulesTest.class.getName() + "\", \"relay\", %s)";
    private static final Pattern RULE = Pattern.compile("\\br\\d\\b");

    public static Node relay(Tokens tokens, int pos, RuleMatcher rule) {
        return rule.match(pos);
    }

    @Test
    void aRelayedRuleMatchesAsIfItWereCalled() {
        // Only an empty alternative lets a rule match nothing, which would need a hint.
        List<Trial> trials = IntStream.iterate(Tally.FIRST_SEED, seed -> seed + 1)
                .boxed()
                .flatMap(seed -> Trial.of(seed).stream())
                .filter(trial -> trial.grammar().engine() == Engine.PEG
                        && !trial.grammar().text().contains(" ()"))
                .limit(GRAMMARS)
                .toList();
        List<TestGrammar> hooked =
                trials.stream().map(trial -> relayed(trial, HOOK)).toList();
        List<GeneratedParser> twins = GeneratedParser.compile(hooked);
        for (int i = 0; i < trials.size(); i++) {
            Parser plain = relayed(trials.get(i), "relay:%s").interpret();
            Parser interpreted = hooked.get(i).interpret();
            Parser generated = twins.get(i).parser();
            for (String input : trials.get(i).inputs()) {
                String trial = trials.get(i).describe(input);
                assertThat(Observations.of(generated, input))
                        .as("%s", trial)
                        .isEqualTo(Observations.of(interpreted, input))
                        .isEqualTo(Observations.of(plain, input));
                DifferentialTest.checkRecovery(generated, input, Outcomes.of(plain, input));
            }
        }
    }

    /** Makes the root, and each call of one rule by another, go through a rule with this body. */
    private static TestGrammar relayed(Trial trial, String body) {
        StringBuilder text = new StringBuilder("@root via_r0\n");
        for (String definition : trial.grammar().text().split("(?m)^(?=r\\d :=)", -1)) {
            String own = definition.substring(0, Math.min(2, definition.length()));
            if (RULE.matcher(own).matches()) {
                text.append(
                        RULE.matcher(definition).replaceAll(rule -> rule.group().equals(own) ? own : "via_$0"));
                text.append("via_" + own + " := " + body.formatted(own) + "\n");
            } else {
                text.append(definition);
            }
        }
        return new TestGrammar(text.toString(), Engine.PEG);
    }
}
