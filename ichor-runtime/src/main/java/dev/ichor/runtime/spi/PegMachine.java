package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.NodeStore.NO_MATCH;

import dev.ichor.runtime.ParseException;
import java.util.BitSet;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program of {@link Op}s over tokens, after Medeiros and Ierusalimschy, "A Parsing Machine for PEGs" (2008). It
 * is the interpreter's engine, and does for generated parsers what their methods leave out: errors, deep input and
 * recovery.
 *
 * <p>Its stack is a list of frames that never change, so that recovery can keep a paused machine without a copy.
 */
final class PegMachine implements RuleHook.Rules {
    /** What a run returns when it needs a token that it has not been fed. */
    static final int PAUSED = -2;

    /** Stands for a token that is never reached. */
    static final int NEVER = Integer.MAX_VALUE;

    private static final int STEPS_PER_MEMO = 8;

    /**
     * What an instruction has opened. The value is 1 for a call that is to be memoised, the ceiling for an option or a
     * predicate, the outer indent for a layout, and the rounds so far for a count.
     */
    static final class Frame {
        final int pc;
        final int pos;
        final int mark;
        final int value;
        final Frame below;

        @SuppressWarnings("NullAway") // The bottom frame lies on itself.
        Frame(int pc, int pos, int mark, int value, @Nullable Frame below) {
            this.pc = pc;
            this.pos = pos;
            this.mark = mark;
            this.value = value;
            this.below = below == null ? this : below;
        }
    }

    static final Frame BOTTOM = new Frame(0, 0, 0, 0, null);

    final int[] code;
    final NodeStore nodes;
    final TokenStore tokens;
    final Memo memo = new Memo();

    /** Whether matches become nodes. Those that a hook asks for always do. */
    boolean building = true;

    /** The first token that the machine may not look at: it asks the supply, or if there is none it pauses. */
    int limit = NEVER;

    @Nullable
    IntConsumer supply;

    @Nullable
    Tracer tracer;

    /** The token at which every option is tried, whatever its kind, to fill {@link #expected}. */
    int watch = NEVER;

    final BitSet expected = new BitSet();

    /** Whether the kinds that predicates try at the watched token count as expected. */
    boolean watchesPredicates;

    /** The end of the input, if the machine is to insert there whatever it needs to finish. */
    int closeAt = NEVER;

    /**
     * The end of the input, if the machine is to try the shortest option of each choice there, to find a {@link #hint}.
     */
    int hintAt = NEVER;

    /** The kind that was missed there last. */
    int hint;

    /** The furthest token at which something failed outside a predicate. */
    int furthest;

    /**
     * The furthest token at which anything failed. Work up to there is repeated work, so it is memoised and counted.
     */
    int revisited = -1;

    /** Whether a hook has needed a token that the machine has not been fed. */
    boolean starved;

    // Where a paused run goes on.
    int pausedPc;
    int pausedPos;
    Frame pausedFrame = BOTTOM;

    int indent;
    int ceiling;
    int depth;

    /** The number of open predicates. */
    int quiet;

    private int steps;

    /** The furthest token that the latest hook got to. */
    private int seen;

    PegMachine(int[] code, NodeStore nodes) {
        this.code = code;
        this.nodes = nodes;
        this.tokens = nodes.tokens;
    }

    @Override
    public int node(int rule, int pos, int ownIndent) {
        int mark = nodes.mark();
        int outerIndent = indent;
        boolean outerBuilding = building;
        indent = ownIndent;
        building = true;
        if (supply != null && limit == NEVER) {
            limit = tokens.stream.count;
        }
        int end = starved ? PAUSED : run(code[rule], pos, BOTTOM);
        int node = end < 0 ? NO_MATCH : nodes.newest();
        starved = end == PAUSED;
        // A hook may ask for the same match again.
        revisited = Math.max(revisited, end);
        // If the hook gives this match up, it is for what it finds after it.
        failedAt(end);
        nodes.reset(mark);
        indent = outerIndent;
        building = outerBuilding;
        return node;
    }

    /** Matches a rule from a token on, and returns the token after it, or {@code NO_MATCH}. */
    int match(int rule, int pos) {
        return run(code[rule], pos, BOTTOM);
    }

