package dev.ichor.processor.diag;

import java.util.Collection;
import java.util.Optional;

/** Finds the name that a misspelt one may have meant. One instance does a bounded amount of work in all. */
public final class Spellings {
    /** Cells of the distance table. Thousands of wrong names among thousands of right ones would take minutes. */
    private long budget = 50_000_000;

    /** The first of the names that are nearest, if any is near enough to be a slip. */
    public Optional<String> nearest(String wrong, Collection<String> names) {
        Optional<String> best = Optional.empty();
        int least = Math.max(1, wrong.length() / 3) + 1;
        for (String name : names) {
            if (budget-- < 0) {
                break;
            }
            if (Math.abs(name.length() - wrong.length()) < least) {
                budget -= (name.length() + 4L) * (wrong.length() + 4L);
                int distance = distance(wrong, name);
                if (distance < least && distance < wrong.length()) {
                    least = distance;
                    best = Optional.of(name);
                }
            }
        }
        return best;
    }

    /** Damerau's distance in its restricted form (optimal string alignment), without regard to case. */
    private static int distance(String a, String b) {
        int[][] table = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    table[i][j] = i + j;
                    continue;
                }
                int replace = table[i - 1][j - 1] + (same(a, i - 1, b, j - 1) ? 0 : 1);
                table[i][j] = Math.min(replace, Math.min(table[i - 1][j], table[i][j - 1]) + 1);
                if (i > 1 && j > 1 && same(a, i - 1, b, j - 2) && same(a, i - 2, b, j - 1)) {
                    table[i][j] = Math.min(table[i][j], table[i - 2][j - 2] + 1);
                }
            }
        }
        return table[a.length()][b.length()];
    }

    private static boolean same(String a, int i, String b, int j) {
        return Character.toLowerCase(a.charAt(i)) == Character.toLowerCase(b.charAt(j));
    }
}
