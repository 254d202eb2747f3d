package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * The brackets that are open after a {@link Prefix}, and how well the indentation of its lines agrees with them. People
 * indent what they mean, so of two repairs the one with fewer misfits is the likelier.
 *
 * @param open the innermost bracket
 * @param line the indent of the current line, or of the line that opened the last bracket which it closed
 * @param misfits the price of the lines so far whose indentation does not fit their bracket
 */
record Brackets(Open open, int line, int misfits) {
    /** The indent inside a bracket that has had no line of its own yet. */
    static final int UNKNOWN = -1;

    static final Brackets NONE = new Brackets(new Open(0, -1, -1, UNKNOWN, null), 0, 0);

    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";
    static final int SHAPES = 3;

    /** The shape of an opening brace. */
    static final int BRACE = 3;

    /**
     * One open bracket, or the whole text.
     *
     * @param shape as in {@link #shapes}
     * @param start where it stands
     * @param indent that of its line
     * @param inner that of the first line inside it
     */
    record Open(
            int shape,
            int start,
            int indent,
            int inner,
            @Nullable Open outer) {
        /** Whether its lines are indented, so that a line which is not lies outside it. */
        boolean isIndented() {
            return outer != null && inner > indent;
        }
    }

    /** For each kind, a number from 1 on if it is a literal that opens a bracket, negated if it closes one; else 0. */
    static int[] shapes(Schema schema) {
        int[] shapes = new int[schema.shownKinds.length];
        for (int kind = 0; kind < shapes.length; kind++) {
            String shown = schema.shownKinds[kind];
            for (int i = 0; i < shown.length() && shown.charAt(0) == '"'; i++) {
                shapes[kind] += OPENERS.indexOf(shown.charAt(i)) - CLOSERS.indexOf(shown.charAt(i));
            }
            shapes[kind] = Math.abs(shapes[kind]) > SHAPES ? 0 : shapes[kind];
        }
        return shapes;
    }

    /** The brackets after a token of a shape. */
    Brackets after(Lexeme token, int shape) {
        Brackets now = token.indent == Lexeme.MID_LINE ? this : startLine(token.indent, shape);
        Open outer = now.open.outer;
        if (shape > 0) {
            return new Brackets(new Open(shape, token.start, now.line, UNKNOWN, now.open), now.line, now.misfits);
        }
        return outer != null && -shape == open.shape ? new Brackets(outer, open.indent, now.misfits) : now;
    }

    /** The brackets after a token that is skipped. */
    Brackets without(Lexeme token) {
        return token.indent == Lexeme.MID_LINE ? this : new Brackets(open, token.indent, misfits);
    }

    private Brackets startLine(int indent, int shape) {
        if (shape >= 0 && open.inner == UNKNOWN) {
            Open measured = new Open(open.shape, open.start, open.indent, indent, open.outer);
            return new Brackets(measured, indent, misfits + (indent > open.indent ? 0 : RepairPrices.OUTSIDE));
        }
        // Outside all brackets, blocks may be made in other ways.
        if (open.outer == null || indent == (shape < 0 ? open.indent : open.inner)) {
            return indent == line ? this : new Brackets(open, indent, misfits);
        }
        boolean outside = shape < 0 || indent <= open.indent;
        return new Brackets(open, indent, misfits + (outside ? RepairPrices.OUTSIDE : RepairPrices.UNEVEN));
    }
}
