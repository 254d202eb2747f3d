package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.LlOp.FLOOR;
import static dev.ichor.runtime.spi.LlOp.NEXT;
import static dev.ichor.runtime.spi.LlOp.NO_CEILING;
import static dev.ichor.runtime.spi.LlOp.OFFSET;
import static dev.ichor.runtime.spi.LlOp.OTHERWISE;
import static dev.ichor.runtime.spi.LlOp.SLOT;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Searches depth first for the first way through a program of {@link LlOp}s. It can go back into a rule that has
 * returned, because an open fork keeps the frames of its time, as in Warren's machine for Prolog ("An Abstract Prolog
 * Instruction Set", 1983). It builds no node: it writes a log, which backtracking cuts short, and {@link LlBuilder} reads.
 *
 * <p>At first it keeps no notes. When it has wasted more steps than its progress has earned, it turns <i>careful</i> up
 * to the furthest token that it has seen: there no call passes one instruction twice at one token, and no rule is
 * searched twice from one token. So the time is at most cubic, and input that needs little search pays for no table.
 */
final class LlMachine {
    // The cells of a frame.
    private static final int CALLED_BY = 0;
    private static final int CALLER = 1;
    private static final int DEPTH = 2;
    private static final int FLAGS = 3;
    private static final int FRAME = 4;

    // The flags of a frame.
    private static final int HAS_NOTES = 1;
    private static final int MEMOISED = 2;
    private static final int OUTERMOST = 4;

    // The cells of a fork. It goes on at an instruction, or with the complement of a call at its next end in the memo.
    private static final int PC = 0;
    private static final int POS = 1;
    private static final int OF_FRAME = 2;
    private static final int LOGGED = 3;
    private static final int CEILING_OR_END = 4;
    private static final int FRAMES_KEPT = 5;
    private static final int FORK = 6;

    /** In place of an instruction: the search has come back out of a memoised call, so all its ends are known. */
    private static final int EXHAUSTED = 0;

    /** The steps that each new token earns, and the most that are saved up. */
    private static final int EARNED = 48;

    private static final int MOST_SAVED = 4096;

    private static final int STEPS_PER_NOTE = 2;

    private final int[] code;
    private final TokenStore tokens;
    private final @Nullable LlBuilder builder;
    private @Nullable LlMemo memo;

    /** Whether every predicate and {@link LlOp#AT_END} holds, for a stream that recovery has made. */
    boolean lenient;

    /** Whether nobody reads the log, which is then written over. */
    boolean forgets;

    private int forgotAt;

    /** Pairs of an instruction and the token before it. A match from the memo is {@code ~call from ceiling to}. */
    int[] log = new int[256];

    int logged;

    private int[] frames = new int[32 * FRAME];
    private LlMemo.@Nullable Notes[] notes = {};
    private int[] forks = new int[16 * FORK];

    /** The address of the newest fork. The one at 0 is none, and keeps no frame. */
    private int fork;

    private int careful = -1;
    private int furthest;
    private long saved = MOST_SAVED;

    /** The steps and bytes that notes have cost, and that are not paid for yet. */
    private long owed;

    private int goal;
    private int goalCeiling;

    // Where the search goes on after backtracking.
    private int resumedPos;
    private int resumedFrame;
    private int resumedCeiling;

    /** A machine that hands its log to a builder whenever no fork is open. */
    LlMachine(int[] code, TokenStore tokens, @Nullable LlBuilder builder) {
        this.code = code;
        this.tokens = tokens;
        this.builder = builder;
    }

    /** A machine that finds again how the matches in this one's memo came about. */
    LlMachine retracer() {
        LlMachine machine = new LlMachine(code, tokens, null);
        machine.memo = memo();
        machine.lenient = lenient;
        machine.careful = Integer.MAX_VALUE;
        return machine;
    }

    /** Logs the first match of a {@link LlOp#CALL} that has this range and ceiling, and returns whether there is one. */
    boolean search(int call, int from, int to, int ceiling) {
        goal = to;
        goalCeiling = ceiling;
        fork = 0;
        frames[CALLED_BY] = call;
        frames[DEPTH] = 1;
        frames[FLAGS] = OUTERMOST;
        log[0] = call;
        log[1] = from;
        logged = 2;
        return run(code[call + LlOp.BODY], from);
    }

