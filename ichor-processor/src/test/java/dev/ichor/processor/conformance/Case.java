package dev.ichor.processor.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.testing.Outcomes;
import dev.ichor.processor.testing.Streams;
import dev.ichor.processor.testing.TestGrammar;
import dev.ichor.runtime.Parser;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A conformance case on one engine. The README beside the cases gives their format.
 *
 * @param faults such as {@code refused syntax 2} or {@code warns unused}
 * @param noOtherWarnings whether the case says {@code accepted}
 */
public record Case(
        String title, TestGrammar grammar, List<Example> examples, List<String> faults, boolean noOtherWarnings) {
    private static final Pattern FAULT =
            Pattern.compile(Pattern.quote(TestGrammar.NAME) + ":(\\d+):\\d+: (?:\\w+: )?\\[([a-z-]+)]");

    /** An input, and its dump or error. */
    public record Example(String input, String result) {
        boolean parses() {
            return !result.startsWith("error ");
        }
    }

    boolean isRefused() {
        return faults.stream().anyMatch(fault -> fault.startsWith("refused "));
    }

    boolean speaksOfFaults() {
        return noOtherWarnings || !faults.isEmpty();
    }

    /** Checks the faults in a text that holds all that were reported, as users read them. */
    void checkFaults(String report) {
        List<String> found = FAULT.matcher(report)
                .results()
                .map(fault -> (isError(fault.group(2)) ? "refused " : "warns ") + fault.group(2) + " " + fault.group(1))
                .toList();
        for (String fault : faults) {
            assertThat(found).as("%s in:%n%s", fault, report).anyMatch(actual -> fits(actual, fault));
        }
        assertThat(found)
                .as("the faults that the case does not list, in:%n%s", report)
                .filteredOn(actual -> noOtherWarnings || actual.startsWith("refused "))
                .allMatch(actual -> faults.stream().anyMatch(fault -> fits(actual, fault)));
    }

    void checkExamples(Parser parser) {
        for (Example example : examples) {
            String input = example.input();
            assertThat(Outcomes.of(parser, input)).as("parse(%s)", input).isEqualTo(example.result());
            assertThat(parser.matches(input)).as("matches(%s)", input).isEqualTo(example.parses());
            Streams.check(parser, input);
            if (example.parses()) {
                String text = Outcomes.withoutByteOrderMark(input);
                assertThat(Outcomes.spelled(parser.parse(input).tokens())).isEqualTo(text);
                assertThat(Outcomes.spelled(parser.tokenize(input))).isEqualTo(text);
            }
        }
    }

    private static boolean isError(String id) {
        return Arrays.stream(Code.values()).anyMatch(code -> code.id().equals(id) && code.isError());
    }

    private static boolean fits(String actual, String expected) {
        return actual.equals(expected) || actual.startsWith(expected + " ");
    }

    @Override
    public String toString() {
        return title + " [" + grammar.engineName() + "]";
    }
}
