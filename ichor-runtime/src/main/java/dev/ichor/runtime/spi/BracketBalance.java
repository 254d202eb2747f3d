package dev.ichor.runtime.spi;

import dev.ichor.runtime.spi.Brackets.Open;
import org.jspecify.annotations.Nullable;

/** Counts the brackets in the part of a text that recovery has not read yet. */
final class BracketBalance {
    private final TokenStore output;
    private final int[] shapes;

    /** The tokens of the text as it stands. Few texts need them. */
    private @Nullable TokenStore plain;

    /** For each shape, the openers less the closers from {@link #counted} on. */
    private final int[] ahead = new int[Brackets.SHAPES + 1];

    private int counted;

    BracketBalance(TokenStore output, int[] shapes) {
        this.output = output;
        this.shapes = shapes;
    }

    /** Positive if brackets of a shape stay open when nothing after a prefix is repaired, and negative if too many close. */
    int unclosed(Prefix prefix, int shape) {
        TokenStore tokens = plain;
        if (tokens == null) {
            tokens = output.parser.lexWithTrivia(output.lines.source, true);
            plain = tokens;
            counted = tokens.size();
        }
        while (counted > 0 && tokens.start(counted - 1) >= prefix.next.start) {
            count(shapes[tokens.kind(--counted)], 1);
        }
        while (tokens.start(counted) < prefix.next.start) {
            count(shapes[tokens.kind(counted++)], -1);
        }
        int unclosed = ahead[shape];
        int depth = 0;
        for (Open open = prefix.brackets.open(); open != null && unclosed <= 0; open = open.outer(), depth++) {
            unclosed += open.shape() == shape ? 1 : 0;
        }
        output.budget.spend(depth, prefix.next.start);
        return unclosed;
    }

    private void count(int shape, int sign) {
        ahead[Math.abs(shape)] += sign * Integer.signum(shape);
    }
}
