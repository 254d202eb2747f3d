package dev.ichor.processor.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** Compares a text from a page with the real one. On the page, a line of three dots stands for any number of lines. */
final class Quotation {
    private static final List<String> GAPS = List.of("...", "// ...");

    private Quotation() {}

    static void assertIsAllOf(String quoted, String real) {
        if (!fits(lines(quoted, String::stripTrailing), lines(real, String::stripTrailing))) {
            assertThat(real).isEqualTo(quoted);
        }
    }

    /** Indentation does not count here. */
    static boolean isPartOf(String quoted, String real) {
        return !quoted.isBlank() && fits(lines("...\n" + quoted + "...\n", String::strip), lines(real, String::strip));
    }

    private static boolean fits(List<String> quoted, List<String> real) {
        List<List<String>> runs = new ArrayList<>(List.of(new ArrayList<>()));
        for (String line : quoted) {
            if (GAPS.contains(line.strip())) {
                runs.add(new ArrayList<>());
            } else {
                runs.get(runs.size() - 1).add(line);
            }
        }
        if (runs.size() == 1) {
            return quoted.equals(real);
        }
        int next = 0;
        for (List<String> run : runs.subList(0, runs.size() - 1)) {
            int found = Collections.indexOfSubList(real.subList(next, real.size()), run);
            if (found < 0) {
                return false;
            }
            next += found + run.size();
        }
        List<String> last = runs.get(runs.size() - 1);
        return Collections.indexOfSubList(real, runs.get(0)) == 0
                && real.size() - last.size() >= next
                && real.subList(real.size() - last.size(), real.size()).equals(last);
    }

    private static List<String> lines(String text, UnaryOperator<String> trim) {
        return text.stripTrailing().lines().map(trim).toList();
    }
}
