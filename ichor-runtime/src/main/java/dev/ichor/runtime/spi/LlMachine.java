package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.LlOp.FLOOR;
import static dev.ichor.runtime.spi.LlOp.NEXT;
import static dev.ichor.runtime.spi.LlOp.NO_CEILING;
import static dev.ichor.runtime.spi.LlOp.OFFSET;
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

    /** For the instruction of a fork: the search has come back out of a memoised call, so all its ends are known. */
    private static final int EXHAUSTED = 0;

    // In place of the next instruction.
    private static final int FAILED = 0;
    private static final int FOUND = -1;

    /** The steps that each new token earns, and the most that are saved up. */
    private static final int EARNED = 48;

    private static final int MOST_SAVED = 4096;

    /** A call of fewer steps is cheaper to search again than to keep. */
    private static final int WORTH_KEEPING = 24;

    /** After so many steps that reach no new token, the scout gets twice as many. */
    private static final int LONG_STALL = 1 << 16;

    /** A scout that has needed more than this for each token is no quicker than the search. */
    private static final int MOST_SCOUTED_PER_TOKEN = 1000;

    private final int[] code;
    private final TokenStore tokens;
    private final int maxDepth;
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
    private LlMemo.@Nullable Notes @Nullable [] notes;
    private int[] forks = new int[16 * FORK];

    /** The address of the newest fork. The one at 0 is none, and keeps no frame. */
    private int fork;

    private int careful = -1;
    private int furthest;
    private long saved = MOST_SAVED;

    /** The steps and bytes that notes have cost, and that are not paid for yet. */
    private long owed;

    /** The steps that are paid for, and those since it last reached a new token. */
    private long paid;

    private long stalled;

    /** Whether it searches all the tokens with their predicates, so that the slow pass has the same answer. */
    private boolean scouts;

    /** Where the scout is, or null before it starts and once it has no more to say. */
    private @Nullable Recognizer scout;

    private int scoutPos;
    private long scouted;

    private int goal;
    private int goalCeiling;

    // Where the search is.
    private int pos;
    private int frame;
    private int ceiling;

    /** The captures that the log leaves on the builder's stack. */
    private int height;

    private long steps;

    /** A machine that hands its log to a builder whenever no fork is open. */
    LlMachine(int[] code, TokenStore tokens, @Nullable LlBuilder builder) {
        this.code = code;
        this.tokens = tokens;
        this.builder = builder;
        this.maxDepth = tokens.budget.maxDepth();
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
    boolean search(int call, int from, int to, int lastCeiling) {
        scouts = !lenient && careful < 0 && from == 0 && to == tokens.size();
        goal = to;
        goalCeiling = lastCeiling;
        fork = 0;
        frames[CALLED_BY] = call;
        frames[FROM] = from;
        frames[FLAGS] = 1 << DEPTH_SHIFT | OUTERMOST;
        logged = 0;
        pos = from;
        frame = 0;
        ceiling = NO_CEILING;
        height = 0;
        int pc = code[call + LlOp.BODY];
        while (pc != FOUND) {
            pc = sprint(pc);
            pc = pc < 0 ? makeRoom(~pc) : step(pc);
            if (pc <= FAILED) {
                pay();
            }
            if (pc == FAILED) {
                pc = stalled > LONG_STALL && isHopeless() ? FAILED : backtrack();
                if (pc == FAILED) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Runs instructions up to one that {@link #step} must finish, or to the complement of one for which the log may have no
     * room. Nearly all the time goes here. It calls nothing that the JIT would not inline, so its state stays in registers.
     */
    private int sprint(int start) {
        int[] code = this.code;
        int[] log = this.log;
        int[] frames = this.frames;
        char[] kinds = tokens.stream.kinds;
        int kept = forks[fork + FRAMES_KEPT];
        int pc = start;
        int pos = this.pos;
        int frame = this.frame;
        int height = this.height;
        int at = logged;
        int kind = kinds[pos];
        int count = 0;
        while (true) {
            if (at > log.length - LlBuilder.LONG_ENTRY) {
                pc = ~pc;
                break;
            }
            count++;
            int op = code[pc];
            if (op <= LlOp.TAKE_SET) {
                if (kind != code[pc + LlOp.KIND] && (op == LlOp.TAKE || !LlOp.has(code, code[pc + 5], kind))) {
                    break;
                }
                if (code[pc + SLOT] != NodeStore.NO_SLOT) {
                    at = LlBuilder.log(log, at, pc, pos);
                    height++;
                }
                kind = kinds[++pos];
                pc = code[pc + NEXT];
            } else if (op == LlOp.CALL) {
                int caller = frame;
                int depth = (frames[caller + FLAGS] >>> DEPTH_SHIFT) + 1;
                frame = Math.max(caller + FRAME, kept);
                frames[frame + FLAGS] = depth << DEPTH_SHIFT;
                frames[frame + CALLED_BY] = pc;
                frames[frame + CALLER] = caller;
                frames[frame + FROM] = pos;
                frames[frame + MARK] = height;
                if (pos <= careful || depth > maxDepth || frame + 2 * FRAME > frames.length) {
                    break;
                }
                pc = code[pc + LlOp.BODY];
            } else if (op <= LlOp.RETURN) {
                int call = frames[frame + CALLED_BY];
                if (op != LlOp.RETURN) {
                    int mark = frames[frame + MARK];
                    at = LlBuilder.log(log, at, ~pc, pos, frames[frame + FROM], call, height - mark);
                    height = mark + 1;
                }
                if (op == LlOp.OPERAND) {
                    ceiling = LlOp.lowered(code, pc, ceiling);
                    pc = code[pc + NEXT];
                    continue;
                }
                if (ceiling != NO_CEILING && code[call + FLOOR] == 0) {
                    ceiling = NO_CEILING;
                }
                if (pos <= careful || (frames[frame + FLAGS] & (MEMOISED | OUTERMOST)) != 0) {
                    break;
                }
                // With a fork left in each, the calls of "list : item | item list" would all end after every item.
                if (kept > frame && !LlOp.mayEnd(code, pc, kind)) {
                    break;
                }
                frame = frames[frame + CALLER];
                pc = code[call + NEXT];
            } else if (op <= LlOp.SWITCH) {
                pc = LlOp.dispatch(code, pc, code[pc + OFFSET] == 0 || kind == Schema.END ? kind : kinds[pos + 1]);
            } else if (op == LlOp.LEVEL) {
                pc = LlOp.level(code, pc, frames[frame + CALLED_BY], ceiling);
            } else {
                break;
            }
        }
        this.pos = pos;
        this.frame = frame;
        this.height = height;
        logged = at;
        steps += Integer.toUnsignedLong(count);
        return pc;
    }

    /** Finishes an instruction at which a sprint has stopped, and returns the next. */
    private int step(int pc) {
        return switch (code[pc]) {
            case LlOp.CALL -> entered(pc);
            case LlOp.FINISH, LlOp.RETURN -> LlOp.mayEnd(code, pc, tokens.kind(pos)) ? ended() : FAILED;
            case LlOp.FORK -> pos > careful || isNew(pc) ? push(code[pc + 3], ceiling, code[pc + 2]) : FAILED;
            case LlOp.OPEN, LlOp.END_TEXT -> {
                logged = LlBuilder.log(log, logged, pc, pos);
                height += code[pc] == LlOp.END_TEXT ? 1 : 0;
                yield code[pc + NEXT];
            }
            case LlOp.AT_END -> lenient || pos == tokens.size() ? code[pc + NEXT] : FAILED;
            case LlOp.PREDICATE -> lenient || holds(pc) ? code[pc + NEXT] : FAILED;
            default -> FAILED;
        };
    }

    private boolean holds(int pc) {
        return LlOp.has(code, code[pc + 4], tokens.kind(pos)) && PredicateCall.holds(code, pc, tokens, pos);
    }

    /** Returns the instruction that waits for it. */
    private int makeRoom(int pc) {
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
            log = grown(log, capacity);
        }
        return pc;
    }

    private int[] grown(int[] cells, int capacity) {
        tokens.budget.claim((long) Integer.BYTES * (capacity - cells.length), tokens.start(pos));
        return Arrays.copyOf(cells, capacity);
    }

    /** Goes on in the frame of a new call. If the memo knows the call, backtracking takes the first of its ends. */
    private int entered(int call) {
        if (frames[frame + FLAGS] >>> DEPTH_SHIFT > maxDepth) {
            throw tokens.budget.tooDeep(tokens.start(pos));
        }
        if (frame + 2 * FRAME > frames.length) {
            frames = grown(frames, 2 * frames.length);
        }
        if (pos > careful) {
            return code[call + LlOp.BODY];
        }
        owed++;
        int list = memo().find(call, pos);
        if (list != 0) {
            frame = frames[frame + CALLER];
            return push(~call, list, FAILED);
        }
        frames[frame + FLAGS] |= MEMOISED;
        return push(EXHAUSTED, (int) steps, code[call + LlOp.BODY]);
    }

    /** Goes back to the caller, unless that has tried what follows from here. */
    private int ended() {
        int flags = frames[frame + FLAGS];
        if ((flags & OUTERMOST) != 0) {
            return pos == goal && ceiling == goalCeiling ? FOUND : FAILED;
        } else if ((flags & MEMOISED) != 0) {
            boolean isLast = isSettled();
            // A cheap call that ends once leaves no trace.
            boolean kept = !isLast || wasCostly();
            if ((kept || hasNotes()) && !notes().visit(place(LlMemo.END), pos, true)) {
                return FAILED;
            }
            if (isLast) {
                memoise();
                fork -= FORK;
            }
        }
        int call = frames[frame + CALLED_BY];
        frame = frames[frame + CALLER];
        return isNew(call) ? code[call + NEXT] : FAILED;
    }

    /** Opens a fork, and returns {@code next}. */
    private int push(int pc, int detail, int next) {
        int at = fork + FORK;
        if (at == forks.length) {
            forks = grown(forks, 2 * at);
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
        return next;
    }

    /** Returns the instruction at which the newest fork goes on, or {@link #FAILED} if there is none. */
    private int backtrack() {
        for (; fork > 0; fork -= FORK) {
            int pc = forks[fork + PC];
            frame = forks[fork + OF_FRAME];
            if (pc == EXHAUSTED) {
                memoise();
                continue;
            }
            pos = forks[fork + POS];
            logged = forks[fork + LOGGED];
            height = forks[fork + HEIGHT];
            if (pc > 0) {
                ceiling = forks[fork + DETAIL];
                fork -= FORK;
                return pc;
            } else if (takeNextEnd(~pc)) {
                return code[~pc + NEXT];
            }
        }
        return FAILED;
    }

    /** Lets the newest fork go on after the next end of its call that its frame has not tried. */
    private boolean takeNextEnd(int call) {
        int[] ends = memo().ends;
        int from = pos;
        int own = fork;
        for (int at = forks[own + DETAIL]; ends[at] != LlMemo.NO_MORE; at += 2) {
            pos = ends[at];
            ceiling = ends[at + 1];
            fork = ends[at + 2] == LlMemo.NO_MORE ? own - FORK : own;
            // Any frame but the outermost may be memoised, and then needs all its ends.
            if (frame == 0 && pos > goal) {
                owed++;
            } else if (isNew(call)) {
                logged = LlBuilder.log(log, logged, LlBuilder.RECALLED, pos, from, call, ceiling);
                height++;
                forks[own + DETAIL] = at + 2;
                return true;
            }
        }
        fork = own;
        return false;
    }

    /** Whether the call that the newest fork stands for is worth a place in the memo. */
    private boolean wasCostly() {
        return Integer.compareUnsigned((int) steps - forks[fork + DETAIL], WORTH_KEEPING) > 0;
    }

    private void memoise() {
        if (wasCostly()) {
            memo().add(frames[frame + CALLED_BY], frames[frame + FROM], hasNotes() ? notes() : null);
        }
    }

    /** Whether no fork is open that leads back into the call. */
    private boolean isSettled() {
        return forks[fork + FRAMES_KEPT] <= frame || (forks[fork + PC] == EXHAUSTED && forks[fork + OF_FRAME] == frame);
    }

    /** Whether the call comes for the first time at this token to a fork, or back from a {@link LlOp#CALL}. */
    private boolean isNew(int pc) {
        return (!hasNotes() && isSettled()) || notes().visit(place(pc), pos, false);
    }

    private long place(int pc) {
        return (long) pc * code[0] + ceiling;
    }

    private boolean hasNotes() {
        return (frames[frame + FLAGS] & HAS_NOTES) != 0;
    }

    private LlMemo.Notes notes() {
        int index = frame / FRAME;
        if (notes == null) {
            notes = new LlMemo.Notes[index + 8];
        } else if (index >= notes.length) {
            notes = Arrays.copyOf(notes, 2 * index + 8);
        }
        LlMemo.Notes own = notes[index];
        if (own == null) {
            own = memo().new Notes();
            notes[index] = own;
        } else if (!hasNotes()) {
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
    private void pay() {
        long taken = steps - paid;
        paid = steps;
        if (memo != null && memo.growth > 0) {
            owed += memo.growth;
            tokens.budget.claim(memo.growth, tokens.start(pos));
            memo.growth = 0;
        }
        long earned = (long) EARNED * Math.max(0, pos - furthest);
        stalled = earned > 0 ? 0 : stalled + taken + owed;
        furthest = Math.max(furthest, pos);
        saved = Math.min(saved + earned - taken, Math.max(saved, MOST_SAVED + earned));
        if (saved < 0) {
            saved = 0;
            careful = Math.max(careful, furthest);
        }
        tokens.budget.spend(Math.max(0, taken - earned) + owed, tokens.start(furthest));
        owed = 0;
    }

    /** Gives the scout its turn, and returns whether it has met an error. */
    private boolean isHopeless() {
        long before = tokens.budget.left();
        Recognizer at = scoutPos == 0 && scouts
                ? LlRecognizer.start(code, tokens, code[frames[CALLED_BY] + LlOp.RULE], true)
                : scout;
        while (at != null && before - tokens.budget.left() < 2 * stalled) {
            at = at.feed(tokens.kind(scoutPos++));
            if (at == null) {
                return true;
            } else if (scoutPos > tokens.size()) {
                at = null;
            }
        }
        scouted += before - tokens.budget.left();
        scout = scouted > 4L * LONG_STALL + (long) MOST_SCOUTED_PER_TOKEN * scoutPos ? null : at;
        stalled = 0;
        return false;
    }
}
