package dev.ichor.runtime.spi;

import java.util.Arrays;

/**
 * Follows all the ways through one token's pattern at once, in the order of their priority (Pike's machine; see Cox,
 * "Regular Expression Matching: the Virtual Machine Approach", 2009). The build steps it to make an {@link Automaton},
 * and a lexer does for the tokens that the automaton hands off.
 *
 * <p>A thread is a place in the program, a stack of calls, and two flags. When one accepts, it ends those after it that
 * have passed a non-greedy decision. That is all there is to ANTLR's non-greedy loops.
 *
 * <p>An instruction is three numbers: a code, an argument, and the instruction that comes next.
 */
public abstract class Threads {
    /** Takes a code point. The argument is the index of a count, and of that many bounds at which a set starts and stops. */
    public static final int STEP = 0;

    /** Goes to its argument, and with less priority goes on. */
    public static final int FORK = 1;

    /** Marks the thread as having passed a non-greedy decision. */
    public static final int NON_GREEDY = 2;

    /** Goes to its argument, and goes on after the {@link #RETURN}. */
    public static final int CALL = 3;

    /** A {@link #CALL} that may come back to itself, and so counts as nesting. */
    public static final int RECURSE = 4;

    /** Ends a call, or with none open, accepts. */
    public static final int RETURN = 5;

    /** Asks the hook that is its argument. */
    public static final int PREDICATE = 6;

    /** Takes {@link #END_OF_INPUT}. */
    public static final int END = 7;

    /** What follows the last code point. */
    public static final int END_OF_INPUT = -1;

    /** Whether a predicate holds, or a thread has accepted. */
    public enum Answer {
        NO,
        YES,
        /** It depends on a predicate that cannot be asked yet. */
        PERHAPS
    }

    // A thread is stack << 32 | instruction << 2 | flags.
    private static final int PASSED_NON_GREEDY = 1;
    private static final int DOUBTFUL = 2;
    private static final int FLAGS = 3;

    // What takes memory costs more than its time, so that the budget bounds both.
    private static final int STEPS_PER_STACK = 200;
    private static final int CROWD = 1 << 16;
    private static final int STEPS_IN_A_CROWD = 64;

    private final int[] program;
    private final int maxDepth;
    private final LongIds seen = new LongIds();

    /** A stack is 0 if it is empty, and else one more than the id of the thread that goes on after its top call. */
    private final LongIds stacks = new LongIds();

    private int[] depths = new int[8];
    private long[] pending = new long[8];
    private long[] next = new long[8];
    private int count;
    private Answer accepted = Answer.NO;
    private boolean ended;
    private boolean tooDeep;

    /** Makes a machine that follows at most {@code maxDepth} nested {@link #RECURSE} instructions. */
    protected Threads(int[] program, int maxDepth) {
        this.program = program;
        this.maxDepth = maxDepth;
    }

    /** Asks a predicate. */
    protected abstract Answer holds(int hook);

    /** Charges for work. It may throw. */
    protected abstract void spend(int steps);

    /** Returns the threads that wait for the first code point of the pattern that starts at an instruction. */
    public final long[] start(int instruction) {
        begin();
        follow((long) instruction << 2, false);
        return Arrays.copyOf(next, count);
    }

    /** Returns the threads that wait after these have been given a code point, or {@link #END_OF_INPUT}. */
    public final long[] step(long[] threads, int c) {
        begin();
        spend(threads.length);
        for (long thread : threads) {
            int at = instruction(thread);
            if (!isEnded(thread) && (program[at] == END ? c == END_OF_INPUT : contains(program[at + 1], c))) {
                follow(moved(thread, program[at + 2]), c == END_OF_INPUT);
            }
        }
        return Arrays.copyOf(next, count);
    }

    /** Returns whether a thread accepted in the last start or step. */
    public final Answer accepted() {
        return accepted;
    }

    /** Returns whether the last start or step lost a thread to the limit on depth. */
    public final boolean tooDeep() {
        return tooDeep;
    }

    /** Returns the instruction at which a thread waits. */
    protected static int instruction(long thread) {
        return (int) thread >>> 2;
    }

    private void begin() {
        seen.clear();
        count = 0;
        accepted = Answer.NO;
        ended = false;
        tooDeep = false;
    }

    private boolean isEnded(long thread) {
        return ended && (thread & PASSED_NON_GREEDY) != 0;
    }

    private boolean contains(int set, int c) {
        int found = Arrays.binarySearch(program, set + 1, set + 1 + program[set], c);
        int boundsPassed = (found >= 0 ? found + 1 : -found - 1) - (set + 1);
        return (boundsPassed & 1) != 0;
    }

    private static long moved(long thread, int instruction) {
        return (thread & (0xFFFFFFFF00000000L | FLAGS)) | ((long) instruction << 2);
    }

    /** Adds the threads that one becomes without taking a code point, depth first, which is by priority. */
    private void follow(long first, boolean atEnd) {
        int size = 0;
        pending[size++] = first;
        while (size > 0) {
            long thread = pending[--size];
            int known = seen.size();
            if (seen.idOf(thread) < known) {
                continue;
            }
            spend(known < CROWD ? 1 : STEPS_IN_A_CROWD);
            if (size + 2 > pending.length) {
                pending = Arrays.copyOf(pending, 2 * pending.length);
            }
            int at = instruction(thread);
            int argument = program[at + 1];
            long after = moved(thread, program[at + 2]);
            switch (program[at]) {
                case FORK -> {
                    pending[size++] = after;
                    pending[size++] = moved(thread, argument);
                }
                case NON_GREEDY -> pending[size++] = after | PASSED_NON_GREEDY;
                case CALL, RECURSE -> {
                    int depth = depths[(int) (thread >>> 32)] + (program[at] == RECURSE ? 1 : 0);
                    if (depth > maxDepth) {
                        tooDeep = true;
                    } else {
                        pending[size++] = moved(((long) push(after, depth) << 32) | (thread & FLAGS), argument);
                    }
                }
                case RETURN -> {
                    int stack = (int) (thread >>> 32);
                    if (stack == 0) {
                        accept(thread);
                    } else {
                        pending[size++] = stacks.key(stack - 1) | (thread & FLAGS);
                    }
                }
                case PREDICATE -> {
                    Answer answer = holds(argument);
                    if (answer != Answer.NO) {
                        pending[size++] = answer == Answer.YES ? after : after | DOUBTFUL;
                    }
                }
                default -> {
                    if (atEnd && program[at] == END) {
                        pending[size++] = after;
                    } else if (!isEnded(thread)) {
                        park(thread);
                    }
                }
            }
        }
    }

    private int push(long resumed, int depth) {
        int known = stacks.size();
        int stack = stacks.idOf(resumed & ~FLAGS) + 1;
        if (stack > known) {
            depths = Growth.room(depths, stack + 1);
            depths[stack] = depth;
            spend(STEPS_PER_STACK);
        }
        return stack;
    }

    private void accept(long thread) {
        if ((thread & DOUBTFUL) == 0) {
            ended = true;
            accepted = accepted == Answer.NO ? Answer.YES : accepted;
        } else if (!ended) {
            accepted = Answer.PERHAPS;
        }
    }

    private void park(long thread) {
        if (count == next.length) {
            next = Arrays.copyOf(next, 2 * count);
        }
        next[count++] = thread;
    }
}
