package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * The fast pass of a generated {@code peg} parser: a subclass has a method for each rule. Such a method pushes its node
 * and returns the next token. When it fails it returns the complement of the token that it got to, and leaves the
 * captures for whoever {@linkplain #retreat retreats}.
 *
 * <p>Nothing is memoised until backtracking comes back to a place, so input that needs none pays for none, and no rule
 * is matched more than a constant number of times at one place.
 *
 * <p>The place moves forward only by taking a token or by reusing a match, and back only by a retreat. So the tokens that
 * were taken more than once, which the budget pays for, follow from those sums, and taking a token counts nothing.
 */
public abstract class PegMatcher {
    /** How deep the methods nest before the machine, which has a stack of its own, takes over. */
    protected static final int MAX_DEPTH = 1_000;

    /** The ceiling of a match that leaves no operator open at its right edge. */
    protected static final int NO_CEILING = Op.NO_CEILING;

    /** The slot of a node that is not captured. */
    protected static final int NO_SLOT = NodeStore.NO_SLOT;

    // Matching a few tokens a few times is cheaper than a memo.
    private static final int SHORT_RETREAT = 8;
    private static final int FREE_RETREATS = 4;

    private static final int STEPS_PER_TOKEN = 3;
    private static final int STEPS_PER_RETREAT = 2;
    private static final int STEPS_PER_REUSE = 2;
    private static final int FRAMES_PER_HOOK = 8;

    /** Where the nodes go. */
    protected final NodeStore nodes;

    /** The input. */
    protected final TokenStore tokens;

    /** The kind of each token. */
    protected final char[] kinds;

    /** The column that layout tests compare with. */
    protected int indent;

    /** The lowest rank of operator that may not extend the newest match of a rule with levels. */
    protected int ceiling;

    /** The first token that no abandoned attempt has got to. From there on, rules need not {@link #recall}. */
    protected int fresh;

    /** The result of the rule for which {@link #recall} has just returned true. */
    protected int recalled;

    /**
     * For each rule, its newest match: one more than its first token, the token after it, and its node. It is a memo of
     * one entry that is always kept.
     */
    private final int[] newest;

    /** The most calls that can be nested between two tests of the depth. */
    private final int untestedCalls;

    private @Nullable Memo memo;
    private boolean entering;

    /**
     * The first token at which the table is not used. It lags behind {@link #fresh} while retreats are few and short.
     */
    private int untabled;

    private int retreats;

    /** The tokens that retreats gave back, less those that were reused. */
    private long givenBack;

    /** The tokens taken more than once that the budget has been told of. */
    private long paidFor;

    /** The steps of the memo that it has not been told of. */
    private long owed;

    /** The token that is {@linkplain #hide hidden}, or -1, and its true kind. */
    private int hidden = -1;

    private char hiddenKind;

    /** As the other constructor, for format 1, which does not tell how far apart its tests of the depth lie. */
    protected PegMatcher(NodeStore nodes, int rules) {
        this(nodes, rules, nodes.tokens.schema().ruleNames.length);
    }

    /** Makes a matcher that has memos for this many rules, and nests at most so many calls without testing the depth. */
    protected PegMatcher(NodeStore nodes, int rules, int untestedCalls) {
        this.nodes = nodes;
        this.tokens = nodes.tokens;
        this.kinds = tokens.stream.kinds;
        this.newest = new int[3 * rules];
        this.untestedCalls = untestedCalls;
    }

    /**
     * Matches a root. Under a small maxDepth it starts so far down that the methods give up before they can pass it.
     *
     * @throws StackOverflowError if the input is too deep for the methods, and has to be left to the machine
     */
    final int match(int root, int from) {
        int room = tokens.budget.maxDepth() - untestedCalls;
        if (room < 0) {
            throw tooDeep();
        }
        fresh = from;
        try {
            return rule(root, from, NO_SLOT, 0, Math.max(0, MAX_DEPTH + 1 - room));
        } finally {
            reveal(true);
            tokens.budget.hookOffset = -1;
        }
    }

    /** Calls the method of a root, or of a rule that is memoised. */
    protected abstract int rule(int rule, int at, int slot, int floor, int depth);

    /** Returns what to throw past {@link #MAX_DEPTH}. */
    protected static StackOverflowError tooDeep() {
        return new StackOverflowError();
    }

    /** Makes a node of the captures since a mark, pushes it, and returns its end. */
    protected final int finish(int alternative, int mark, int from, int to, int slot) {
        nodes.captureNode(slot, nodes.finish(alternative, mark, from, to));
        return to;
    }

    /** As {@link #finish}, for an alternative that is the token {@code at}, captured in its slot. */
    protected final int leaf(int alternative, int tokenSlot, int at, int slot) {
        nodes.captureLeaf(slot, alternative, tokenSlot, at);
        return at + 1;
    }

    /** As {@link #finish}, for an alternative whose left operand is the first capture. */
    protected final int extend(int alternative, int operandSlot, int mark, int from, int to, int slot) {
        nodes.rename(mark, operandSlot);
        return finish(alternative, mark, from, to, slot);
    }

    /** Notes that a rule has just matched a range of tokens, and returns its end. */
    protected final int keep(int rule, int from, int to) {
        newest[3 * rule] = from + 1;
        newest[3 * rule + 1] = to;
        newest[3 * rule + 2] = nodes.newest();
        return to;
    }

    /** The same for format 1, which leaves the start to the node. */
    protected final int keep(int rule, int to) {
        return nodes.keepsNodes() ? keep(rule, nodes.from(nodes.newest()), to) : to;
    }

    /** Gives up an attempt that ended with this result, and returns the token at which it started. */
    protected final int retreat(int result, int start, int mark) {
        nodes.reset(mark);
        int end = result < 0 ? ~result : result;
        retreats = start >= fresh ? 0 : retreats + 1;
        fresh = Math.max(fresh, end + 1);
        if (end - start > SHORT_RETREAT || retreats >= FREE_RETREATS) {
            untabled = fresh;
        }
        goBack(end, start);
        return start;
    }

    /** Pays for what was done again up to the token {@code end}, before the place goes back from there. */
    private void goBack(int end, int start) {
        long retaken = Math.max(paidFor, givenBack - Math.max(0, fresh - 1 - end));
        tokens.budget.spend(STEPS_PER_RETREAT + owed + STEPS_PER_TOKEN * (retaken - paidFor), tokens.start(start));
        paidFor = retaken;
        owed = 0;
        givenBack += end - start;
    }

    /**
     * Hides a token from the methods if trivia stands before it, so that what follows a {@code ~} can only match
     * nothing. Returns what {@link #reveal} needs.
     */
    protected final boolean hide(int at) {
        if (hidden >= 0 || tokens.isAdjacent(at)) {
            return false;
        }
        hidden = at;
        hiddenKind = kinds[at];
        kinds[at] = (char) (hiddenKind == Schema.END ? Schema.END : Schema.INVALID);
        return true;
    }

    /** Undoes a {@link #hide}, given its result. */
    protected final void reveal(boolean hid) {
        if (hid && hidden >= 0) {
            kinds[hidden] = hiddenKind;
            hidden = -1;
        }
    }

    /** Gives back what the body of a predicate consumed, and returns whether it matched. */
    protected final boolean ahead(int mark, int start, int result) {
        retreat(result, start, mark);
        return result >= 0;
    }

    /** Notes that an operator with this ceiling has just taken its right operand. */
    protected final void lowerCeiling(int own) {
        ceiling = Math.min(ceiling, own);
    }

    /** Matches a rule through the memo, into {@link #recalled}, or returns false if its method is to go on. */
    protected final boolean recall(int rule, int at, int slot, int floor, int depth) {
        if (entering) {
            entering = false;
            return false;
        }
        if (floor == 0 && newest[3 * rule] == at + 1) {
            return reuse(newest[3 * rule + 2], at, newest[3 * rule + 1], slot);
        }
        return at < untabled && lookUp(rule, at, slot, floor, depth);
    }

    private boolean lookUp(int rule, int at, int slot, int floor, int depth) {
        Memo known = memo == null ? new Memo(tokens.budget) : memo;
        memo = known;
        int key = Memo.key(rule, floor, at == hidden);
        owed += STEPS_PER_REUSE;
        int entry = known.find(key, at, indent);
        if (entry == 0) {
            int outerIndent = indent;
            entering = true;
            int to = rule(rule, at, slot, floor, depth);
            known.add(key, at, outerIndent, to, to < 0 ? NodeStore.NO_MATCH : nodes.newest(), ceiling, 0);
            recalled = to;
            return true;
        }
        ceiling = known.cells[entry + Memo.CEILING];
        recalled = ~at;
        int to = known.cells[entry + Memo.TO];
        return to < 0 || reuse(known.cells[entry + Memo.NODE], at, to, slot);
    }

    private boolean reuse(int node, int from, int to, int slot) {
        nodes.captureNode(slot, node);
        recalled = to;
        givenBack -= to - from;
        owed += STEPS_PER_REUSE;
        return true;
    }

    /** Calls a rule hook, as if it were the method of a rule. */
    protected final int callHook(int hook, int at, int slot, int depth) {
        return at == hidden ? ~at : new Dependencies(depth).call(hook, at, slot);
    }

    /** Matches the rules that a hook asks for. The hook may give any of them up, and does not say so. */
    private final class Dependencies implements RuleHook.Rules {
        private final int depth;

        Dependencies(int depth) {
            this.depth = depth;
        }

        int call(int hook, int at, int slot) {
            // The outermost hook would take running past MAX_DEPTH for the end of the stack. The machine decides that.
            tokens.budget.hookOffset = tokens.start(at);
            int end = RuleHook.call(nodes, hook, slot, at, indent, this);
            if (end < 0) {
                return ~at;
            }
            givenBack -= end - at;
            return end;
        }

        @Override
        public int node(int rule, int pos, int unusedIndent) {
            int mark = nodes.mark();
            int result = rule(rule, pos, NO_SLOT, 0, depth + FRAMES_PER_HOOK);
            int node = result < 0 ? NodeStore.NO_MATCH : nodes.newest();
            int end = result < 0 ? ~result : result;
            nodes.reset(mark);
            fresh = Math.max(fresh, result < 0 ? end + 1 : end);
            untabled = fresh;
            goBack(end, pos);
            return node;
        }
    }

    /** Returns the column of a token if it is deeper than the indent, or else the same, as asked; and otherwise 0. */
    protected final int column(int token, boolean deeper) {
        return fitting(tokens.kind(token) == Schema.END ? 0 : tokens.column(token), indent, deeper);
    }

    static int fitting(int column, int indent, boolean deeper) {
        return (deeper ? column > indent : column == Math.max(indent, 1)) ? column : 0;
    }
}
