package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.RepairPrices.EARLIER;
import static dev.ichor.runtime.spi.RepairPrices.LIKELIEST;
import static dev.ichor.runtime.spi.RepairPrices.PER_TOKEN_PARSED;
import static dev.ichor.runtime.spi.RepairPrices.SEPARATOR;
import static dev.ichor.runtime.spi.RepairPrices.SLIP;

import dev.ichor.runtime.spi.Prefix.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Enters the repairs that insert and skip tokens, after Diekmann and Tratt, "Don't Panic! Better, Fewer, Syntax Errors
 * for LR Parsers" (2020).
 */
final class TokenRepairs {
    /** How many tokens before the error the likeliest closer is worth finding out. */
    private static final int NEAR = 3;

    private static final int MOST_CLOSERS = 40;

    /** How many later places compete with the first at which the parse goes on, as that is often an accident. */
    private static final int RIVAL_PLACES = 10;

    private final RepairContest contest;
    private final RepairedText repaired;
    private final RepairPrices prices;

    /** Where the repair that is being made starts. */
    private Prefix start;

    /** Whether edits may lie apart. Where a single edit works, that would only hide the next error. */
    boolean mayKeep;

    TokenRepairs(RepairContest contest, RepairPrices prices) {
        this.contest = contest;
        this.repaired = contest.repaired;
        this.prices = prices;
        this.start = contest.refused;
    }

    /** Tries the repairs of this many edits from a prefix on. To replace a token, or to skip two, is one edit. */
    void tryEdits(Prefix from, int edits) {
        start = from;
        edit(from, edits, 0);
        if (edits == 1) {
            trySkipping(from, 1, 0);
        }
    }

    /** Tries to insert each separator and closing bracket after a prefix. */
    void trySeparators(Prefix from) {
        start = from;
        for (int kind : prices.separators) {
            tryInserting(from, kind, 1, 0);
        }
    }

    /** Makes the edits that are left in every way. The cheap ones come first, as the effort may not last for all. */
    private void edit(@Nullable Prefix prefix, int left, int price) {
        if (prefix == null || contest.isOver()) {
            return;
        }
        if (left == 0) {
            contest.enter(start, prefix, price);
            return;
        }
        BitSet kinds = repaired.candidates(prefix);
        int likeliest = likeliest(prefix);
        if (kinds.get(likeliest)) {
            tryInserting(prefix, likeliest, left, price + LIKELIEST);
            kinds.clear(likeliest);
        }
        tryInsertingAll(prefix, kinds, true, left, price);
        // An insertion and then a skip is the same repair as the other way round.
        if (prefix == start || prefix.step != Step.INSERT) {
            trySkipping(prefix, left - 1, price);
        }
        tryInsertingAll(prefix, kinds, false, left, price);
        if (mayKeep && prefix != start && !endsWithTwoKept(prefix)) {
            edit(repaired.keep(prefix), left, price);
        }
    }

    /** The kind that would close what is open, or the end of the input where it is not worth asking. */
    private int likeliest(Prefix prefix) {
        boolean near = prefix.length - start.length < 2 && start.length >= contest.refused.length - NEAR;
        int[] closers = near ? repaired.closers(prefix, 1) : new int[0];
        return closers.length > 0 ? closers[0] : Schema.END;
    }

    private void tryInsertingAll(Prefix prefix, BitSet kinds, boolean separators, int left, int price) {
        for (int kind = kinds.nextSetBit(0); kind >= 0 && !contest.isOver(); kind = kinds.nextSetBit(kind + 1)) {
            if ((prices.ofInserting(kind) == SEPARATOR) == separators) {
                tryInserting(prefix, kind, left, price);
            }
        }
    }

