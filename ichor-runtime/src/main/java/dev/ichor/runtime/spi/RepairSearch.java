package dev.ichor.runtime.spi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the repair of one error. It decides which kinds of repair are tried, where, and in which order: the common
 * and cheap ones first. {@link TokenRepairs} and {@link TextRepairs} make them, and a {@link RepairContest} picks one.
 */
final class RepairSearch {
    // How many tokens before the error the mistake usually lies, and how many at most.
    private static final int NEAR = 3;
    private static final int FAR = 100;

    private static final int MOST_EDITS = 5;
    private static final int MOST_LINES = 8;

    /** The steps that the search for one error may take. */
    static final long MOST_EFFORT = 6_000_000;

    /** With less effort than this, as among thousands of errors, the commonest repair is taken if it is good. */
    static final long SCARCE = 200_000;

    private final RepairContest contest;
    private final TokenRepairs tokens;
    private final TextRepairs text;
    private final long effort;
    private boolean triedOwnLine;

    /** The prefix before the refused token, and then each shorter one that a repair may start from. */
    private final List<Prefix> starts = new ArrayList<>();

    /**
     * Prepares a search.
     *
     * @param shortest the length of the shortest prefix that may be edited
     */
    RepairSearch(RepairedText repaired, RepairPrices prices, Prefix refused, int shortest, long effort) {
        this.effort = effort;
        contest = new RepairContest(repaired, refused, effort < SCARCE);
        tokens = new TokenRepairs(contest, prices);
        text = new TextRepairs(contest, prices);
        starts.add(refused);
        for (Prefix start = refused.previous; start != null && start.length >= shortest; start = start.previous) {
            starts.add(start);
        }
        repaired.budget.spend(starts.size() / 4, refused.next.start);
    }

    /**
     * Returns the finished contest. Only at the end of the input may it have no repair.
     *
     * @param lag how many tokens before the refused one the engine places the error
     * @param doubtful the start of an earlier line that took several edits, and may be foreign after all
     * @param isLastResort whether the budget is too low even for the repairs that are always tried
     */
    RepairContest run(int lag, @Nullable Prefix doubtful, boolean isLastResort) {
        contest.effort = effort;
        if (doubtful != null) {
            Prefix without = text.skipLine(doubtful);
            if (without != null) {
                contest.enterIfGood(doubtful, without, 0);
            }
        }
        if (contest.refused.next.isAtEnd()) {
            return contest;
        } else if (isLastResort) {
            tryLastResorts();
        } else {
            trySlips(lag);
            if (goesOn() || !(effort < SCARCE ? contest.getsSomeWay() : contest.hasGoodRepair())) {
                tryWiderDamage(lag);
            }
        }
        return contest;
    }

    /** What is left of the budget has to last to the end of the text. */
    private void tryLastResorts() {
        contest.effort = MOST_EFFORT;
        for (int back = 0; back <= Math.min(NEAR, starts.size() - 1) && !contest.getsSomeWay(); back++) {
            tokens.trySeparators(starts.get(back));
        }
        if (!contest.hasRepair()) {
            tokens.skipAndClose();
        }
    }

    /** One token, one quote or one indentation is wrong. */
    private void trySlips(int lag) {
        // These few are tried however little effort is left, as what follows is far dearer.
        contest.effort = MOST_EFFORT;
        for (int back = 0;
                effort < SCARCE && back <= Math.min(NEAR, starts.size() - 1) && !contest.hasGoodRepair();
                back++) {
            tokens.trySeparators(starts.get(back));
        }
        if (contest.hasGoodRepair() || (effort < SCARCE && contest.getsSomeWay())) {
            return;
        }
        tokens.tryEdits(contest.refused, 1);
        if (lag > 0 && lag < starts.size() && !contest.hasRepair()) {
            tokens.tryEdits(starts.get(lag), 1);
        } else if (lag > 0) {
            tryEdits(lag, lag, 1);
        }
        tryClosing(lag);
        // A stray line is far cheaper to rule out than a wrong indentation before it.
        if (contest.refused.next.solid().indent != Lexeme.MID_LINE) {
            trySkippingOwnLine(lag);
        }
        tryIndenting();
        for (int back = 0; back <= Math.min(FAR, starts.size() - 1) && goesOn(); back++) {
            if (back <= NEAR || !contest.hasWholeRepair()) {
                text.tryEndingString(starts.get(back));
            }
        }
        tryEdits(1, NEAR + 1, 1);
        if (lag > NEAR) {
            tryEdits(lag + 1, lag + NEAR + 1, 1);
        }
    }

