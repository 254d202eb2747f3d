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
 *
 * <p>To find that a text has no parse, it would have to go back to every fork since the start. So while it gets no further,
 * it lets the slow pass run beside it as a <i>scout</i>, which can tell that far sooner.
 */
final class LlMachine {
    // The cells of a frame.
    private static final int CALLED_BY = 0;
    private static final int CALLER = 1;
    private static final int FROM = 2;
    private static final int MARK = 3;
    private static final int FLAGS = 4;
    private static final int FRAME = 5;

    // The flags of a frame, which lie under its depth.
    private static final int HAS_NOTES = 1;
    private static final int MEMOISED = 2;
    private static final int OUTERMOST = 4;
    private static final int DEPTH_SHIFT = 3;

    // The cells of a fork. It goes on at an instruction, or with the complement of a call at its next end in the memo.
    private static final int PC = 0;
    private static final int POS = 1;
    private static final int OF_FRAME = 2;
    private static final int LOGGED = 3;
    private static final int HEIGHT = 4;
    private static final int FRAMES_KEPT = 5;

    /** The ceiling; for a call from the memo its next end; and for {@link #EXHAUSTED} the step at which the call began. */
    private static final int DETAIL = 6;

    private static final int FORK = 7;

    /** In place of an instruction: the search has come back out of a memoised call, so all its ends are known. */
    private static final int EXHAUSTED = 0;

    /** The steps that each new token earns, and the most that are saved up. */
    private static final int EARNED = 48;

    private static final int MOST_SAVED = 4096;

    /** A call of fewer steps is cheaper to search again than to keep. */
    private static final int WORTH_KEEPING = 24;

    /** After so many steps that reach no new token, the scout gets twice as many. */
    private static final int LONG_STALL = 1 << 14;

    /** A scout that has needed more than this for each token is no quicker than the search. */
    private static final int MOST_SCOUTED_PER_TOKEN = 1000;

    private final int[] code;
    private final TokenStore tokens;
    private final @Nullable LlBuilder builder;
    private @Nullable LlMemo memo;

    /** Whether every predicate and {@link LlOp#AT_END} holds, for a stream that recovery has made. */
    boolean lenient;

    /** Whether nobody reads the log, which is then written over. */
    boolean forgets;

    private int forgotAt;

    /** Children come before their parent. {@link LlBuilder} describes the entries. */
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

    /** The steps of this search that are paid for, and those since it last reached a new token. */
    private long clock;

    private long stalled;

    /** Whether it searches all the tokens with their predicates, so that the slow pass has the same answer. */
    private boolean scouts;

    /** Where the scout is, or null before it starts and once it has no more to say. */
    private @Nullable Recognizer scout;

    private int scoutPos;
    private long scouted;

    private int goal;
    private int goalCeiling;