    private void tryInserting(Prefix prefix, int kind, int left, int price) {
        // What is missing is often the end of a line.
        int total = price + prices.ofInserting(kind) + (endsLine(prefix) ? 0 : SLIP + priceOfPlace(prefix));
        if (prefix.previous == start && prefix.step == Step.SKIP && prices.isMisspelled(prefix.token, kind)) {
            total = SLIP;
        }
        Prefix inserted = contest.isTooDear(prefix, total) ? null : repaired.insert(prefix, kind);
        if (inserted != null) {
            edit(inserted, left - 1, total);
            edit(repaired.movedToNextLine(inserted), left - 1, total);
        }
    }

    private boolean endsLine(Prefix prefix) {
        Lexeme next = prefix.next.solid();
        return prefix.length > 0
                && next.kind != Schema.END
                && (next.indent != Lexeme.MID_LINE || TextLines.isLineBreak(repaired.text.charAt(next.start)));
    }

    private void trySkipping(Prefix prefix, int left, int price) {
        if (!prefix.next.isAtEnd()) {
            edit(repaired.skip(prefix), left, price + prices.ofSkipping(prefix) + priceOfPlace(prefix));
        }
    }

    private int priceOfPlace(Prefix prefix) {
        return prefix == start && start != contest.refused ? EARLIER : 0;
    }

    private static boolean endsWithTwoKept(Prefix prefix) {
        return prefix.step == Step.KEEP && RepairedText.before(prefix).step == Step.KEEP;
    }

    /** Closes more and more of what is open after a prefix, which mends a statement that was left half written. */
    void tryClosing(Prefix from) {
        Prefix prefix = from;
        int price = LIKELIEST + (from == contest.refused || endsLine(from) ? 0 : EARLIER);
        for (int kind : repaired.closers(prefix, RIVAL_PLACES)) {
            price += prices.ofInserting(kind) + SLIP;
            prefix = contest.isTooDear(prefix, price) ? null : repaired.insert(prefix, kind);
            if (prefix == null) {
                return;
            }
            contest.enter(from, prefix, price);
            if (repaired.shapes[kind] < 0 && endsLine(prefix)) {
                tryOpening(from, prefix, price);
            }
        }
    }

    /** The lost end of a line may have opened a block. */
    private void tryOpening(Prefix from, Prefix closed, int price) {
        for (int kind = 0; kind < repaired.shapes.length; kind++) {
            Prefix opened = repaired.shapes[kind] == Brackets.BRACE ? repaired.insert(closed, kind) : null;
            if (opened != null) {
                contest.enter(from, opened, price + SEPARATOR);
            }
        }
    }

    /** The last resort: skips tokens, and closes some of what is open, until the parse goes on or the input ends. */
    void skipAndClose() {
        Prefix skipped = contest.refused;
        int[] closers = repaired.closers(skipped, MOST_CLOSERS);
        List<BitSet> expected = new ArrayList<>();
        for (Prefix closed = skipped; closed != null; closed = close(closed, closers, expected.size() - 1)) {
            expected.add(repaired.candidates(closed));
        }
        for (int rivals = RIVAL_PLACES; rivals >= 0 && !contest.hasWholeRepair(); skipped = repaired.skip(skipped)) {
            boolean atEnd = skipped.next.isAtEnd();
            int deepest = expected.size() - 1;
            while (!atEnd && deepest >= 0 && !expected.get(deepest).get(skipped.next.kind)) {
                deepest--;
            }
            Prefix closed = skipped;
            for (int count = 0; closed != null && count <= deepest; closed = close(closed, closers, count++)) {
                if (atEnd || expected.get(count).get(skipped.next.kind)) {
                    contest.enter(contest.refused, closed, PER_TOKEN_PARSED * (closed.length - contest.refused.length));
                }
            }
            if (atEnd) {
                return;
            }
            rivals -= contest.hasRepair() ? 1 : 0;
        }
    }

    private @Nullable Prefix close(Prefix prefix, int[] closers, int closed) {
        return closed < closers.length ? repaired.insert(prefix, closers[closed]) : null;
    }
}
