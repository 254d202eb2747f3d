package dev.ichor.runtime.spi;

/**
 * Drops the edges that can never win. Two stacks with the same states have the same future, so only the one with the
 * lesser choices matters. Where two loops can share a run of blanks, this leaves one split of the run and not one for
 * each blank, and the run takes linear time.
 */
final class GssPruner {
    /** How many pairs of edges it looks at for one node. An edge that stays costs time, but changes no result. */
    private static final int MOST_PAIRS = 64;

    private final Budget budget;
    private final boolean choosing;
    private int pairs;
    private int offset;

    GssPruner(Budget budget, boolean choosing) {
        this.budget = budget;
        this.choosing = choosing;
    }

    /** Prunes the edges of a node, after the round that made it. */
    void prune(GssNode node, int offset) {
        this.offset = offset;
        pairs = 0;
        for (GssEdge kept = node; kept != null && pairs < MOST_PAIRS; kept = kept.next) {
            for (GssEdge before = kept, other; (other = before.next) != null && pairs < MOST_PAIRS; ) {
                // With an equal depth, first edges still lead down to the floor.
                if (other.below.depth == kept.below.depth && beats(other, Choices.NONE, kept, Choices.NONE)) {
                    kept.below = other.below;
                    kept.choices = other.choices;
                    before.next = other.next;
                } else if (beats(kept, Choices.NONE, other, Choices.NONE)) {
                    before.next = other.next;
                } else {
                    before = other;
                }
            }
        }
        budget.spend(pairs, offset);
    }

    /** Whether each stack through the loser has a better one with the same states through the winner. */
    private boolean beats(GssEdge winner, Choices afterWinner, GssEdge loser, Choices afterLoser) {
        if (++pairs > MOST_PAIRS || winner.below.state != loser.below.state) {
            return false;
        }
        Choices won = winner.choices.then(afterWinner);
        Choices lost = loser.choices.then(afterLoser);
        if (winner.below == loser.below) {
            return !choosing || won.precedes(lost, budget, offset);
        }
        for (GssEdge each = loser.below; each != null; each = each.next) {
            GssEdge match = winner.below;
            while (!beats(match, won, each, lost)) {
                match = match.next;
                if (match == null || pairs > MOST_PAIRS) {
                    return false;
                }
            }
        }
        return true;
    }
}