    // Where the search goes on after backtracking.
    private int resumedPos;
    private int resumedFrame;
    private int resumedCeiling;
    private int resumedHeight;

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
        scouts = !lenient && careful < 0 && from == 0 && to == tokens.size();
        goal = to;
        goalCeiling = ceiling;
        fork = 0;
        frames[CALLED_BY] = call;
        frames[FROM] = from;
        frames[FLAGS] = 1 << DEPTH_SHIFT | OUTERMOST;
        logged = 0;
        clock = 0;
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
        // The captures that the log leaves on the builder's stack.
        int height = 0;
        for (long steps = 1; ; steps++) {
            // A case that succeeds goes on with the loop, and one that fails leaves the switch.
            switch (code[pc]) {
                case LlOp.TAKE, LlOp.TAKE_SET -> {
                    int kind = kinds[pos];
                    if (kind == code[pc + LlOp.KIND] || (code[pc] != LlOp.TAKE && LlOp.has(code, code[pc + 5], kind))) {
                        if (code[pc + SLOT] != NodeStore.NO_SLOT) {
                            log(pc, pos);
                            height++;
                        }
                        pos++;
                        pc = code[pc + NEXT];
                        continue;
                    }
                }
                case LlOp.CALL -> {
                    if (pos > careful || !recall(pc, pos, frame, height)) {
                        int depth = (frames[frame + FLAGS] >>> DEPTH_SHIFT) + 1;
                        if (depth > maxDepth) {
                            throw tokens.budget.tooDeep(tokens.start(pos));
                        }
                        frame = enter(pc, pos, frame, depth, height);
                        if (pos <= careful) {
                            frames[frame + FLAGS] |= MEMOISED;
                            push(EXHAUSTED, pos, frame, height, (int) steps);
                        }
                        pc = code[pc + LlOp.BODY];
                        continue;
                    }
                }
                case LlOp.FINISH, LlOp.RETURN -> {
                    if (code[pc] == LlOp.FINISH) {
                        height = logNode(pc, pos, frame, height);
                    }
                    int call = frames[frame + CALLED_BY];
                    ceiling = code[call + FLOOR] == 0 ? NO_CEILING : ceiling;
                    int flags = frames[frame + FLAGS];
                    if ((flags & OUTERMOST) != 0) {
                        if (pos == goal && ceiling == goalCeiling) {
                            pay(steps, pos);
                            return true;
                        }
                    } else if (((flags & MEMOISED) == 0 && pos > careful) || isNewEnd(frame, pos, ceiling, steps)) {
                        frame = frames[frame + CALLER];
                        pc = code[call + NEXT];
                        continue;
                    }
                }
                case LlOp.OPERAND -> {
                    height = logNode(pc, pos, frame, height);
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
                        push(code[pc + 3], pos, frame, height, ceiling);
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
                        height += code[pc] == LlOp.END_TEXT ? 1 : 0;
                        pc = code[pc + NEXT];
                        continue;
                    }
                }
            }
            pay(steps, pos);
            pc = stalled > LONG_STALL && isHopeless() ? EXHAUSTED : backtrack();
            if (pc == EXHAUSTED) {
                return false;
            }
            pos = resumedPos;
            frame = resumedFrame;
            ceiling = resumedCeiling;
            height = resumedHeight;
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
        if (logged + LlBuilder.SHORT_ENTRY > log.length) {
            makeRoom(pos);
        }
        int at = logged;
        log[at] = pc;
        log[at + 1] = pos;
        logged = at + LlBuilder.SHORT_ENTRY;
    }

    /** Returns the height after a node has taken the place of its captures. */
    private int logNode(int pc, int pos, int frame, int height) {
        int[] frames = this.frames;
        int mark = frames[frame + MARK];
        log(~pc, pos, frames[frame + FROM], frames[frame + CALLED_BY], height - mark);
        return mark + 1;
    }

    private void log(int sort, int to, int from, int call, int detail) {
        if (logged + LlBuilder.LONG_ENTRY > log.length) {
            makeRoom(to);
        }
        int[] log = this.log;
        int at = logged;
        log[at] = sort;
        log[at + 1] = to;
        log[at + 2] = from;
        log[at + 3] = call;
        log[at + 4] = detail;
        logged = at + LlBuilder.LONG_ENTRY;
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
            int capacity = Growth.next(logged, Growth.guess(logged, pos, tokens.size()));
            long free = Math.max(log.length, 80L * tokens.stream.count);
            tokens.budget.spend(8 * Math.max(0, capacity - free), tokens.start(pos));
            log = Arrays.copyOf(log, capacity);
        }
    }

    /** Returns the frame of a new call. */
    private int enter(int call, int pos, int caller, int depth, int height) {
        int frame = Math.max(caller + FRAME, forks[fork + FRAMES_KEPT]);
        if (frame == frames.length) {
            frames = Arrays.copyOf(frames, 2 * frame);
        }
        int[] frames = this.frames;
        frames[frame + CALLED_BY] = call;
        frames[frame + CALLER] = caller;
        frames[frame + FROM] = pos;
        frames[frame + MARK] = height;
        frames[frame + FLAGS] = depth << DEPTH_SHIFT;
        return frame;
    }

    private void push(int pc, int pos, int frame, int height, int detail) {
        int at = fork + FORK;
        if (at == forks.length) {
            forks = Arrays.copyOf(forks, 2 * at);
        }
        int[] forks = this.forks;
        forks[at + PC] = pc;
        forks[at + POS] = pos;
        forks[at + OF_FRAME] = frame;
        forks[at + LOGGED] = logged;
        forks[at + HEIGHT] = height;
        forks[at + DETAIL] = detail;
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
            resumedHeight = forks[fork + HEIGHT];
            if (pc > 0) {
                resumedCeiling = forks[fork + DETAIL];
                fork -= FORK;
                return pc;
            } else if (pc == EXHAUSTED) {
                if (wasCostly(clock)) {
                    memoise(resumedFrame);
                }
            } else if (takeNextEnd(~pc)) {
                return code[~pc + NEXT];
            }
        }
        return EXHAUSTED;
    }

    /** If the memo knows a call, opens a fork over its ends, at which backtracking then takes the first. */
    private boolean recall(int call, int pos, int frame, int height) {
        int list = memo().find(call, pos);
        if (list != 0) {
            push(~call, pos, frame, height, list);
        }
        owed++;
        return list != 0;
    }

    /** Lets the newest fork go on after the next end of its call that its frame has not tried. */
    private boolean takeNextEnd(int call) {
        int[] ends = memo().ends;
        for (int at = forks[fork + DETAIL]; ends[at] != LlMemo.NO_MORE; at += 2) {
            owed++;
            // Any other frame may be memoised, and then needs all its ends.
            if (resumedFrame == 0 && ends[at] > goal) {
                continue;
            }
            int own = fork;
            boolean isLast = ends[at + 2] == LlMemo.NO_MORE;
            fork -= isLast ? FORK : 0;
            if (isNew(resumedFrame, call, ends[at], ends[at + 1])) {
                log(LlBuilder.RECALLED, ends[at], resumedPos, call, ends[at + 1]);
                resumedPos = ends[at];
                resumedCeiling = ends[at + 1];
                resumedHeight++;
                forks[own + DETAIL] = at + 2;
                return true;
            }
            fork = own;
        }
        return false;
    }

    /** Notes the end of a call, and returns whether its caller has yet to try what follows from there. */
    private boolean isNewEnd(int frame, int pos, int ceiling, long steps) {
        if ((frames[frame + FLAGS] & MEMOISED) != 0) {
            boolean isLast = isSettled(frame);
            // A cheap call that ends once leaves no trace.
            boolean kept = !isLast || wasCostly(steps);
            if ((kept || hasNotes(frame)) && !notesOf(frame).visit(place(LlMemo.END, ceiling), pos, true)) {
                return false;
            }
            if (isLast) {
                if (kept) {
                    memoise(frame);
                }
                fork -= FORK;
            }
        }
        return isNew(frames[frame + CALLER], frames[frame + CALLED_BY], pos, ceiling);
    }

    /** Whether the call that the newest fork stands for is worth a place in the memo, after this step. */
    private boolean wasCostly(long steps) {
        return Integer.compareUnsigned((int) steps - forks[fork + DETAIL], WORTH_KEEPING) > 0;
    }

    private void memoise(int frame) {
        memo().add(frames[frame + CALLED_BY], frames[frame + FROM], hasNotes(frame) ? notesOf(frame) : null);
    }

    /** Whether no fork is open that leads back into a call. */
    private boolean isSettled(int frame) {
        return forks[fork + FRAMES_KEPT] <= frame || (forks[fork + PC] == EXHAUSTED && forks[fork + OF_FRAME] == frame);
    }

    /** Whether a call comes for the first time at this token to a fork, or back from a {@link LlOp#CALL}. */
    private boolean isNew(int frame, int pc, int pos, int ceiling) {
        return (!hasNotes(frame) && isSettled(frame)) || notesOf(frame).visit(place(pc, ceiling), pos, false);
    }

    private long place(int pc, int ceiling) {
        return (long) pc * code[0] + ceiling;
    }

    private boolean hasNotes(int frame) {
        return (frames[frame + FLAGS] & HAS_NOTES) != 0;
    }

    private LlMemo.Notes notesOf(int frame) {
        int index = frame / FRAME;
        if (index >= notes.length) {
            notes = Arrays.copyOf(notes, 2 * index + 8);
        }
        LlMemo.Notes own = notes[index];
        if (own == null) {
            own = memo().new Notes();
            notes[index] = own;
        } else if (!hasNotes(frame)) {
            own.clear();
        }
        frames[frame + FLAGS] |= HAS_NOTES;
        owed++;
        return own;
    }

    private LlMemo memo() {
        if (memo == null) {
            memo = new LlMemo(code);
        }
        return memo;
    }

    /** Settles the steps that led to a token. Those that new tokens have earned are no waste. */
    private void pay(long now, int pos) {
        long steps = now - clock;
        clock = now;
        if (memo != null) {
            owed += memo.growth;
            memo.growth = 0;
        }
        long earned = (long) EARNED * Math.max(0, pos - furthest);
        stalled = earned > 0 ? 0 : stalled + steps + owed;
        furthest = Math.max(furthest, pos);
        saved = Math.min(saved + earned - steps, Math.max(saved, MOST_SAVED + earned));
        if (saved < 0) {
            saved = 0;
            careful = Math.max(careful, furthest);
        }
        tokens.budget.spend(Math.max(0, steps - earned) + owed, tokens.start(furthest));
        owed = 0;
    }

    /** Gives the scout its turn, and returns whether it has met an error. */
    private boolean isHopeless() {
        long before = tokens.budget.left();
        Recognizer at = scoutPos == 0 && scouts ? LlRecognizer.start(code, tokens, code[frames[CALLED_BY] + LlOp.RULE], true) : scout;
        while (at != null && before - tokens.budget.left() < 2 * stalled) {
            at = at.feed(tokens.kind(scoutPos++));
            if (at == null) {
                return true;
            } else if (scoutPos > tokens.size()) {
                at = null;
            }
        }
        scouted += before - tokens.budget.left();
        scout = scouted > 16L * LONG_STALL + (long) MOST_SCOUTED_PER_TOKEN * scoutPos ? null : at;
        stalled = 0;
        return false;
    }
}
