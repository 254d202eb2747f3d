package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * The fast pass of a generated {@code peg} parser: a subclass has a method for each rule. Such a method pushes its node
 * and returns the next token. When it fails it returns the complement of the token that it got to, and leaves the
 * captures for whoever {@linkplain #retreat retreats}.
 *
 * <p>Nothing is memoised until backtracking comes back to a place, so input that needs none pays for none, and no rule
 * is matched more than a constant number of times at one place.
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

    /** For each rule, one more than the node that it matched last: a memo of one entry that is always kept. */
    private final int[] newest;

    private @Nullable Memo memo;
    private boolean entering;

    /**
     * The first token at which the table is not used. It lags behind {@link #fresh} while retreats are few and short.
     */
    private int untabled;

    private int retreats;

    /** The tokens that were given back and not regained from the memo, and that are not paid for yet. */
    private long owed;

    /** The tokens that came from the memo or were paid for, so that hooks inside each other pay for a token once. */
    private long settled;

    /** Makes a matcher that has memos for this many rules. */
    protected PegMatcher(NodeStore nodes, int rules) {
        this.nodes = nodes;
        this.tokens = nodes.tokens;
        this.kinds = tokens.stream.kinds;
        this.newest = new int[rules];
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

    /** Notes that a rule has just matched up to a token, which it returns. */
    protected final int keep(int rule, int to) {
        newest[rule] = nodes.newest() + 1;
        return to;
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
        tokens.budget.spend(STEPS_PER_TOKEN * Math.max(owed, 0), tokens.start(start));
        owed = end - start + 1L;
        return start;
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
        int node = newest[rule] - 1;
        if (node >= 0 && floor == 0 && nodes.from(node) == at) {
            return reuse(node, slot);
        }
        return at < untabled && lookUp(rule, at, slot, floor, depth);
    }

    private boolean lookUp(int rule, int at, int slot, int floor, int depth) {
        Memo known = memo == null ? new Memo() : memo;
        memo = known;
        int key = Memo.key(rule, floor);
        int entry = known.find(key, at, indent);
        if (entry == 0) {
            int outerIndent = indent;
            entering = true;
            int to = rule(rule, at, slot, floor, depth + 3);
            known.add(key, at, outerIndent, to, to < 0 ? NodeStore.NO_MATCH : nodes.newest(), ceiling, 0);
            recalled = to;
            return true;
        }
        ceiling = known.cells[entry + Memo.CEILING];
        recalled = ~at;
        return known.cells[entry + Memo.TO] < 0 || reuse(known.cells[entry + Memo.NODE], slot);
    }

    private boolean reuse(int node, int slot) {
        nodes.captureNode(slot, node);
        recalled = nodes.to(node);
        owed -= recalled - nodes.from(node);
        settled += recalled - nodes.from(node);
        return true;
    }

    /** Calls a rule hook, as if it were the method of a rule. */
    protected final int callHook(int hook, int at, int slot, int depth) {
        return new Dependencies(depth).call(hook, at, slot);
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
            return end < 0 ? ~at : end;
        }

        @Override
        public int node(int rule, int pos, int unusedIndent) {
            int mark = nodes.mark();
            boolean again = pos < fresh;
            long before = settled;
            int result = rule(rule, pos, NO_SLOT, 0, depth + FRAMES_PER_HOOK);
            int node = result < 0 ? NodeStore.NO_MATCH : nodes.newest();
            int end = result < 0 ? ~result : result;
            nodes.reset(mark);
            if (again) {
                tokens.budget.spend(STEPS_PER_TOKEN * Math.max(0, end - pos - (settled - before)), tokens.start(pos));
                settled = before + end - pos;
            }
            fresh = Math.max(fresh, result < 0 ? end + 1 : end);
            untabled = fresh;
            return node;
        }
    }

    /** Returns the column of a token if it is deeper than the indent, or else the same, as asked; and otherwise 0. */
    protected final int column(int token, boolean deeper) {
        return column(tokens, token, indent, deeper);
    }

    static int column(TokenStore tokens, int token, int indent, boolean deeper) {
        int column = tokens.kind(token) == Schema.END ? 0 : tokens.column(token);
        return (deeper ? column > indent : column == Math.max(indent, 1)) ? column : 0;
    }
}
