package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * Picks the best repair of one error. It parses on after each that is entered, and the one that gets furthest wins.
 * Among those that get about as far, the price of the edits and the indentation of the next lines decide.
 */
final class RepairContest {
    /** The tokens that must parse after a repair, unless the input ends. */
    static final int CONFIRMING = 3;

    /** A repair that gets this many tokens past the error is seldom wrong. */
    private static final int GOOD = 40;

    /** One that gets this far counts as whole. Looking further favours a wrong bracket that cancels a later mistake. */
    private static final int HORIZON = 500;

    /** For the same reason, indentation counts only for this many tokens. */
    private static final int INDENTATION_HORIZON = 40;

    private static final int WHOLE = Integer.MAX_VALUE;

    final RepairedText repaired;

    /** The prefix whose next token was refused. */
    final Prefix refused;

    /** The offset up to which indentation counts. */
    private final int lastMeasured;

    private final long leftAtFirst;

    /** The steps that the contest may take, in all. */
    long effort;

    /** The best repair so far, and the prefix that it starts from. */
    @Nullable
    Prefix best;

    Prefix bestStart;
    private int bestPrice;

    /** The offset of the token at which the parse fails after it, or {@link #WHOLE}, or -1. */
    private int bestReach = -1;

    private int bestParsed;

    RepairContest(RepairedText repaired, Prefix refused) {
        this.repaired = repaired;
        this.refused = refused;
        this.bestStart = refused;
        leftAtFirst = repaired.budget.left();
        Lexeme ahead = refused.next;
        for (int i = 0; i < INDENTATION_HORIZON && ahead.kind != Schema.END; i++) {
            ahead = repaired.relexer.after(ahead);
        }
        lastMeasured = ahead.start;
    }

    boolean hasRepair() {
        return best != null;
    }

    boolean hasGoodRepair() {
        return bestParsed >= GOOD || hasWholeRepair();
    }

    boolean hasWholeRepair() {
        return bestReach == WHOLE;
    }

    /** Whether the best repair gets some way, up to another mistake on the same line. */
    boolean failsAgainOnItsLine() {
        return bestParsed >= 2 * CONFIRMING && bestReach <= TextLines.lineEnd(repaired.text, refused.next.start);
    }

    /** Whether the effort is used up. */
    boolean isOver() {
        return leftAtFirst - repaired.budget.left() > effort;
    }

    /** Whether a repair that goes on from a prefix, and has cost this much, cannot win. */
    boolean isTooDear(Prefix prefix, int price) {
        return hasWholeRepair() && price + RepairPrices.PER_MISFIT * prefix.brackets.misfits() >= bestPrice;
    }

    /** Enters a repair, and returns whether it is now the best. */
    boolean enter(Prefix start, Prefix repair, int price) {
        return enter(start, repair, price, CONFIRMING);
    }

    /** As {@link #enter(Prefix, Prefix, int)}, for a repair that is only believed if it is good. */
    boolean enterIfGood(Prefix start, Prefix repair, int price) {
        return enter(start, repair, price, GOOD);
    }

    private boolean enter(Prefix start, Prefix repair, int price, int needed) {
        Prefix measured = repair;
        Prefix last = repair;
        int parsed = 0;
        while (parsed < HORIZON && !isTooDear(measured, price)) {
            Prefix next = repaired.keep(last);
            if (next == null) {
                break;
            }
            last = next;
            parsed += next.token.start >= refused.next.start && !next.token.isLayout() ? 1 : 0;
            measured = next.token.start <= lastMeasured ? next : measured;
        }
        if (isTooDear(measured, price)) {
            return false;
        }
        int reach = parsed == HORIZON || repaired.isWhole(last) ? WHOLE : last.next.solid().start;
        // No repair gets past text that no token matches, and at the end of the input whatever is open can be closed.
        boolean excused = refused.next.isAtEnd()
                ? reach == WHOLE
                : last.next.isAtEnd() || (parsed > 0 && needed == CONFIRMING && last.next.kind == Schema.INVALID);
        int total = price + RepairPrices.PER_MISFIT * measured.brackets.misfits();
        if ((parsed < needed && !excused)
                || (hasRepair() && RepairPrices.PER_TOKEN_PARSED * lead(reach) <= total - bestPrice)) {
            return false;
        }
        best = repair;
        bestStart = start;
        bestPrice = total;
        bestReach = reach;
        bestParsed = parsed;
        return true;
    }

    /** About how many tokens further than the best one a repair gets. */
    private int lead(int reach) {
        int far = Math.max(reach, bestReach);
        int near = Math.min(reach, bestReach);
        int distance = far == WHOLE ? HORIZON : TextLines.countWords(repaired.text, near, far, HORIZON);
        return Integer.compare(reach, bestReach) * distance;
    }
}
