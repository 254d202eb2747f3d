package dev.ichor.runtime.spi;

import dev.ichor.runtime.Span;
import dev.ichor.runtime.spi.Brackets.Open;
import org.jspecify.annotations.Nullable;

/**
 * Finds a closing bracket that is lost, or one too many, where the indentation shows it. The engine would notice only
 * when an outer list ends, or not at all. Text is often indented oddly, so this acts only if the rest of the text has
 * too few or too many such brackets, and the repair parses as far as the text does without it.
 */
final class BracketHints {
    /** How many steps before the telling line the bracket may belong, as a separator may follow it. */
    private static final int NEAR = 2;

    /** For how many tokens a repair has to keep up. */
    private static final int PROOF = 60;

    private static final int MOST_AT_ONCE = 12;

    /** An error within this many tokens of the telling line may have the same cause. */
    private static final int SOON = 8;

    /** A repair that the indentation calls for, with its start, and the words for its error. */
    record Hint(Prefix start, Prefix repair, String message) {}

    private final RepairedText repaired;
    private final int[] shapes;

    BracketHints(RepairedText repaired) {
        this.repaired = repaired;
        this.shapes = repaired.shapes;
    }

    /** The repair that the line after a prefix calls for, starting from a prefix of at least this length. */
    @Nullable
    Hint before(Prefix prefix, int shortest) {
        Lexeme token = prefix.next;
        if (token.indent == Lexeme.MID_LINE || token.kind <= Schema.INVALID) {
            return null;
        }
        Open open = prefix.brackets.open();
        // In many styles a bracket that ends its line indents nothing.
        boolean mayBeLost =
                open.isIndented() || (open.inner() == Brackets.UNKNOWN && prefix.token.start > open.start());
        boolean lost = mayBeLost
                && liesOutside(token, open)
                && (repaired.balance.unclosed(prefix, open.shape()) > 0 || isRow(prefix, open));
        Prefix start = prefix;
        for (int back = 0; back <= NEAR && start != null && start.length >= shortest; back++, start = start.previous) {
            Hint hint = lost ? close(start, prefix, open) : back > 0 ? reopen(start, prefix) : null;
            if (hint != null) {
                return hint;
            }
        }
        return null;
    }

    /** Whether a line is indented as a part, or as the end, of some bracket around this one. */
    private boolean liesOutside(Lexeme token, Open open) {
        int shape = shapes[token.kind];
        Open outer = open.outer();
        while (outer != null && outer.indent() > token.indent) {
            outer = outer.outer();
        }
        return outer != null
                && token.indent <= open.indent() - (shape < 0 ? 1 : 0)
                && token.indent == (shape < 0 ? outer.indent() : outer.inner());
    }

    /**
     * Whether a bracket starts its line as the next line's does, and does not close soon. Then another mistake may have
     * evened out the count.
     */
    private boolean isRow(Prefix line, Open open) {
        return shapes[line.next.kind] == open.shape()
                && TextLines.indentBefore(repaired.text, open.start()) == line.next.indent
                && parseOn(line, Integer.MAX_VALUE, PROOF).brackets.open().start() >= open.start();
    }

    /** Closes a bracket, and if that is not enough then those around it that the line also lies outside of. */
    private @Nullable Hint close(Prefix start, Prefix line, Open open) {
        Prefix closed = start.brackets.open().start() == open.start() ? closeOne(start) : null;
        for (int count = 1; closed != null && !keepsUp(closed, line); count++) {
            Open outer = closed.brackets.open();
            closed = count < MOST_AT_ONCE && outer.isIndented() && liesOutside(line.next, outer)
                    ? closeOne(closed)
                    : null;
        }
        return closed == null
                ? null
                : new Hint(start, closed, "the indentation ends the bracket at " + place(open.start()));
    }

    private @Nullable Prefix closeOne(Prefix prefix) {
        Prefix closed = null;
        for (int kind = 0; kind < shapes.length && closed == null; kind++) {
            closed = shapes[kind] == -prefix.brackets.open().shape() ? repaired.insert(prefix, kind) : null;
        }
        return closed;
    }

    /** Skips a closer in the middle of a line, if the next line is indented as if it were not there. */
    private @Nullable Hint reopen(Prefix start, Prefix line) {
        Open open = start.brackets.open();
        Lexeme closer = start.next;
        if (!open.isIndented()
                || shapes[closer.kind] != -open.shape()
                || closer.indent == open.indent()
                || line.next.indent != open.inner()
                || line.brackets.open().start() >= open.start()
                || repaired.balance.unclosed(line, open.shape()) >= 0) {
            return null;
        }
        Prefix skipped = repaired.skip(start);
        return keepsUp(skipped, line)
                ? new Hint(start, skipped, "the indentation goes on inside the bracket at " + place(open.start()))
                : null;
    }

    /** Whether a repair gets past a line's first token, and as far as the text does without it. */
    private boolean keepsUp(Prefix repair, Prefix line) {
        Prefix unrepaired = parseOn(line, Integer.MAX_VALUE, PROOF);
        // An error that follows at once may have a better repair of its own.
        int goal = unrepaired.length - line.length < SOON ? unrepaired.next.start + 1 : unrepaired.next.start;
        Prefix reached = parseOn(repair, goal, Integer.MAX_VALUE);
        return reached.next.start >= goal || reached.next.isAtEnd();
    }

    private Prefix parseOn(Prefix from, int offset, int steps) {
        Prefix last = from;
        while (last.next.start < offset && last.length - from.length < steps) {
            Prefix next = repaired.keep(last);
            if (next == null) {
                break;
            }
            last = next;
        }
        return last;
    }

    private String place(int offset) {
        Span span = SpanView.of(repaired.output.lines, offset, offset);
        return span.line() + ":" + span.column();
    }
}
