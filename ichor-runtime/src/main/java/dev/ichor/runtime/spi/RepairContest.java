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

    /** A repair makes tokens up only in so many steps at its end, though it may skip any number before them. */
    private static final int LAST_STEPS = 16;

    private static final int WHOLE = Integer.MAX_VALUE;

    final RepairedText repaired;

    /** The prefix whose next token was refused. */
    final Prefix refused;

    /** The offset up to which indentation counts. */
    private final int lastMeasured;

    private final long leftAtFirst;
    private final int horizon;

    /** The steps that the contest may take, in all. */
    long effort;

    /** The best repair so far, and the prefix that it starts from. */
    @Nullable
    Prefix best;

    Prefix bestStart;
    private int bestPrice;
    private int bestMisfits;

    /** The offset of the token at which the parse fails after it, or {@link #WHOLE}, or -1. */
    private int bestReach = -1;

    private int bestParsed;

    RepairContest(RepairedText repaired, Prefix refused, boolean hurried) {
        horizon = hurried ? GOOD : HORIZON;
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

    /** Whether the best repair gets further than prose does by chance. */
    boolean getsSomeWay() {
        return bestParsed >= 4 * CONFIRMING || hasWholeRepair();
    }

    /** Whether the best repair gets some way, up to another mistake on the same line. */
    boolean failsAgainOnItsLine() {
        return bestParsed >= 2 * CONFIRMING
                && bestReach <= TextLines.lineEnd(repaired.text, refused.next.start)
                && refused.next.start <= TextLines.lineEnd(repaired.text, bestStart.next.solid().start);
    }

    /** Whether the effort is used up. */
    boolean isOver() {
        return leftAtFirst - repaired.budget.left() > effort;
    }

    /** Whether a repair that goes on from a prefix, and has cost this much, cannot win. */
    boolean isTooDear(Prefix prefix, int price) {
        return hasWholeRepair() && price + prefix.brackets.misfits() >= bestPrice;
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
        int outerModes = modesBelowMadeUp(start, repair);
        boolean inNewMode = repair.next.before.modes.depth > outerModes;
        int confirmed = 0;
        while (parsed < horizon && !isTooDear(measured, price)) {
            Prefix next = repaired.keep(last);
            if (next == null) {
                break;
            }
            last = next;
            inNewMode &= next.token.after.modes.depth > outerModes;
            parsed += next.token.start >= refused.next.start && !next.token.isLayout() ? 1 : 0;
            // What only a predicate has looked at confirms nothing: if that never ends, all the tokens in it are lost.
            confirmed = next.engine.isLookingAhead() && !start.engine.isLookingAhead() ? confirmed : parsed;
            measured = next.token.start <= lastMeasured ? next : measured;
        }
        // Nearly any text parses as the inside of a string, so only its end can confirm one that was made up.
        if (inNewMode || isTooDear(measured, price)) {
            return false;
        }
        boolean unmatched = opensInVain(start, repair, last);
        int reach = (parsed == horizon && !unmatched) || repaired.isWhole(last) ? WHOLE : last.next.solid().start;
        // No repair gets past text that no token matches, and at the end of the input whatever is open can be closed.
        boolean excused = refused.next.isAtEnd()
                ? reach == WHOLE
                : last.next.isAtEnd() || (parsed > 0 && needed == CONFIRMING && last.next.kind == Schema.INVALID);
        int misfits = measured.brackets.misfits()
                + (unmatched ? RepairPrices.UNMATCHED : 0)
                + (closesInVain(start, repair) ? RepairPrices.OUTSIDE : 0);
        int total = price + misfits;
        // A wrong bracket may get further by cancelling a later mistake, but the indentation gives it away.
        boolean indentationTells = (parsed >= GOOD || reach == WHOLE)
                && hasGoodRepair()
                && Math.abs(misfits - bestMisfits) >= RepairPrices.OUTSIDE;
        int lead = indentationTells || !hasRepair() ? 0 : lead(reach);
        if ((confirmed < needed && parsed < HORIZON && !excused)
                || (hasRepair() && RepairPrices.PER_TOKEN_PARSED * lead <= total - bestPrice)) {
            return false;
        }
        bestMisfits = misfits;
        best = repair;
        bestStart = start;
        bestPrice = total;
        bestReach = reach;
        bestParsed = parsed;
        return true;
    }

    /** The depth of the lexer's modes where an inserted token, other than a bracket, enters one; else a vast depth. */
    private int modesBelowMadeUp(Prefix start, Prefix repair) {
        int earliest = Math.max(start.length, repair.length - LAST_STEPS);
        for (Prefix step = repair; step.length > earliest; step = RepairedText.before(step)) {
            int depth = step.token.before.modes.depth;
            if (step.step == Prefix.Step.INSERT
                    && repaired.shapes[step.token.kind] == 0
                    && step.next.before.modes.depth > depth) {
                return depth;
            }
        }
        return Integer.MAX_VALUE;
    }

    /** Whether a repair opens a bracket that neither the tokens which were tried nor the rest of the text close. */
    private boolean opensInVain(Prefix start, Prefix repair, Prefix last) {
        Brackets.Open opened = repair.brackets.open();
        if (opened.start() <= start.brackets.open().start() || last.length - repair.length < GOOD) {
            return false;
        }
        Brackets.Open open = last.brackets.open();
        while (open.start() > opened.start() && open.outer() != null) {
            open = open.outer();
        }
        return open.start() == opened.start() && repaired.balance.unclosed(last, opened.shape()) > 0;
    }

    /** Whether a repair closes an indented bracket that the rest of the text has a closer for. */
    private boolean closesInVain(Prefix start, Prefix repair) {
        Brackets.Open closed = start.brackets.open();
        return closed.isIndented()
                && repair.brackets.open().start() < closed.start()
                && repaired.balance.unclosed(repair, closed.shape()) < 0;
    }

    /** About how many tokens further than the best one a repair gets. */
    private int lead(int reach) {
        int far = Math.max(reach, bestReach);
        int near = Math.min(reach, bestReach);
        int distance = far == WHOLE ? HORIZON : TextLines.countWords(repaired.text, near, far, HORIZON);
        return Integer.compare(reach, bestReach) * distance;
    }
}