    /** Runs from an instruction, and returns the token after the match, {@code NO_MATCH} or {@link #PAUSED}. */
    int run(int startPc, int startPos, Frame startFrame) {
        int[] code = this.code;
        char[] kinds = tokens.stream.kinds;
        int pc = startPc;
        int pos = startPos;
        Frame top = startFrame;
        boolean closing = false;
        while (true) {
            int op = code[pc];
            if (op <= Op.HOOK) {
                if (pos >= limit) {
                    if (supply == null) {
                        return pause(pc, pos, top);
                    }
                    supply.accept(pos);
                    limit = tokens.stream.count;
                    kinds = tokens.stream.kinds;
                }
                if (pos >= closeAt && quiet == 0) {
                    closing = true;
                    if (op != Op.LAYOUT && (op != Op.TRY || code[pc + 3] == 0)) {
                        pos = op <= Op.ANY ? insert(pc, pos) : pos;
                        pc = passOver(pc);
                        kinds = tokens.stream.kinds;
                        continue;
                    }
                }
            }
            if (pos <= revisited && ++steps > 256) {
                pay(pos);
            }
            // A case that succeeds goes on with the loop, and one that fails leaves the switch.
            switch (op) {
                case Op.TAKE, Op.ANY -> {
                    int kind = kinds[pos];
                    if (op == Op.ANY ? kind > Schema.INVALID : accepts(pc, kind)) {
                        take(pc, pos++);
                        pc += op == Op.ANY ? 2 : 4;
                        continue;
                    }
                    if (pos == hintAt && quiet == 0) {
                        hint = code[pc + 1];
                    }
                    if (pos == watch && op == Op.TAKE && (quiet == 0 || watchesPredicates)) {
                        expected.set(code[pc + 1]);
                    }
                }
                case Op.SWITCH -> {
                    int first = pc + 4 + code[pc + 2];
                    int index = kinds[pos] - code[pc + 1];
                    pc = triesAll(pos) || pos == hintAt
                            ? first
                            : code[index >= 0 && index < code[pc + 2] ? pc + 4 + index : pc + 3];
                    if (pc != first) {
                        failedAt(pos);
                    }
                    continue;
                }
                case Op.TRY -> {
                    if (closing
                            || has(code[pc + 1], kinds[pos])
                            || triesAll(pos)
                            || (pos == hintAt && code[pc + 3] != 0)) {
                        top = new Frame(pc, pos, nodes.mark(), ceiling, top);
                        pc += 4;
                    } else {
                        failedAt(pos);
                        pc = code[pc + 2];
                    }
                    continue;
                }
                case Op.AHEAD -> {
                    top = new Frame(pc, pos, nodes.mark(), ceiling, top);
                    quiet++;
                    pc += 3;
                    continue;
                }
                case Op.END_AHEAD -> {
                    revisited = Math.max(revisited, pos);
                    quiet--;
                    pos = top.pos;
                    nodes.reset(top.mark);
                    boolean negated = code[top.pc + 1] != 0;
                    top = top.below;
                    if (!negated) {
                        pc++;
                        continue;
                    }
                }
                case Op.ADJACENT -> {
                    int token = code[pc + 1] == 0 ? pos : top.below.pos;
                    if (tokens.isAdjacent(token) || tokens.isInserted(token)) {
                        pc += 2;
                        continue;
                    }
                    pos = token;
                }
                case Op.TRIVIA -> {
                    if (tokens.hasTrivia(pos, code[pc + 1]) || (quiet == 0 && tokens.isInserted(pos))) {
                        pc += 2;
                        continue;
                    }
                }
                case Op.LAYOUT -> {
                    int column = column(pos, code[pc + 1] != 0, closing);
                    if (column != 0) {
                        top = new Frame(pc, pos, 0, indent, top);
                        indent = column;
                        pc += 2;
                        continue;
                    }
                }
                case Op.HOOK -> {
                    if (tokens.isInserted(pos)) {
                        pc += 4;
                        continue;
                    }
                    int end = hook(pc, pos);
                    kinds = tokens.stream.kinds;
                    if (end == PAUSED) {
                        return pause(pc, pos, top);
                    } else if (end >= 0) {
                        pos = end;
                        pc = code[pc + 3];
                        continue;
                    }
                }
                case Op.CALL -> {
                    if (tracer != null) {
                        tracer.enter(code[pc + 2], pos);
                    }
                    boolean memoised = pos <= revisited && pos < closeAt && (code[pc + 5] != 0 || triesAll(pos));
                    int entry = memoised ? recall(pc, pos) : 0;
                    if (entry == 0) {
                        if (++depth > tokens.budget.maxDepth()) {
                            throw tokens.budget.tooDeep(offset(pos));
                        }
                        top = new Frame(pc, pos, nodes.mark(), memoised ? 1 : 0, top);
                        pc = code[pc + 1];
                        continue;
                    } else if (memo.cells[entry + Memo.TO] >= 0) {
                        pos = memo.cells[entry + Memo.TO];
                        pc += Op.CALL_SIZE;
                        continue;
                    }
                }
                case Op.FINISH -> {
                    ceiling = code[pc + 3] == Op.NO_CEILING ? Op.NO_CEILING : Math.min(ceiling, code[pc + 3]);
                    if (building) {
                        finish(pc, top, pos);
                    }
                    pc += 4;
                    continue;
                }
                case Op.RETURN -> {
                    leave(top, pos);
                    pc = top.pc + Op.CALL_SIZE;
                    top = top.below;
                    continue;
                }
                case Op.COMMIT -> {
                    top = top.below;
                    pc = code[pc + 1];
                    continue;
                }
                case Op.JUMP -> {
                    pc = code[pc + 1];
                    continue;
                }
                case Op.LEVEL -> {
                    pc = code[pc + 1] >= code[top.pc + 3] && code[pc + 1] < ceiling ? pc + 3 : code[pc + 2];
                    continue;
                }
                case Op.OPEN -> {
                    top = new Frame(pc++, pos, 0, 0, top);
                    continue;
                }
                case Op.END_TEXT -> {
                    if (building) {
                        nodes.captureText(code[pc + 1], top.pos, pos);
                    }
                    top = top.below;
                    pc += 2;
                    continue;
                }
                case Op.COUNT -> {
                    int rounds = top.value;
                    top = new Frame(top.pc, pos, 0, rounds + 1, top.below);
                    pc = rounds < code[pc + 1] ? pc + 5 : code[rounds < code[pc + 2] ? pc + 3 : pc + 4];
                    continue;
                }
                case Op.CLOSE -> {
                    indent = code[top.pc] == Op.LAYOUT ? top.value : indent;
                    top = top.below;
                    pc++;
                    continue;
                }
                case Op.HALT -> {
                    pause(pc, pos, top);
                    return pos;
                }
                default -> {}
            }
            top = backtrack(top, pos);
            if (top == BOTTOM) {
                pay(pos);
                return NO_MATCH;
            }
            pos = top.pos;
            pc = code[top.pc + 2];
            top = top.below;
        }
    }

