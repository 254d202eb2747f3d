package dev.ichor.processor.cli;

/** The blanks before a nested line. */
final class Indent {
    /** Without a bound, the output for a deep tree would be quadratic in size. */
    private static final int DEEPEST = 60;

    private Indent() {}

    static String of(int depth) {
        return "  ".repeat(Math.min(depth, DEEPEST)) + (depth > DEEPEST ? "[" + depth + "] " : "");
    }
}
