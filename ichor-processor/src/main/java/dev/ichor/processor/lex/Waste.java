package dev.ichor.processor.lex;

/**
 * Finds where a scan can throw away more than a little text. Generated code charges the budget only there, so that an
 * ordinary token counts nothing.
 */
public final class Waste {
    private static final int SHORT_TEXT = 8;

    private Waste() {}

    /** Whether it can pass over much text. */
    public static boolean isCostly(Scan scan) {
        if (scan instanceof Scan.Text text) {
            return text.text().length() > SHORT_TEXT;
        } else if (scan instanceof Scan.One || scan instanceof Scan.Ahead || scan instanceof Scan.LineStart) {
            return false;
        } else if (scan instanceof Scan.Sequence
                || scan instanceof Scan.Choice
                || (scan instanceof Scan.Loop loop && loop.max() == 1)) {
            return scan.parts().stream().anyMatch(Waste::isCostly);
        }
        return true;
    }

    /** Whether it can fail after passing over much text that nothing inside it has paid for. */
    public static boolean failsLate(Scan scan) {
        if (scan instanceof Scan.Choice) {
            return failsLate(scan.parts().get(scan.parts().size() - 1));
        } else if (scan instanceof Scan.Loop loop) {
            return loop.min() > 1 || (loop.min() == 1 && failsLate(loop.body()));
        } else if (scan instanceof Scan.Sequence) {
            boolean costly = false;
            for (Scan item : scan.parts()) {
                if (failsLate(item) || (costly && !item.alwaysMatches())) {
                    return true;
                }
                costly |= isCostly(item);
            }
        }
        return false;
    }
}
