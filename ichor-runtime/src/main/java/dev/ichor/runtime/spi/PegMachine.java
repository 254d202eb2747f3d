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
 * <p>Each instruction has a method, which moves {@link #pc} on. One that can fail returns false instead, and the machine
 * then {@linkplain #backtrack backtracks}. The operands of an instruction are {@code code[pc + 1]} and so on.
 */
final class PegMachine implements RuleHook.Rules {
    /** What a run returns when it needs a token that it has not been fed. */
    static final int PAUSED = -2;

    /** Stands for a token that is never reached. */
    static final int NEVER = Integer.MAX_VALUE;

    private static final int STEPS_PER_MEMO = 8;
    private static final int STEPS_PER_PAYMENT = 256;

    /** A frame for the call, and one for a choice inside it. */
    private static final int BYTES_PER_CALL = 64;

    /** A failure that took fewer steps than this is cheaper to repeat than to remember. */
    private static final int CHEAP_FAILURE = 16;

    final int[] code;
    final NodeStore nodes;
    final TokenStore tokens;
    final Memo memo;

    // What the caller asks of a run.

    /** Whether matches become nodes. Those that a hook asks for always do. */
    boolean building = true;

    /** The first token that the machine may not look at: it asks the supply, or if there is none it pauses. */
    int limit = NEVER;

    @Nullable
    IntConsumer supply;

    @Nullable
    Tracer tracer;

    /** Is told of each call, and of each way in which one token is taken. */
    @Nullable
    PegReadings readings;

    /** The token at which every option is tried, whatever its kind, to fill {@link #expected}. */
    int watch = NEVER;

    /** Whether the kinds that predicates try at the watched token count as expected. */
    boolean watchesPredicates;

    /** Whether the end of the input has a column, as the token that is about to be typed there would. */
    boolean openEnded;

    /** A token that passes every layout test, to find out whether its column is all that is wrong with it. */
    int anyColumnAt = NEVER;

    /** The end of the input, if the machine is to insert there whatever it needs to finish. */
    int closeAt = NEVER;

    /** The end of the input, if the shortest option of each choice is to be tried there, to find a {@link #hint}. */
    int hintAt = NEVER;

    /** What {@link Brackets#shapes} gives, for the hint. */
    int[] shapes = {};

    /** The steps after which a run fails rather than backtrack again. */
    int patience = NEVER;

    // What a run finds out.

    /** The kinds that were tried at the watched token. */
    final BitSet expected = new BitSet();

    /** The layout tests that the watched token failed, if it failed any. */
    @Nullable
    ColumnsNeeded columns;

    /** The kind that was missed last at {@link #hintAt}. */
    int hint;

    /**
     * The furthest token at which something failed outside a predicate. A {@link Op#SECOND} may leave it one short, unless
     * it is the watched token.
     */
    int furthest;

    /** The furthest token at which anything failed. Work up to there is repeated, so it is memoised and counted. */
    int revisited = -1;

    /** Whether a hook has needed a token that the machine has not been fed. */
    boolean starved;

    // The state of a run, from which a paused one goes on.

    int pc;
    int pos;
    PegFrame top = PegFrame.BOTTOM;
    int indent;

    /** The lowest rank of operator that may not extend the newest match of a rule with levels. */
    int ceiling;

    /** The number of open calls. */
    int depth;

    /** The number of open predicates. Failures inside one do not move the place of the error. */
    int predicates;

    /** The token that nothing may consume, as trivia stands between it and a {@code ~}. No run pauses while one is. */
    private int hidden = NEVER;

    /** Whether the run has got to {@link #closeAt}. */
    private boolean closing;

    /** The steps of repeated work so far, and how many of them the budget has been told of. Both may wrap around. */
    private int steps;

    private int paid;

    private int deepest;

    /** The furthest token that the latest hook got to. */
    private int seen;

    PegMachine(int[] code, NodeStore nodes) {
        this.code = code;
        this.nodes = nodes;
        this.tokens = nodes.tokens;
        this.memo = new Memo(tokens.budget);
    }

    /** Matches a rule from a token on, and returns the token after it, or {@code NO_MATCH}. */
    int match(int rule, int from) {
        return run(code[rule], from, PegFrame.BOTTOM);
    }

    /** A machine that goes on from where this one has paused, with no memo. */
    PegMachine copy() {
        PegMachine copy = new PegMachine(code, nodes);
        copy.building = building;
        copy.furthest = furthest;
        copy.pc = pc;
        copy.pos = pos;
        copy.top = top;
        copy.indent = indent;
        copy.ceiling = ceiling;
        copy.depth = depth;
        copy.predicates = predicates;
        return copy;
    }

    /** Goes on after a pause. */
    int resume() {
        return run(pc, pos, top);
    }

    /** Runs from an instruction, and returns the token after the match, {@code NO_MATCH} or {@link #PAUSED}. */
    int run(int startPc, int startPos, PegFrame startFrame) {
        pc = startPc;
        pos = startPos;
        top = startFrame;
        closing = false;
        int stepsBefore = steps;
        while (true) {
            int op = code[pc];
            if (op <= Op.HOOK) {
                if (pos >= limit && !lexOn()) {
                    return stop(PAUSED);
                } else if (pos >= closeAt && predicates == 0 && closeWithoutTest(op)) {
                    continue;
                }
            } else if (op == Op.HALT) {
                return stop(pos);
            }
            if (pos <= revisited) {
                countStep();
            }
            if (!execute(op)) {
                if (op == Op.HOOK && starved) {
                    return stop(PAUSED);
                } else if (steps - stepsBefore > patience || !backtrack()) {
                    return stop(NO_MATCH);
                }
            }
        }
    }

    private boolean execute(int op) {
        return switch (op) {
            case Op.TAKE -> take();
            case Op.ANY -> takeAny();
            case Op.SWITCH -> dispatch();
            case Op.SECOND -> testSecondToken();
            case Op.TRY -> tryOption();
            case Op.COMMIT -> pop(code[pc + 1]);
            case Op.JUMP -> jump(code[pc + 1]);
            case Op.CALL -> call();
            case Op.FINISH -> finish();
            case Op.RETURN -> leave();
            case Op.LEVEL -> testLevel();
            case Op.AHEAD -> openPredicate();
            case Op.END_AHEAD -> closePredicate();
            case Op.ADJACENT -> testAdjacent();
            case Op.TRIVIA -> testTrivia();
            case Op.LAYOUT -> testLayout();
            case Op.HOOK -> callHook();
            case Op.OPEN -> push(0, pc + 1);
            case Op.END_TEXT -> captureText();
            case Op.COUNT -> countRound();
            case Op.CLOSE -> close();
            default -> false; // FAIL
        };
    }

    private boolean jump(int address) {
        pc = address;
        return true;
    }

    private boolean push(int value, int next) {
        top = new PegFrame(pc, pos, nodes.mark(), value, top);
        return jump(next);
    }

    private boolean pop(int next) {
        top = top.below;
        return jump(next);
    }

    // Tokens

    private boolean take() {
        if (pos == hidden) {
            return false;
        }
        int kind = tokens.kind(pos);
        if (kind == code[pc + 1] || (code[pc + 3] != Op.ALL && has(code[pc + 3], kind))) {
            return consume(code[pc + 2], pc + 4);
        }
        if (pos == watch && (predicates == 0 || watchesPredicates)) {
            expected.set(code[pc + 1]);
        }
        return missed();
    }

    // A predicate also sees text that is no token, so that "!." holds only at the end.
    private boolean takeAny() {
        int kind = tokens.kind(pos);
        boolean takes = kind > Schema.INVALID || (kind == Schema.INVALID && predicates > 0);
        return pos != hidden && (takes ? consume(NodeStore.NO_SLOT, pc + 2) : missed());
    }

    private boolean consume(int slot, int next) {
        if (building && slot != NodeStore.NO_SLOT) {
            nodes.captureToken(slot, pos);
        }
        if (readings != null && pos == readings.token && predicates == 0) {
            readings.took(pc, top);
        }
        if (tracer != null) {
            tracer.token(pos);
        }
        pos++;
        return jump(next);
    }

    private boolean missed() {
        // A closing bracket is sure to lead towards the end. A later option may only be the last to fail.
        if (pos == hintAt && predicates == 0 && (shapes[hint] >= 0 || shapes[code[pc + 1]] < 0)) {
            hint = code[pc + 1];
        }
        return false;
    }

    private boolean has(int set, int kind) {
        if (set == Op.ALL) {
            return true;
        }
        int word = (kind >> 5) - code[set];
        return word >= 0 && word < code[set + 1] && (code[set + 2 + word] >>> kind & 1) != 0;
    }

    private boolean lexOn() {
        if (supply == null) {
            return false;
        }
        supply.accept(pos);
        limit = tokens.stream.count;
        return true;
    }

    // Choices

    private boolean dispatch() {
        int count = code[pc + 2];
        int first = pc + 4 + count;
        if (triesAll() || pos == hintAt) {
            return jump(first);
        }
        int index = tokens.kind(pos) - code[pc + 1];
        int option = code[index >= 0 && index < count ? pc + 4 + index : pc + 3];
        return option == first ? jump(first) : passOver(option);
    }

    // Only a short cut, so it is not taken where the second token is unknown or its failure has to be heard.
    private boolean testSecondToken() {
        int second = pos + 1;
        boolean known = supply == null
                && second < Math.min(limit, tokens.stream.count)
                && tokens.kind(second) != Schema.INVALID;
        boolean heard = second >= Math.min(watch, Math.min(hintAt, closeAt));
        boolean fails = known && !heard && !triesAll() && !has(code[pc + 1], tokens.kind(second));
        return fails ? passOver(code[pc + 2]) : jump(pc + 3);
    }

    private boolean tryOption() {
        boolean tries =
                has(code[pc + 1], tokens.kind(pos)) || closing || triesAll() || (pos == hintAt && code[pc + 3] != 0);
        return tries ? push(ceiling, pc + 4) : passOver(code[pc + 2]);
    }

    /** Whether the program's sets may not be used to pass over an option. They leave out text that is no token. */
    private boolean triesAll() {
        return pos == watch || tracer != null || (predicates > 0 && tokens.kind(pos) == Schema.INVALID);
    }

    private boolean passOver(int next) {
        failedAt(pos);
        return jump(next);
    }

    private boolean countRound() {
        int rounds = top.value;
        top = new PegFrame(top.pc, pos, 0, rounds + 1, top.below);
        return jump(rounds < code[pc + 1] ? pc + 5 : code[rounds < code[pc + 2] ? pc + 3 : pc + 4]);
    }

    /** Unwinds to the option or negated predicate at which the run goes on, or returns false if there is none. */
    private boolean backtrack() {
        revisited = Math.max(revisited, pos);
        failedAt(pos);
        for (; top != PegFrame.BOTTOM; top = top.below) {
            int op = code[top.pc];
            if (op == Op.AHEAD) {
                predicates--;
            }
            if (op == Op.TRY || (op == Op.AHEAD && isNegated(top))) {
                ceiling = top.value;
                pos = top.pos;
                // The marks of a machine that builds nothing may be those of another run.
                if (building) {
                    nodes.reset(top.mark);
                }
                return pop(code[top.pc + 2]);
            } else if (op == Op.AHEAD) {
                failedAt(top.pos);
            } else if (op == Op.CALL) {
                endCall(NO_MATCH);
            } else {
                restore();
            }
        }
        return false;
    }

    /** Notes a failure, which moves the place of the error unless it lies inside a predicate. */
    void failedAt(int token) {
        if (token > furthest && predicates == 0) {
            furthest = token;
        }
    }

    // Tests that consume nothing

    private boolean openPredicate() {
        predicates++;
        return push(ceiling, pc + 3);
    }

    private boolean closePredicate() {
        revisited = Math.max(revisited, pos);
        predicates--;
        pos = top.pos;
        nodes.reset(top.mark);
        boolean holds = !isNegated(top);
        return pop(pc + 1) && holds;
    }

    private boolean isNegated(PegFrame predicate) {
        return code[predicate.pc + 1] != 0;
    }

    private boolean testAdjacent() {
        int test = code[pc + 1];
        int token = test == Op.RULE_START ? top.below.pos : pos;
        boolean adjacent = closing || tokens.isAdjacent(token) || tokens.isInserted(token);
        if (test == Op.OR_NOTHING) {
            push(hidden, pc + 2);
            hidden = adjacent ? hidden : pos;
            return true;
        } else if (!adjacent) {
            pos = token;
            return false;
        }
        return jump(pc + 2);
    }

    private boolean testTrivia() {
        return (tokens.hasTrivia(pos, code[pc + 1]) || (predicates == 0 && tokens.isInserted(pos))) && jump(pc + 2);
    }

    private boolean testLayout() {
        boolean deeper = code[pc + 1] != 0;
        int column = column(deeper);
        if (column == 0) {
            if (pos == watch && predicates == 0 && indent >= 0) {
                columns = columns == null ? new ColumnsNeeded() : columns;
                columns.add(indent, deeper);
            }
            return false;
        }
        push(indent, pc + 2);
        indent = column;
        return true;
    }

    /**
     * The indent after a layout test, or 0 if it fails. An inserted token has no column, so the block that it opens
     * gets a negated indent, which any column from there on matches.
     */
    private int column(boolean deeper) {
        if (closing || pos == anyColumnAt || tokens.isInserted(pos)) {
            return deeper ? -Math.abs(indent) - 1 : indent == 0 ? 1 : indent;
        }
        int column = tokens.kind(pos) == Schema.END && !openEnded ? 0 : tokens.column(pos);
        return indent >= 0
                ? PegMatcher.fitting(column, indent, deeper)
                : PegMatcher.fitting(column, deeper ? -indent : -indent - 1, true);
    }

    private boolean close() {
        restore();
        return pop(pc + 1);
    }

    /** Undoes what the top frame's instruction set for the expression inside it. */
    private void restore() {
        if (code[top.pc] == Op.LAYOUT) {
            indent = top.value;
        } else if (code[top.pc] == Op.ADJACENT) {
            hidden = top.value;
        }
    }

    // Rules

    private boolean call() {
        if (tracer != null) {
            tracer.enter(code[pc + 2], pos);
        }
        if (readings != null && predicates == 0) {
            readings.called(pc, pos, top);
        }
        boolean memoised = pos <= revisited && pos < closeAt && (code[pc + 5] != 0 || pos == watch || tracer != null);
        int entry = memoised ? memo.find(key(pc, pos), pos, indent) : 0;
        if (entry != 0 && isReusable(entry)) {
            return reuse(entry);
        } else if (++depth > tokens.budget.maxDepth()) {
            throw tokens.budget.tooDeep(offset());
        } else if (depth > deepest) {
            deepest = depth;
            tokens.budget.claim(BYTES_PER_CALL, offset());
        }
        return push(memoised ? steps | 1 : 0, code[pc + 1]);
    }

    private int key(int call, int from) {
        return Memo.key(code[call + 2], code[call + 3], from == hidden);
    }

    private boolean isReusable(int entry) {
        int[] cells = memo.cells;
        if (building && cells[entry + Memo.TO] >= 0 && cells[entry + Memo.NODE] == NO_MATCH) {
            return false;
        }
        // What failed inside a predicate was not noted, so outside of one it has to fail again.
        boolean madeInPredicate = (cells[entry + Memo.STAMP] & 1) != 0;
        return predicates == 0 ? !madeInPredicate : madeInPredicate || !breaksOff(tokens);
    }

    /** Whether a stream may break off at text that is no token. There a {@code .} acts otherwise inside a predicate. */
    static boolean breaksOff(TokenStore tokens) {
        return tokens.supply != null || tokens.sizeUpTo(0) < tokens.size();
    }

    private boolean reuse(int entry) {
        int to = memo.cells[entry + Memo.TO];
        int node = memo.cells[entry + Memo.NODE];
        ceiling = memo.cells[entry + Memo.CEILING];
        traceExit(code[pc + 2], node, pos, to);
        if (to < 0) {
            return false;
        } else if (building) {
            nodes.captureNode(code[pc + 4], node);
        }
        pos = to;
        return jump(pc + Op.CALL_SIZE);
    }

    private boolean testLevel() {
        int rank = code[pc + 1];
        int floor = code[top.pc + 3];
        return jump(rank >= floor && rank < ceiling ? pc + 3 : code[pc + 2]);
    }

    private boolean captureText() {
        if (building) {
            nodes.captureText(code[pc + 1], top.pos, pos);
        }
        return pop(pc + 2);
    }

    private boolean finish() {
        ceiling = code[pc + 3] == Op.NO_CEILING ? Op.NO_CEILING : Math.min(ceiling, code[pc + 3]);
        if (building) {
            if (code[pc + 2] != Op.NO_OPERAND) {
                nodes.rename(top.mark, code[pc + 2]);
            }
            nodes.captureNode(code[top.pc + 4], nodes.finish(code[pc + 1], top.mark, top.pos, pos));
        }
        return jump(pc + 4);
    }

    private boolean leave() {
        // Rules that match nothing can call each other for ever without backtracking.
        if (pos == top.pos) {
            steps += STEPS_PER_MEMO;
            countStep();
        }
        endCall(pos);
        return pop(top.pc + Op.CALL_SIZE);
    }

    /** Ends the call of the top frame at a token, or with {@code NO_MATCH}. */
    private void endCall(int to) {
        depth--;
        int node = building && to >= 0 ? nodes.newest() : NO_MATCH;
        if (top.value != 0 && (to >= 0 || tracer != null || steps - top.value >= CHEAP_FAILURE)) {
            steps += STEPS_PER_MEMO;
            int stamp = limit << 1 | (predicates > 0 ? 1 : 0);
            memo.add(key(top.pc, top.pos), top.pos, indent, to, node, ceiling, stamp);
        }
        traceExit(code[top.pc + 2], node, top.pos, to);
    }

    private void traceExit(int rule, int node, int from, int to) {
        if (tracer != null) {
            tracer.exit(rule, to < 0 ? NO_MATCH : nodes.alternative(node), from, Math.max(from, to));
        }
    }

    // Hooks

    /** Also fails if the hook has {@link #starved}, and then leaves the state as it was. */
    private boolean callHook() {
        if (tokens.isInserted(pos)) {
            return jump(pc + 4);
        } else if (pos == hidden) {
            return false;
        }
        if (readings != null) {
            readings.calledHook(pc, top);
        }
        // The hook's dependencies run on this machine.
        int outerPc = pc;
        int outerPos = pos;
        PegFrame outerTop = top;
        int outerDepth = depth;
        int outerPredicates = predicates;
        boolean outerClosing = closing;
        int end = hookResult(pos);
        pc = outerPc;
        top = outerTop;
        depth = outerDepth;
        predicates = outerPredicates;
        closing = outerClosing;
        steps += outerPos <= revisited ? CHEAP_FAILURE : 0;
        boolean matched = end >= 0 && !starved;
        pos = matched ? end : outerPos;
        return matched && jump(code[pc + 3]);
    }

    private int hookResult(int from) {
        int mark = nodes.mark();
        int end = NO_MATCH;
        try {
            end = RuleHook.call(nodes, code[pc + 1], code[pc + 2], from, indent, this);
        } catch (RuntimeException e) {
            // A hook was not written for inserted tokens, or for a stream that recovery has cut short.
            boolean excused = starved;
            for (int token = from; token <= seen && token < tokens.size(); token++) {
                excused |= tokens.isInserted(token);
            }
            if (!excused || e instanceof ParseException) {
                throw e;
            }
        }
        if (!building || starved) {
            nodes.reset(mark);
        }
        return end;
    }

    @Override
    public int node(int rule, int from, int ownIndent) {
        int mark = nodes.mark();
        int outerIndent = indent;
        boolean outerBuilding = building;
        indent = ownIndent;
        building = true;
        if (supply != null && limit == NEVER) {
            limit = tokens.stream.count;
        }
        int end = starved ? PAUSED : match(rule, from);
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

    // A hook may ask whether a few more tokens are there without getting them.
    @Override
    public void saw(int token) {
        seen = token;
        starved |= supply == null && token + 2 >= limit;
    }

    // Closing what is open, for recovery

    /**
     * Takes the shortest way past an instruction, and inserts the token that it needs. Returns false for one that has to
     * run all the same, as it opens a frame.
     */
    private boolean closeWithoutTest(int op) {
        closing = true;
        return switch (op) {
            case Op.TAKE -> insert(code[pc + 2], pc + 4);
            case Op.ANY -> insert(NodeStore.NO_SLOT, pc + 2);
            case Op.SWITCH -> jump(pc + 4 + code[pc + 2]);
            case Op.TRY -> code[pc + 3] == 0 && jump(code[pc + 2]);
            case Op.AHEAD -> jump(code[pc + 2]);
            case Op.ADJACENT -> code[pc + 1] != Op.OR_NOTHING && jump(pc + 2);
            case Op.TRIVIA -> jump(pc + 2);
            case Op.HOOK -> jump(pc + 4);
            default -> false; // LAYOUT
        };
    }

    private boolean insert(int slot, int next) {
        tokens.budget.spend(STEPS_PER_MEMO, tokens.gapStart(pos));
        tokens.insertAt(pos, code[pc + 1]);
        return consume(slot, next);
    }

    // Work

    private void countStep() {
        if (++steps - paid > STEPS_PER_PAYMENT) {
            pay();
        }
    }

    private int stop(int result) {
        pay();
        return result;
    }

    private void pay() {
        tokens.budget.spend(steps - paid, offset());
        paid = steps;
    }

    private int offset() {
        return pos < tokens.stream.count ? tokens.start(pos) : tokens.gapStart(pos);
    }
}