    /** Unwinds after a failure, and returns the frame of the option or negated predicate at which the run goes on. */
    private Frame backtrack(Frame failed, int pos) {
        revisited = Math.max(revisited, pos);
        failedAt(pos);
        for (Frame frame = failed; frame != BOTTOM; frame = frame.below) {
            int op = code[frame.pc];
            if (op == Op.CALL) {
                leave(frame, NO_MATCH);
            } else if (op == Op.LAYOUT) {
                indent = frame.value;
            } else if (op != Op.OPEN) {
                quiet -= op == Op.AHEAD ? 1 : 0;
                if (op == Op.TRY || code[frame.pc + 1] != 0) {
                    ceiling = frame.value;
                    // The marks of a machine that builds nothing may be those of another run.
                    nodes.reset(building ? frame.mark : nodes.mark());
                    return frame;
                }
                failedAt(frame.pos);
            }
        }
        return BOTTOM;
    }

    /** Notes a failure, which moves the place of the error unless it lies inside a predicate. */
    void failedAt(int pos) {
        if (pos > furthest && quiet == 0) {
            furthest = pos;
        }
    }

    /**
     * The indent after a layout test, or 0 if it fails. An inserted token has no column, so the block that it opens
     * gets a negated indent, which any column from there on matches.
     */
    private int column(int pos, boolean deeper, boolean closing) {
        if (closing || tokens.isInserted(pos)) {
            return deeper ? -Math.abs(indent) - 1 : indent == 0 ? 1 : indent;
        }
        return PegMatcher.column(
                tokens, pos, indent >= 0 ? indent : deeper ? -indent : -indent - 1, deeper || indent < 0);
    }

    private boolean triesAll(int pos) {
        return pos == watch || tracer != null;
    }

    private boolean accepts(int pc, int kind) {
        return kind == code[pc + 1] || (code[pc + 3] != Op.ALL && has(code[pc + 3], kind));
    }

    private boolean has(int set, int kind) {
        if (set == Op.ALL) {
            return true;
        }
        int word = (kind >> 5) - code[set];
        return word >= 0 && word < code[set + 1] && (code[set + 2 + word] >>> kind & 1) != 0;
    }