    /** The mistake lies far back, or there are several, or the text is foreign. */
    private void tryWiderDamage(int lag) {
        int line = lineStart(lag);
        boolean hasSlip = contest.hasRepair();
        trySkippingOwnLine(lag);
        for (int back = Math.min(NEAR, starts.size() - 1); back >= 0 && !contest.getsSomeWay(); back--) {
            if (text.trySkippingRest(starts.get(back))) {
                return;
            }
        }
        for (int back = NEAR + 2; back <= FAR && !contest.hasWholeRepair(); back++) {
            tryEdits(back, back, 1);
        }
        if (!contest.hasGoodRepair()) {
            trySkippingLine(lineStart(line + 1));
            tokens.mayKeep = !hasSlip;
            tryEdits(0, 1, 2);
        } else if (!hasSlip) {
            tokens.mayKeep = true;
            tryEdits(0, 1, 2);
        }
        if (!contest.hasRepair()) {
            text.trySkippingLines(starts.get(line < starts.size() ? line : 0), MOST_LINES);
        }
        for (int edits = 3; edits <= MOST_EDITS && !contest.hasRepair(); edits++) {
            tryEdits(0, 0, edits);
        }
        if (!contest.hasRepair()) {
            tokens.skipAndClose();
        }
    }

    /** Closes what is open at the error, and at the ends of the lines before it, one of which may be half written. */
    private void tryClosing(int lag) {
        tokens.tryClosing(contest.refused);
        int back = lineStart(Math.max(lag, 1));
        for (int lines = 0; lines < MOST_LINES && back < starts.size() && !contest.hasWholeRepair(); lines++) {
            tokens.tryClosing(starts.get(back));
            back = goesOn() ? lineStart(back + 1) : starts.size();
        }
    }

    /** A repair that gets some way shows that the line belongs here, even if it has another mistake. */
    private void trySkippingOwnLine(int lag) {
        if (!triedOwnLine && (contest.hasGoodRepair() || !contest.failsAgainOnItsLine())) {
            triedOwnLine = true;
            trySkippingLine(lineStart(lag));
        }
    }

    private void trySkippingLine(int back) {
        if (back < starts.size()) {
            text.trySkippingLines(starts.get(back), 1);
        }
    }

    /** How many steps before the error the line starts that holds the token this many steps before it. */
    private int lineStart(int from) {
        int back = from;
        while (back < starts.size() && !starts.get(back).endsBeforeLine()) {
            back++;
        }
        return back;
    }

    /** Tries the lines from that of the error back. One that is not indented as it should be may show much later. */
    private void tryIndenting() {
        int first = lineStart(0);
        if (contest.refused.next.solid().indent == Lexeme.MID_LINE
                || first == starts.size()
                || !starts.get(first).next.before.startsLine) {
            return;
        }
        for (int back = first; back < starts.size() && goesOn(); back = lineStart(back + 1)) {
            Lexeme line = starts.get(back).next;
            if (line.before.startsLine && (back <= FAR || (line.isLayout() && !contest.hasWholeRepair()))) {
                text.tryIndenting(starts.get(back));
            }
        }
    }

    /** Tries the repairs of this many edits that start from {@code nearest} to {@code furthest} steps back. */
    private void tryEdits(int nearest, int furthest, int edits) {
        for (int back = nearest; back <= Math.min(furthest, starts.size() - 1) && goesOn(); back++) {
            tokens.tryEdits(starts.get(back), edits);
        }
    }

    private boolean goesOn() {
        // The better the best repair is, the less it pays to look for another.
        contest.effort = effort / (contest.hasWholeRepair() ? 8 : contest.hasGoodRepair() ? 2 : 1);
        return !contest.isOver();
    }
}
