package dev.ichor.runtime.spi;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the few insertions and deletions after which a parse goes on, after Diekmann and Tratt, "Don't Panic!
 * Better, Fewer, Syntax Errors for LR Parsers" (2020). It also tries them before the error, where the mistake often
 * lies. The repair that gets furthest wins. Among those that get about as far, a price picks the one that a person most
 * likely meant.
 *
 * <p>A repair is a list of edits: a kind to insert, {@link #KEEP}, or that less the number of tokens to skip.
 */
final class RepairSearch {
    static final int KEEP = -1;

    /** The tokens that must parse after a repair, unless the input ends. */
    private static final int CONFIRMING = 3;

    /** A repair that gets this many tokens past the error is seldom wrong. */
    private static final int GOOD = 40;

    /** One that gets this far counts as whole. Looking further favours a wrong bracket that cancels a later mistake. */
    private static final int HORIZON = 500;

    private static final int WHOLE = Integer.MAX_VALUE;
    private static final int NEAR = 3;
    private static final int FAR = 100;
    private static final int MOST_EDITS = 5;
    private static final int MOST_CLOSERS = 40;

    /** The steps that the search for one error may take. */
    private static final long MOST_EFFORT = 12_000_000;

    // The prices of edits. People forget and repeat separators and closing brackets more often than anything else.
    private static final int SLIP = 1;
    private static final int LIKELIEST = -2;
    private static final int PER_TOKEN_PARSED = 2;
    private static final int EARLIER = 3;
    private static final int SEPARATOR = 4;
    private static final int STRAY = 7;
    private static final int OPERATOR = 8;
    private static final int VALUE = 9;
    private static final int KEYWORD = 12;

    private final Recovery recovery;
    private final TokenStore input;

    /** The steps that are not for searching. With many errors each search gets less, so that the parse still ends. */
    private final long reserve;

    private long searches;
    private long effort;
    private long leftAtFirst;
    private int refused;
    private int start;
    private final int[] edits = new int[MOST_EDITS * CONFIRMING];

    /**
     * Whether the edits are single ones at the error, which are tried until one works, however little effort is left.
     */
    private boolean urgent;

    /** Whether edits may lie apart. Where a single edit works, that would only hide the next error. */
    private boolean mayKeep;

    /** The edits of the best repair, and the token of the input at which they start. */
    int[] best = {};

    int bestStart;
    private int bestPrice;

    /** The token of the input that the best repair gets to, or {@link #WHOLE}, or -1. */
    private int bestReach;

    RepairSearch(Recovery recovery) {
        this.recovery = recovery;
        this.input = recovery.input;
        this.reserve = input.budget.left() / 2;
    }

    /**
     * Looks for a repair of an error at one token, which came to light at the same or a later one. Only if that is the
     * end of the input may there be none.
     */
    boolean find(int error, int refusedToken) {
        refused = refusedToken;
        bestReach = -1;
        leftAtFirst = input.budget.left();
        long errorsToCome = Math.min(4 * searches, searches * (input.size() - refused) / (refused + 1));
        effort = Math.min(MOST_EFFORT, (leftAtFirst - reserve) / (8 + errorsToCome));
        searches++;
        urgent = true;
        mayKeep = false;
        around(refused, 0, 1);
        if (error < refused) {
            around(error, 0, 1);
        }
        urgent = false;
        around(refused - 1, NEAR, 1);
        if (error < refused) {
            around(error - 1, NEAR, 1);
        }
        for (int back = NEAR + 2; back <= FAR && bestReach < WHOLE; back++) {
            around(refused - back, 0, 1);
        }
        mayKeep = bestReach < 0;
        if (bestReach < refused + GOOD) {
            around(refused, 1, 2);
        }
        for (int count = 3; count <= MOST_EDITS && bestReach < 0; count++) {
            around(refused, 0, count);
        }
        if (bestReach < 0) {
            skipAndClose();
        }
        return bestReach >= 0;
    }

    private boolean isOver() {
        long allowed = bestReach >= refused + GOOD ? effort / 2 : urgent && bestReach < 0 ? MOST_EFFORT : effort;
        return leftAtFirst - input.budget.left() > allowed;
    }

    /**
     * Tries the repairs of this many edits that start at a token or up to some before it. To replace a token, or to
     * skip two, is one edit.
     */
    private void around(int token, int back, int count) {
        for (start = token; start >= Math.max(recovery.earliest, token - back) && !isOver(); start--) {
            int pos = start + recovery.shift;
            explore(recovery.before(start), pos, start, 0, count, 0);
            if (count == 1) {
                exploreSkipping(recovery.before(start), pos, start, 0, 1, 0);
            }
        }
    }

    /** Goes on from {@code count} edits, with {@code left} more to make. */
    private void explore(@Nullable Recognizer state, int pos, int token, int count, int left, int price) {
        if (state == null || isOver()) {
            return;
        }
        if (left == 0) {
            if (improves(state, pos, token, price)) {
                best = Arrays.copyOf(edits, count);
            }
            return;
        }
        BitSet kinds = recovery.candidates(state, pos);
        int[] closer = count < 2 && start >= refused - NEAR ? state.completion(1) : new int[0];
        // The cheap edits come first, as the effort may not last for all.
        for (int round = 0; round < 3; round++) {
            for (int kind = kinds.nextSetBit(1); kind >= 0 && !isOver(); kind = kinds.nextSetBit(kind + 1)) {
                boolean likeliest = closer.length > 0 && closer[0] == kind;
                int own = priceOf(kind);
                if (round == (own > SEPARATOR ? 2 : likeliest ? 0 : 1)) {
                    // What is missing is often the end of a line.
                    own += (likeliest ? LIKELIEST : 0) + (startsLine(token) ? 0 : SLIP + priceOfPlace(count));
                    int all = count == 1 && token == start + 1 && isMisspelled(start, kind) ? SLIP : price + own;
                    if (bestReach < WHOLE || all < bestPrice) {
                        edits[count] = kind;
                        explore(recovery.insert(state, pos, kind), pos + 1, token, count + 1, left - 1, all);
                    }
                }
            }
            // An insertion and then a deletion is the same repair as the other way round.
            if (round == 1 && (count == 0 || edits[count - 1] < 0)) {
                exploreSkipping(state, pos, token, count, left - 1, price);
            }
        }
        boolean keptTwo = count > 1 && edits[count - 1] == KEEP && edits[count - 2] == KEEP;
        if (mayKeep && count > 0 && !keptTwo && token < input.size()) {
            edits[count] = KEEP;
            explore(recovery.copy(state, pos, token), pos + 1, token + 1, count + 1, left, price);
        }
    }

    /**
     * Skips a token. A quote that starts none takes all up to its partner with it, or if it has none, any part of its
     * line.
     */
    private void exploreSkipping(Recognizer state, int pos, int token, int count, int left, int price) {
        if (token == input.size()) {
            return;
        }
        int quotes = 0;
        int end = token;
        do {
            quotes += input.kind(end) == Schema.INVALID ? count("\"'`", input.start(end), input.end(end)) : 0;
            end++;
        } while (quotes % 2 == 1 && end < Math.min(input.size(), token + FAR) && !startsLine(end));
        for (int next = quotes % 2 == 0 ? end : token + 1; next <= end; next++) {
            edits[count] = KEEP - (next - token);
            explore(state, pos, next, count + 1, left, price + priceOfSkipping(token) + priceOfPlace(count));
        }
    }

    private int priceOfSkipping(int token) {
        int kind = input.kind(token);
        boolean repeats = token > 0 && input.kind(token - 1) == kind && priceOf(kind) != VALUE;
        if (kind == Schema.INVALID || repeats || isOneOf(kind, ",")) {
            return SEPARATOR - SLIP;
        }
        return isOneOf(kind, ";") || priceOf(kind) == KEYWORD ? KEYWORD : STRAY;
    }

    private int priceOfPlace(int count) {
        return count == 0 && start < refused ? EARLIER : 0;
    }

    private int priceOf(int kind) {
        String shown = input.schema().shownKinds[kind];
        if (shown.charAt(0) != '"') {
            return VALUE;
        }
        return Character.isLetterOrDigit(shown.charAt(1))
                ? KEYWORD
                : isOneOf(kind, ",;)]}") || shown.equals("\"\\n\"") ? SEPARATOR : OPERATOR;
    }

    private boolean isOneOf(int kind, String signs) {
        String shown = input.schema().shownKinds[kind];
        return shown.length() == 3 && signs.indexOf(shown.charAt(1)) >= 0;
    }

    private boolean startsLine(int token) {
        return count("\r\n", input.gapStart(token), input.start(token)) > 0;
    }

    /** How many of these characters the start of a range of the text has. */
    private int count(String wanted, int from, int to) {
        int count = 0;
        for (int at = from; at < Math.min(to, from + FAR); at++) {
            count += wanted.indexOf(input.text.charAt(at)) >= 0 ? 1 : 0;
        }
        return count;
    }

    /** Whether a token has the length and the letters of a keyword, give or take one. */
    private boolean isMisspelled(int token, int kind) {
        String shown = input.schema().shownKinds[kind];
        int length = shown.length() - 2;
        return priceOf(kind) == KEYWORD
                && length > 3
                && Math.abs(input.end(token) - input.start(token) - length) <= 1
                && Integer.bitCount(letters(input.text(token)) ^ letters(shown.substring(1, length + 1))) <= 1;
    }

    private static int letters(String word) {
        int set = 0;
        for (int i = 0; i < word.length(); i++) {
            // A shift uses five bits, in which the two cases agree.
            set |= 1 << word.charAt(i);
        }
        return set;
    }

    /** Parses on after a repair, and returns whether it is now the best. */
    private boolean improves(Recognizer repaired, int pos, int token, int price) {
        if (bestReach == WHOLE && price >= bestPrice) {
            return false;
        }
        int first = Math.max(token, refused);
        int reach = token;
        for (Recognizer state = repaired; (state = recovery.copy(state, pos + reach - token, reach)) != null; reach++) {
            if (reach == input.size() || reach == first + HORIZON) {
                reach = WHOLE;
                break;
            }
        }
        // No repair gets past text that no token matches, and at the end of the input whatever is open can be closed.
        boolean confirmed = reach > refused
                && (reach >= Math.min(first + CONFIRMING, input.size())
                        || (reach > first && input.kind(reach) == Schema.INVALID));
        if (!confirmed || (bestReach >= 0 && PER_TOKEN_PARSED * ((long) reach - bestReach) <= price - bestPrice)) {
            return false;
        }
        bestReach = reach;
        bestPrice = price;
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
            expected[closed] = recovery.candidates(state, pos + closed);
            anywhere.or(expected[closed]);
            state = closed < closers.length ? recovery.insert(state, pos + closed, closers[closed]) : null;
        }
        // The first place at which the parse goes on is often an accident, so the next few compete with it.
        int last = input.size();
        for (int token = start; token <= last && bestReach < WHOLE; token++) {
            state = token == input.size() || anywhere.get(input.kind(token)) ? recovery.before(start) : null;
            for (int closed = 0; state != null; closed++) {
                if ((token == input.size() || expected[closed].get(input.kind(token)))
                        && improves(state, pos + closed, token, PER_TOKEN_PARSED * (token - start + closed))) {
                    int skips = token > start ? 1 : 0;
                    best = new int[skips + closed];
                    Arrays.fill(best, KEEP - (token - start));
                    System.arraycopy(closers, 0, best, skips, closed);
                    last = Math.min(last, token + 2 * MOST_EDITS);
                }
                state = closed < closers.length ? recovery.insert(state, pos + closed, closers[closed]) : null;
            }
        }
    }
}
