package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.LlOp.NEXT;
import static dev.ichor.runtime.spi.LlOp.NO_CEILING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes every way through a program of {@link LlOp}s at once, a token at a time. The ways share their calls in a graph
 * (Scott and Johnstone, "GLL Parsing", 2010). A call changes only in the step that makes it, so the ways that were open
 * at an earlier token stay as they were.
 *
 * <p>Where loops can share a run, as in {@code file : batch*; batch : statement+;}, each item starts a call that stays
 * open. They all go on alike, so calls with the same callers count as one. They are known by a hash of 64 bits.
 */
final class LlStacks {
    /** In place of a kind: a step that finds all the tokens that could be taken. */
    static final int EVERY_KIND = -1;

    private static final int STEPS_PER_NOTE = 2;

    // Most calls and ways are garbage a few tokens later. Those that stay are a deeper stack, or a crowd of callers.
    private static final int BYTES_PER_CALL = 48;
    private static final int BYTES_PER_WAY = 32;
    private static final int FEW_CALLERS = 64;

    /** One rule that is being matched from one token, for all its callers. */
    static final class Call {
        /** The instruction of any of its callers; 0 for what calls the root. */
        final int pc;

        final int serial;
        final int depth;

        @Nullable
        Way callers;

        int callerCount;

        /** The caller with the fewest tokens left to match, as far as was known when each came. */
        @Nullable
        Way nearest;

        /** The ceilings with which it has matched nothing, for callers that come later in the same step. */
        int[] emptyMatches = NONE;

        /** A hash of all the ways back from it, or 0 until a later step needs that. */
        long identity;

        Call(int pc, int serial, int depth) {
            this.pc = pc;
            this.serial = serial;
            this.depth = depth;
        }
    }

    private static final int[] NONE = {};

    /** A list of places: each lies in a call, just after an instruction that takes a token or calls a rule. */
    static final class Way {
        final int pc;
        final Call call;
        final @Nullable Way next;

        /** The fewest tokens from here to the end of the input. */
        final long rest;

        Way(int[] code, int pc, Call call, @Nullable Way next) {
            this.pc = pc;
            this.call = call;
            this.next = next;
            this.rest = code[pc + LlOp.REST] + (call.nearest == null ? 0 : call.nearest.rest);
        }
    }

    final int[] code;
    final TokenStore tokens;

    /** The call that starts the parse. */
    final int entry;

    /** Whether the store holds the whole input, so that predicates can be asked. If not, they hold. */
    private final boolean asks;

    /** Whether the last step came to the end of the root. */
    boolean halted;

    private final LongTable seen = new LongTable();
    private final LongTable callIndexes = new LongTable();
    private final List<Call> calls = new ArrayList<>();

    /** The calls whose identities wait for those of their callers. */
    private final List<Call> unknown = new ArrayList<>();

    private int deepest;
    private int serials;
    private int firstSerial;

    // The ways that this step has still to follow: an instruction and a ceiling, and the call.
    private int[] places = new int[32];
    private Call[] placeCalls = new Call[16];
    private int waiting;

    private @Nullable Way taken;
    private long steps;

    LlStacks(int[] code, TokenStore tokens, int root, boolean asks) {
        this.code = code;
        this.tokens = tokens;
        this.entry = LlOp.entry(code, root);
        this.asks = asks;
    }

    /** The ways after a token of a kind, given those before it; at the first token there are none to give. */
    @Nullable
    Way step(@Nullable Way ways, int pos, int kind) {
        seen.clear();
        callIndexes.clear();
        calls.clear();
        firstSerial = serials;
        halted = false;
        taken = null;
        waiting = 0;
        if (ways == null) {
            add(entry, NO_CEILING, new Call(0, serials++, 0));
        }
        for (Way way = ways; way != null; way = way.next) {
            add(code[way.pc + NEXT], NO_CEILING, way.call);
        }
        while (waiting > 0) {
            waiting--;
            follow(places[2 * waiting], places[2 * waiting + 1], placeCalls[waiting], pos, kind);
            tokens.budget.spend(steps, offset(pos));
            steps = 0;
        }
        return taken;
    }

    /** Where a limit is reported. Recovery may not have put the token into the store yet. */
    int offset(int pos) {
        return tokens.start(Math.min(pos, tokens.size()));
    }

    private void add(int pc, int ceiling, Call call) {
        if (waiting == placeCalls.length) {
            placeCalls = Arrays.copyOf(placeCalls, 2 * waiting);
            places = Arrays.copyOf(places, 4 * waiting);
        }
        places[2 * waiting] = pc;
        places[2 * waiting + 1] = ceiling;
        placeCalls[waiting++] = call;
    }