    private boolean run(int startPc, int startPos) {
        int[] code = this.code;
        char[] kinds = tokens.stream.kinds;
        int last = tokens.size();
        int maxDepth = tokens.budget.maxDepth();
        int pc = startPc;
        int pos = startPos;
        int frame = 0;
        int ceiling = NO_CEILING;
        for (long steps = 1; ; steps++) {
            // A case that succeeds goes on with the loop, and one that fails leaves the switch.
            switch (code[pc]) {
                case LlOp.TAKE, LlOp.TAKE_SET -> {
                    int kind = kinds[pos];
                    if (kind == code[pc + LlOp.KIND] || (code[pc] != LlOp.TAKE && LlOp.has(code, code[pc + 5], kind))) {
                        if (code[pc + SLOT] != NodeStore.NO_SLOT) {
                            log(pc, pos);
                        }
                        pos++;
                        pc = code[pc + NEXT];
                        continue;
                    }
                }
                case LlOp.CALL -> {
                    if (pos > careful || !recall(pc, pos, frame)) {
                        int depth = frames[frame + DEPTH] + 1;
                        if (depth > maxDepth) {
                            throw tokens.budget.tooDeep(tokens.start(pos));
                        }
                        frame = enter(pc, pos, frame, depth);
                        pc = code[pc + LlOp.BODY];
                        continue;
                    }
                }
                case LlOp.FINISH, LlOp.RETURN -> {
                    log(pc, pos);
                    int call = frames[frame + CALLED_BY];
                    ceiling = code[call + FLOOR] == 0 ? NO_CEILING : ceiling;
                    int flags = frames[frame + FLAGS];
                    if (flags >= OUTERMOST) {
                        if (pos == goal && ceiling == goalCeiling) {
                            pay(steps, pos);
                            return true;
                        }
                    } else if ((flags < MEMOISED && pos > careful) || isNewEnd(frame, pos, ceiling)) {
                        frame = frames[frame + CALLER];
                        pc = code[call + NEXT];
                        continue;
                    }
                }
                case LlOp.OPERAND -> {
                    log(pc, pos);
                    ceiling = LlOp.lowered(code, pc, ceiling);
                    pc = code[pc + NEXT];
                    continue;
                }
                case LlOp.IF_KIND -> {
                    int kind = kinds[Math.min(pos + code[pc + OFFSET], last)];
                    pc = kind == code[pc + 6] ? code[pc + 5] : code[pc + OTHERWISE];
                    continue;
                }
                case LlOp.IF_SET, LlOp.SWITCH -> {
                    pc = LlOp.dispatch(code, pc, kinds[Math.min(pos + code[pc + OFFSET], last)]);
                    continue;
                }
                case LlOp.FORK -> {
                    if (pos > careful || isNew(frame, pc, pos, ceiling)) {
                        push(code[pc + 3], pos, frame, ceiling);
                        pc = code[pc + 2];
                        continue;
                    }
                }
                case LlOp.LEVEL -> {
                    pc = LlOp.level(code, pc, frames[frame + CALLED_BY], ceiling);
                    continue;
                }
                default -> {
                    if (passes(pc, pos)) {
                        pc = code[pc + NEXT];
                        continue;
                    }
                }
            }
            pay(steps, pos);
            steps = 0;
            pc = backtrack();
            if (pc == EXHAUSTED) {
                return false;
            }
            pos = resumedPos;
            frame = resumedFrame;
            ceiling = resumedCeiling;
        }
    }

    /** Runs one of the rare instructions that consume nothing. */
    private boolean passes(int pc, int pos) {
        if (code[pc] == LlOp.AT_END) {
            return lenient || pos == tokens.size();
        } else if (code[pc] == LlOp.PREDICATE) {
            return lenient
                    || (LlOp.has(code, code[pc + 4], tokens.kind(pos)) && PredicateCall.holds(code, pc, tokens, pos));
        }
        log(pc, pos);
        return true;
    }

    private void log(int pc, int pos) {
        if (logged == log.length) {
            makeRoom(pos);
        }
        int at = logged;
        log[at] = pc;
        log[at + 1] = pos;
        logged = at + 2;
    }

    private void makeRoom(int pos) {
        if (forgets) {
            // Nothing else would end an exponential tree of empty matches.
            tokens.budget.spend(pos == forgotAt ? logged : 0, tokens.start(pos));
            forgotAt = pos;
            logged = 0;
        } else if (fork == 0 && builder != null) {
            builder.read(this);
            logged = 0;
        } else {
            // What an honest tree needs is free.
            tokens.budget.spend(8 * Math.max(0, logged - 64L * tokens.stream.count), tokens.start(pos));
            log = Arrays.copyOf(log, 2 * logged);
        }
    }

    /** Returns the frame of a new call. */
    private int enter(int call, int pos, int caller, int depth) {
        int frame = Math.max(caller + FRAME, forks[fork + FRAMES_KEPT]);
        if (frame == frames.length) {
            frames = Arrays.copyOf(frames, 2 * frame);
        }
        int[] frames = this.frames;
        frames[frame + CALLED_BY] = call;
        frames[frame + CALLER] = caller;
        frames[frame + DEPTH] = depth;
        frames[frame + FLAGS] = 0;
        log(call, pos);
        if (pos <= careful) {
            frames[frame + FLAGS] = MEMOISED;
            push(EXHAUSTED, pos, frame, 0);
        }
        return frame;
    }

