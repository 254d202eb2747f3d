package dev.ichor.runtime.spi;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the few insertions and deletions after which a parse goes on, after Diekmann and Tratt, "Don't Panic! Better,
 * Fewer, Syntax Errors for LR Parsers" (2020). It also tries them before the error, where the mistake often lies. Of the
 * repairs that it finds, the one that gets furthest wins, and of those the one that it finds first.
 *
 * <p>A repair is a list of edits, each a kind to insert, {@link #SKIP} or {@link #KEEP}.
 */
final class RepairSearch {
    static final int SKIP = -1;
    static final int KEEP = -2;

    /** The tokens that must parse after a repair, unless the input ends. */
    private static final int CONFIRMING = 3;

    /** A repair that gets this many tokens past the error is not weighed against costly ones. */
    private static final int GOOD = 40;

    /** One that gets this far ends the search. */
    private static final int HORIZON = 10_000;

    private static final int NEAR = 3;
    private static final int FAR = 100;
    private static final int MOST_EDITS = 5;
    private static final int MOST_CLOSERS = 40;

    /** The steps that the search for one error may take, beyond the single edits at the error itself. */
    private static final long MOST_EFFORT = 12_000_000;

    private final Recovery recovery;
    private final TokenStore input;

    /** The steps that are not for searching. With many errors each search gets less, so that the parse still ends. */
    private final long reserve;

    private long stopAt;
    private int refused;
    private int start;
    private final int[] edits = new int[MOST_EDITS * CONFIRMING];

    /** The edits of the best repair, and the token of the input at which they start. */
    int[] best = {};

    int bestStart;
    private int bestCost;

    /** The token of the input that the best repair gets to, or -1. */
    private int bestReach;

    RepairSearch(Recovery recovery) {
        this.recovery = recovery;
        this.input = recovery.input;
        this.reserve = input.budget.left() / 2;
    }

    /**
     * Looks for a repair of an error at one token, which came to light at the same or a later one. Only if that is the end of the
     * input may there be none.
     */
    boolean find(int error, int refusedToken) {
        refused = refusedToken;
        bestReach = -1;
        long effort = Math.min(MOST_EFFORT, (input.budget.left() - reserve) / 16);
        stopAt = input.budget.left() - MOST_EFFORT;
        around(refused, 0, 1, false);
        around(refused, 0, 2, true);
        if (error < refused) {
            around(error, 0, 1, false);
            around(error, 0, 2, true);
        }
        stopAt = input.budget.left() - effort;
        if (error < refused) {
            around(error - 1, NEAR, 1, false);
            around(error - 1, NEAR, 2, true);
        }
        around(refused - 1, NEAR, 1, false);
        around(refused - 1, NEAR, 2, true);
        around(refused - NEAR - 2, FAR, 1, false);
        around(refused - NEAR - 2, FAR, 2, true);
        if (bestReach < refused + GOOD) {
            around(refused, 1, 2, false);
        }
        for (int cost = 3; cost <= MOST_EDITS && bestReach < 0; cost++) {
            around(refused, 0, cost, false);
        }
        if (bestReach < 0) {
            skipAndClose();
        }
        return bestReach >= 0;
    }

    private boolean isOver() {
        return bestReach >= refused + HORIZON || input.budget.left() < stopAt;
    }

    /** Tries the repairs of one cost, or only the replacements, that start at a token or up to some before it. */
    private void around(int token, int back, int cost, boolean replacing) {
        for (start = token; start >= Math.max(recovery.earliest, token - back) && !isOver(); start--) {
            Recognizer state = recovery.before(start);
            int pos = start + recovery.shift;
            if (!replacing) {
                explore(state, pos, start, 0, cost, 0);
            } else if (start < input.size()) {
                edits[0] = SKIP;
                explore(state, pos, after(start), 1, 1, 0);
            }
        }
    }

    /** The token after one that is skipped. A run of text that no token matches is skipped as one. */
    private int after(int token) {
        int next = token + 1;
        while (input.kind(token) == Schema.INVALID && input.kind(next) == Schema.INVALID) {
            next++;
        }
        input.budget.spend(next - token, input.start(token));
        return next;
    }

    /** Goes on from {@code count} edits, the last {@code kept} of which keep tokens, with {@code left} more to make. */
    private void explore(@Nullable Recognizer state, int pos, int token, int count, int left, int kept) {
        if (state == null || isOver()) {
            return;
        }
        if (left == 0) {
            int cost = 0;
            for (int i = 0; i < count; i++) {
                cost += edits[i] == KEEP ? 0 : 1;
            }
            if (improves(state, pos, token, cost)) {
                keepBest(count);
            }
            return;
        }
        BitSet kinds = new BitSet();
        recovery.output.insertAt(pos, Schema.INVALID);
        state.candidates(kinds);
        kinds.clear(Schema.END);
        // Punctuation that closes is the likeliest to be missing. A word or a value is a wilder guess than a deletion.
        int[] closer = count == 0 && start >= refused - NEAR ? state.completion(1) : new int[0];
        int likeliest = closer.length > 0 && kinds.get(closer[0]) ? closer[0] : -1;
        for (int round = 0; round < 2; round++) {
            if (likeliest >= 0 && isPunctuation(likeliest) == (round == 0)) {
                exploreInserting(likeliest, state, pos, token, count, left);
            }
            for (int kind = kinds.nextSetBit(0); kind >= 0 && !isOver(); kind = kinds.nextSetBit(kind + 1)) {
                if (kind != likeliest && isPunctuation(kind) == (round == 0)) {
                    exploreInserting(kind, state, pos, token, count, left);
                }
            }
            // An insertion and then a deletion is the same repair as the other way round.
            if (round == 0 && token < input.size() && (count == 0 || edits[count - 1] < 0)) {
                edits[count] = SKIP;
                explore(state, pos, after(token), count + 1, left - 1, 0);
            }
        }
        if (count > 0 && kept < CONFIRMING - 1 && token < input.size()) {
            edits[count] = KEEP;
            explore(recovery.copy(state, pos, token), pos + 1, token + 1, count + 1, left, kept + 1);
        }
    }

    private void exploreInserting(int kind, Recognizer state, int pos, int token, int count, int left) {
        edits[count] = kind;
        explore(recovery.insert(state, pos, kind), pos + 1, token, count + 1, left - 1, 0);
    }

    private boolean isPunctuation(int kind) {
        String shown = input.schema().shownKinds[kind];
        return shown.charAt(0) == '"' && !Character.isLetterOrDigit(shown.charAt(1));
    }

    /** Copies the edits, with one {@link #SKIP} for each token of a run that was skipped as one. */
    private void keepBest(int count) {
        int[] all = new int[count];
        int size = 0;
        int token = start;
        for (int i = 0; i < count; i++) {
            int next = edits[i] == SKIP ? after(token) : edits[i] == KEEP ? token + 1 : token;
            int times = Math.max(1, next - token);
            all = Arrays.copyOf(all, all.length + times - 1);
            Arrays.fill(all, size, size + times, edits[i]);
            size += times;
            token = next;
        }
        best = all;
    }

    /** Parses on after a repair, and returns whether it is now the best. It must gain more than a token for each edit. */
    private boolean improves(Recognizer repaired, int pos, int token, int cost) {
        int reach = token;
        for (Recognizer state = repaired; reach < Math.max(token, refused) + HORIZON; reach++) {
            state = recovery.copy(state, pos + reach - token, reach);
            if (state == null) {
                break;
            } else if (reach == input.size()) {
                reach = Integer.MAX_VALUE;
                break;
            }
        }
        // At the end of the input, whatever is open can be closed.
        boolean confirmed = reach > refused && reach >= Math.min(Math.max(token, refused) + CONFIRMING, input.size());
        if (!confirmed || (bestReach >= 0 && reach - Math.max(0, cost - bestCost) <= bestReach)) {
            return false;
        }
        bestReach = reach;
        bestCost = cost;
        bestStart = start;
        return true;
    }

    /** The last resort: skips tokens, and closes some of what is open, until the parse goes on or the input ends. */
    private void skipAndClose() {
        start = refused;
        int pos = start + recovery.shift;
        int[] closers = recovery.before(start).completion(MOST_CLOSERS);
        BitSet[] expected = new BitSet[closers.length + 1];
        BitSet anywhere = new BitSet();
        Recognizer state = recovery.before(start);
        for (int closed = 0; state != null; closed++) {
            expected[closed] = new BitSet();
            recovery.output.insertAt(pos + closed, Schema.INVALID);
            state.candidates(expected[closed]);
            anywhere.or(expected[closed]);
            state = closed < closers.length ? recovery.insert(state, pos + closed, closers[closed]) : null;
        }
        // The first place at which the parse goes on is often an accident, so the next few compete with it.
        int last = input.size();
        for (int token = start; token <= last && bestReach < refused + HORIZON; token++) {
            state = token == input.size() || anywhere.get(input.kind(token)) ? recovery.before(start) : null;
            for (int closed = 0; state != null; closed++) {
                if ((token == input.size() || expected[closed].get(input.kind(token)))
                        && improves(state, pos + closed, token, token - start + closed)) {
                    best = new int[token - start + closed];
                    Arrays.fill(best, SKIP);
                    System.arraycopy(closers, 0, best, token - start, closed);
                    last = Math.min(last, token + 2 * MOST_EDITS);
                }
                state = closed < closers.length ? recovery.insert(state, pos + closed, closers[closed]) : null;
            }
        }
    }
}