    /** Goes on in one call until the way takes the token, leaves the call or ends. */
    private void follow(int start, int startCeiling, Call call, int pos, int kind) {
        int pc = start;
        int ceiling = startCeiling;
        while (pc != 0) {
            steps++;
            int at = pc;
            pc = 0;
            switch (code[at]) {
                case LlOp.TAKE, LlOp.TAKE_SET -> {
                    if ((kind == EVERY_KIND || takes(at, kind)) && isNew(at, NO_CEILING, call)) {
                        taken = new Way(code, at, call, taken);
                    }
                }
                case LlOp.CALL -> {
                    if (isNew(at, NO_CEILING, call)) {
                        enter(at, call, pos);
                    }
                }
                case LlOp.FINISH, LlOp.RETURN -> {
                    if (kind == EVERY_KIND || LlOp.mayEnd(code, at, kind)) {
                        leave(call, code[call.pc + LlOp.FLOOR] == 0 ? NO_CEILING : ceiling);
                    }
                }
                case LlOp.OPERAND -> {
                    ceiling = LlOp.lowered(code, at, ceiling);
                    pc = code[at + NEXT];
                }
                case LlOp.IF_KIND, LlOp.IF_SET, LlOp.SWITCH ->
                    pc = kind == EVERY_KIND || code[at + LlOp.OFFSET] > 0
                            ? code[at + LlOp.ALL]
                            : LlOp.dispatch(code, at, kind);
                case LlOp.FORK -> {
                    if (isNew(at, ceiling, call)) {
                        add(code[at + 3], ceiling, call);
                        pc = code[at + 2];
                    }
                }
                case LlOp.LEVEL -> pc = LlOp.level(code, at, call.pc, ceiling);
                case LlOp.AT_END -> pc = kind == Schema.END ? code[at + NEXT] : 0;
                case LlOp.PREDICATE -> pc = holds(at, pos) ? code[at + NEXT] : 0;
                case LlOp.HALT -> halted = true;
                default -> pc = code[at + NEXT];
            }
        }
    }

    private boolean takes(int pc, int kind) {
        return kind == code[pc + LlOp.KIND] || (code[pc] == LlOp.TAKE_SET && LlOp.has(code, code[pc + 5], kind));
    }

    /** Adds the kinds that an instruction takes. */
    void addKinds(int pc, BitSet into) {
        into.set(code[pc + LlOp.KIND]);
        if (code[pc] == LlOp.TAKE_SET) {
            int set = code[pc + 5];
            for (int word = 0; word < code[set + 1]; word++) {
                for (int bits = code[set + 2 + word]; bits != 0; bits &= bits - 1) {
                    into.set(Integer.SIZE * (code[set] + word) + Integer.numberOfTrailingZeros(bits));
                }
            }
        }
    }

    // A predicate that stands before a token which cannot follow it has nothing to say about those that can.
    private boolean holds(int pc, int pos) {
        return !asks || !LlOp.has(code, code[pc + 4], tokens.kind(pos)) || PredicateCall.holds(code, pc, tokens, pos);
    }

    private boolean isNew(int pc, int ceiling, Call call) {
        steps += STEPS_PER_NOTE;
        long identity = isFresh(call) ? mix(1, call.serial) : identity(call);
        int at = seen.valueOf(mix(identity, (long) pc * code[0] + ceiling));
        return seen.cells[at]++ == 0;
    }

    /** Whether this step has made a call, and so may yet add to its callers. */
    private boolean isFresh(Call call) {
        return call.serial - firstSerial >= 0;
    }

    private long identity(Call wanted) {
        while (wanted.identity == 0) {
            Call call = unknown.isEmpty() ? wanted : unknown.remove(unknown.size() - 1);
            int height = unknown.size();
            long sum = 0;
            for (Way way = call.callers; way != null && call.identity == 0; way = way.next) {
                if (way.call.identity == 0) {
                    if (unknown.size() == height) {
                        unknown.add(call);
                    }
                    unknown.add(way.call);
                }
                sum += mix(way.call.identity, way.pc);
            }
            if (unknown.size() == height && call.identity == 0) {
                call.identity = mix(sum, -1);
            }
        }
        return wanted.identity;
    }

    /** The finaliser of SplitMix64, never 0. */
    private static long mix(long hash, long number) {
        long bits = hash + (number + 2) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return (bits ^ bits >>> 31) | 1;
    }

    private void enter(int pc, Call caller, int pos) {
        int at = callIndexes.valueOf((long) code[pc + LlOp.BODY] << 32 | code[pc + LlOp.FLOOR]);
        if (callIndexes.cells[at] == 0) {
            if (caller.depth >= tokens.budget.maxDepth()) {
                throw tokens.budget.tooDeep(offset(pos));
            }
            if (caller.depth == deepest) {
                deepest++;
                tokens.budget.claim(BYTES_PER_CALL + BYTES_PER_WAY, offset(pos));
            }
            calls.add(new Call(pc, serials++, caller.depth + 1));
            callIndexes.cells[at] = calls.size();
            add(code[pc + LlOp.BODY], NO_CEILING, calls.get(calls.size() - 1));
        } else {
            // Where readings multiply, these links are what fills the heap.
            steps += 16;
        }
        Call call = calls.get((int) callIndexes.cells[at] - 1);
        Way way = new Way(code, pc, caller, call.callers);
        call.callers = way;
        if (++call.callerCount > FEW_CALLERS) {
            tokens.budget.claim(BYTES_PER_WAY, offset(pos));
        }
        if (call.nearest == null || way.rest < call.nearest.rest) {
            call.nearest = way;
        }
        for (int ceiling : call.emptyMatches) {
            add(code[pc + NEXT], ceiling, caller);
        }
    }

    private void leave(Call call, int ceiling) {
        if (!isNew(1, ceiling, call)) {
            return;
        }
        if (isFresh(call)) {
            call.emptyMatches = Arrays.copyOf(call.emptyMatches, call.emptyMatches.length + 1);
            call.emptyMatches[call.emptyMatches.length - 1] = ceiling;
        }
        for (Way way = call.callers; way != null; way = way.next) {
            add(code[way.pc + NEXT], ceiling, way.call);
        }
    }
}