    private void push(int pc, int pos, int frame, int ceilingOrEnd) {
        int at = fork + FORK;
        if (at == forks.length) {
            forks = Arrays.copyOf(forks, 2 * at);
        }
        int[] forks = this.forks;
        forks[at + PC] = pc;
        forks[at + POS] = pos;
        forks[at + OF_FRAME] = frame;
        forks[at + LOGGED] = logged;
        forks[at + CEILING_OR_END] = ceilingOrEnd;
        forks[at + FRAMES_KEPT] = Math.max(frame + FRAME, forks[at - FORK + FRAMES_KEPT]);
        fork = at;
    }

    /** Returns the instruction at which the newest fork goes on, or {@link #EXHAUSTED} if there is none. */
    private int backtrack() {
        for (; fork > 0; fork -= FORK) {
            int pc = forks[fork + PC];
            resumedPos = forks[fork + POS];
            resumedFrame = forks[fork + OF_FRAME];
            logged = forks[fork + LOGGED];
            if (pc > 0) {
                resumedCeiling = forks[fork + CEILING_OR_END];
                fork -= FORK;
                return pc;
            } else if (pc == EXHAUSTED) {
                memoise(resumedFrame, resumedPos);
            } else if (takeNextEnd(~pc)) {
                return code[~pc + NEXT];
            }
        }
        return EXHAUSTED;
    }

    /** If the memo knows a call, opens a fork over its ends, at which backtracking then takes the first. */
    private boolean recall(int call, int pos, int frame) {
        int list = memo().find(code, call, pos);
        if (list != 0) {
            push(~call, pos, frame, list);
        }
        owed += STEPS_PER_NOTE;
        return list != 0;
    }

    /** Lets the newest fork go on after the next end of its call that its frame has not tried. */
    private boolean takeNextEnd(int call) {
        int[] ends = memo().ends;
        for (int at = forks[fork + CEILING_OR_END]; ends[at] != LlMemo.NO_MORE; at += 2) {
            owed++;
            // Any other frame may be memoised, and then needs all its ends.
            boolean overshoots = resumedFrame == 0 && ends[at] > goal;
            if (!overshoots && notesOf(resumedFrame).visits.add(place(~call, ends[at + 1]), ends[at])) {
                owed += notesOf(resumedFrame).growth();
                log(~call, resumedPos);
                resumedPos = ends[at];
                resumedCeiling = ends[at + 1];
                log(resumedCeiling, resumedPos);
                forks[fork + CEILING_OR_END] = at + 2;
                return true;
            }
        }
        return false;
    }

    /** Notes the end of a call, and returns whether its caller has yet to try what follows from there. */
    private boolean isNewEnd(int frame, int pos, int ceiling) {
        int call = frames[frame + CALLED_BY];
        if ((frames[frame + FLAGS] & MEMOISED) != 0) {
            if (!isNew(frame, 1, pos, ceiling)) {
                return false;
            }
            notesOf(frame).addEnd(pos, ceiling);
            if (forks[fork + PC] == EXHAUSTED && forks[fork + OF_FRAME] == frame) {
                memoise(frame, forks[fork + POS]);
                fork -= FORK;
            }
        }
        return isNew(frames[frame + CALLER], ~call, pos, ceiling);
    }

    private void memoise(int frame, int from) {
        owed += STEPS_PER_NOTE + memo().add(code, frames[frame + CALLED_BY], from, notesOf(frame));
    }

    /** Whether a call comes for the first time to a fork, to its own end (1), or back from the complement of a call. */
    private boolean isNew(int frame, int pc, int pos, int ceiling) {
        LlMemo.Notes own = notesOf(frame);
        boolean isNew = own.visits.add(place(pc, ceiling), pos);
        owed += STEPS_PER_NOTE + own.growth();
        return isNew;
    }

    private long place(int pc, int ceiling) {
        return (long) Math.abs(pc) * code[0] + ceiling;
    }

    private LlMemo.Notes notesOf(int frame) {
        int index = frame / FRAME;
        if (index >= notes.length) {
            notes = Arrays.copyOf(notes, 2 * index + 8);
        }
        LlMemo.Notes own = notes[index];
        if (own == null) {
            own = new LlMemo.Notes();
            notes[index] = own;
            owed += 100;
        } else if ((frames[frame + FLAGS] & HAS_NOTES) == 0) {
            own.clear();
        }
        frames[frame + FLAGS] |= HAS_NOTES;
        return own;
    }

    private LlMemo memo() {
        if (memo == null) {
            memo = new LlMemo();
        }
        return memo;
    }

    /** Settles the steps that led to a token. Those that new tokens have earned are no waste. */
    private void pay(long steps, int pos) {
        long earned = (long) EARNED * Math.max(0, pos - furthest);
        furthest = Math.max(furthest, pos);
        saved = Math.min(saved + earned - steps, Math.max(saved, MOST_SAVED + earned));
        if (saved < 0) {
            saved = 0;
            careful = Math.max(careful, furthest);
        }
        tokens.budget.spend(Math.max(0, steps - earned) + owed, tokens.start(furthest));
        owed = 0;
    }
}