    private void take(int pc, int pos) {
        if (building && code[pc] == Op.TAKE && code[pc + 2] != NodeStore.NO_SLOT) {
            nodes.captureToken(code[pc + 2], pos);
        }
        if (tracer != null) {
            tracer.token(pos);
        }
    }

    private void finish(int pc, Frame call, int pos) {
        if (code[pc + 2] != Op.NO_OPERAND) {
            nodes.rename(call.mark, code[pc + 2]);
        }
        nodes.captureNode(code[call.pc + 4], nodes.finish(code[pc + 1], call.mark, call.pos, pos));
    }

    /** Applies the memo of a call, and returns its entry, or 0 if the rule has to be matched. */
    private int recall(int pc, int pos) {
        int entry = memo.find(Memo.key(code[pc + 2], code[pc + 3]), pos, indent);
        int[] cells = memo.cells;
        int to = cells[entry + Memo.TO];
        int node = cells[entry + Memo.NODE];
        // What failed inside a predicate was not noted, so outside of one it has to fail again.
        boolean unheard = quiet == 0 && (cells[entry + Memo.STAMP] & 1) != 0;
        if (entry == 0 || unheard || (building && to >= 0 && node == NO_MATCH)) {
            return 0;
        }
        ceiling = cells[entry + Memo.CEILING];
        if (building && to >= 0) {
            nodes.captureNode(code[pc + 4], node);
        }
        trace(code[pc + 2], node, pos, to);
        return entry;
    }

    /** Ends a call at a token, or with {@code NO_MATCH}. */
    private void leave(Frame call, int to) {
        depth--;
        int rule = code[call.pc + 2];
        int node = building && to >= 0 ? nodes.newest() : NO_MATCH;
        if (call.value != 0) {
            steps += STEPS_PER_MEMO;
            int stamp = limit << 1 | (quiet > 0 ? 1 : 0);
            memo.add(Memo.key(rule, code[call.pc + 3]), call.pos, indent, to, node, ceiling, stamp);
        }
        trace(rule, node, call.pos, to);
    }

    private void trace(int rule, int node, int from, int to) {
        if (tracer != null) {
            tracer.exit(rule, to < 0 ? NO_MATCH : nodes.alternative(node), from, Math.max(from, to));
        }
    }

    private int hook(int pc, int pos) {
        int mark = nodes.mark();
        int outerDepth = depth;
        int outerQuiet = quiet;
        int end = NO_MATCH;
        try {
            end = RuleHook.call(nodes, code[pc + 1], code[pc + 2], pos, indent, this);
        } catch (RuntimeException e) {
            // A hook was not written for empty tokens, or for a stream that recovery has cut short.
            boolean excused = starved;
            for (int token = pos; token <= seen && token < tokens.size(); token++) {
                excused |= tokens.isInserted(token);
            }
            if (!excused || e instanceof ParseException) {
                throw e;
            }
        }
        if (!building) {
            nodes.reset(mark);
        }
        depth = outerDepth;
        quiet = outerQuiet;
        return starved ? PAUSED : end;
    }

    // A hook may ask whether a few more tokens are there without getting them.
    @Override
    public void saw(int token) {
        seen = token;
        starved |= supply == null && token + 2 >= limit;
    }

    private int pause(int pc, int pos, Frame top) {
        pausedPc = pc;
        pausedPos = pos;
        pausedFrame = top;
        pay(pos);
        return PAUSED;
    }

    private void pay(int pos) {
        tokens.budget.spend(steps, offset(pos));
        steps = 0;
    }

    private int offset(int pos) {
        return pos < tokens.stream.count ? tokens.start(pos) : tokens.gapStart(pos);
    }

    /** Inserts, before the end of the input, the token that an instruction takes. */
    private int insert(int pc, int pos) {
        tokens.budget.spend(STEPS_PER_MEMO, tokens.gapStart(pos));
        tokens.insertAt(pos, code[pc + 1]);
        take(pc, pos);
        return pos + 1;
    }

    /** The instruction after one that a closing machine does not test. */
    private int passOver(int pc) {
        return switch (code[pc]) {
            case Op.TAKE, Op.HOOK -> pc + 4;
            case Op.SWITCH -> pc + 4 + code[pc + 2];
            case Op.TRY, Op.AHEAD -> code[pc + 2];
            default -> pc + 2;
        };
    }
}
