package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.CapturePlans.FRAME;
import static dev.ichor.runtime.spi.CapturePlans.FROM;
import static dev.ichor.runtime.spi.CapturePlans.STATE;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs ahead from a fork with a table that it fills as one parse goes on. Most forks leave a few short stacks, and the
 * same ones again and again, so a token then costs a lookup. What is too tangled for that is left to {@link Gss}.
 *
 * <p>A stack is a <em>place</em> in the driver's stack and the states on top of that. A place counts frames down from
 * the driver's top or, from {@link #FAR} on, from the end of a long chain of forced reductions. A {@link Row} lists
 * stacks from the least derivation to the greatest, so of two equal ones the first is kept. What a token does to a row
 * may depend on the driver's stack, so a {@link Step} first asks about that.
 */
final class GlrMemo {
    /** Says that the memo has no answer. */
    static final int UNKNOWN = LrTable.ERROR;

    private static final int FAR = 1 << 16;
    private static final int MOST_STACKS = 24;
    private static final int MOST_STATES = 40;
    private static final int MOST_ACTIONS_PER_STEP = 400;
    private static final int WORK_PER_ACTION = 4;

    /** How many numbers the table takes before it starts afresh, which keeps it at about 2 MB. */
    private static final int MOST_SIZE = 1 << 19;

    /** A run may have so many steps to work out, and one more for every eight tokens. */
    private static final int FREE_MISSES = 64;

    /** A step that is taken once costs more than it saves, so in a short text a fork must come often. */
    private static final int RUNS_WITHOUT_TABLE = 8;

    private static final int SHORT_TEXT = 4096;

    // For each block of frames, the last chain that entered it: its frame, token and head there; its end.
    private static final int BLOCK = 16 * FRAME;
    private static final int CHAIN = 5;

    /** Two chains may take a block from each other again and again. This bounds what that costs. */
    private static final int WALK_PER_TOKEN = 32;

    private final LrTable table;
    private final LrDriver driver;
    private final TokenStore tokens;

    private final Map<List<IntBuffer>, Row> rows = new HashMap<>();
    private final @Nullable Row[] firstRows;
    private int size;

    private int[] chains = {};
    private long walked;

    /** The frame that {@link #FAR} stands for, or -1. */
    private int far;

    /** The token at which a run last gave up. Another that starts before it would do so again. */
    private int gaveUpAt = -1;

    // For each token of the last run, its step and the stack that wins; and the next action that the driver will need.
    // A step is given by its number in a list, as the collector would scan a long array of references again and again.
    private final List<Step> steps = new ArrayList<>();
    private int[] path = new int[16];
    private byte[] winners = new byte[16];
    private int length;
    private int nextStep;
    private int nextAction;

    private static final class Row {
        final List<IntBuffer> stacks;
        final @Nullable Step[] byKind;
        boolean usesFar;
        int runs;

        Row(List<IntBuffer> stacks, int kinds) {
            this.stacks = stacks;
            this.byKind = new Step[kinds];
            for (IntBuffer stack : stacks) {
                usesFar |= stack.get(0) >= FAR;
            }
        }
    }

    /** A question with a step for each answer that it has had, or else what a token does to a row. */
    private static final class Step {
        /** The production whose chain is asked for, over a place; or the place alone, for its state; or -1. */
        long question = -1;

        int answer;

        @Nullable
        Step sibling;

        @Nullable
        Step children;

        /** The stacks after the token, or null to give up. */
        @Nullable
        Row row;

        /** For each of them, the stack that it came from, and then its actions at forks. */
        int[][] ways = {};

        /** Its index among the steps of the last run that took it. */
        int number;
    }

    GlrMemo(LrTable table, LrDriver driver, TokenStore tokens) {
        this.table = table;
        this.driver = driver;
        this.tokens = tokens;
        this.firstRows = new Row[table.stateCount()];
    }

    /** The action to take of the fork at which the driver stands, or {@link #UNKNOWN}. */
    int choose() {
        do {
            for (; nextStep < length; nextStep++, nextAction = 1) {
                int[] way = stepAt(nextStep).ways[winners[nextStep]];
                if (nextAction < way.length) {
                    return way[nextAction++];
                }
            }
        } while (driver.position > gaveUpAt && runAhead());
        return UNKNOWN;
    }

    /** Reads tokens until one stack is left, and then finds its way backwards. */
    private boolean runAhead() {
        Row row = firstRow();
        if (++row.runs <= RUNS_WITHOUT_TABLE && tokens.size() < SHORT_TEXT) {
            return false;
        }
        steps.clear();
        Step step = null;
        int read = 0;
        int misses = 0;
        int kind = -1;
        do {
            int token = driver.position + read;
            // The driver's stack does not change in a run, so a step that leads back to its row asks nothing anew.
            if (step == null || kind != tokens.kind(token) || read < 2 || stepAt(read - 2).row != row) {
                kind = tokens.kind(token);
                far = row.usesFar ? far : -1;
                step = find(row, kind);
                if (step == null && ++misses <= FREE_MISSES + read / 8) {
                    step = new Search(kind).from(row);
                }
            }
            if (step == null || step.row == null) {
                gaveUpAt = token;
                return false;
            }
            if (read == path.length) {
                tokens.budget.claim((Integer.BYTES + 1L) * read, tokens.start(token));
                path = Arrays.copyOf(path, 2 * read);
                winners = new byte[2 * read];
            }
            path[read++] = numberOf(step);
            row = step.row;
        } while (step.ways.length > 1 && kind != Schema.END);
        tokens.budget.spend(read, tokens.start(driver.position));
        length = read;
        for (int winner = 0; --read >= 0; winner = stepAt(read).ways[winner][0]) {
            winners[read] = (byte) winner;
        }
        nextStep = 0;
        nextAction = 1;
        return true;
    }

    private Step stepAt(int index) {
        return steps.get(path[index]);
    }

    private int numberOf(Step step) {
        if (step.number >= steps.size() || steps.get(step.number) != step) {
            step.number = steps.size();
            steps.add(step);
        }
        return step.number;
    }

    private Row firstRow() {
        int state = driver.frames[driver.top + STATE];
        Row row = firstRows[table.index(state)];
        if (row == null) {
            row = row(List.of(IntBuffer.wrap(new int[] {1, state})));
            firstRows[table.index(state)] = row;
        }
        return row;
    }

    private Row row(List<IntBuffer> stacks) {
        if (size > MOST_SIZE) {
            rows.clear();
            Arrays.fill(firstRows, null);
            size = 0;
        }
        Row row = rows.get(stacks);
        if (row == null) {
            row = new Row(stacks, tokens.schema().kindNames.length);
            rows.put(stacks, row);
            size += row.byKind.length + MOST_STATES * stacks.size();
        }
        return row;
    }

    private @Nullable Step find(Row row, int kind) {
        Step step = row.byKind[kind];
        while (step != null && step.question >= 0) {
            step = child(step, ask(step.question));
        }
        return step;
    }

    private static @Nullable Step child(Step step, int answer) {
        Step child = step.children;
        while (child != null && child.answer != answer) {
            child = child.sibling;
        }
        return child;
    }

    private int ask(long question) {
        int place = (int) question;
        int frame = place < FAR ? driver.top - FRAME * place : far - FRAME * (place - FAR);
        int production = NodeStore.high(question);
        return production == 0 ? driver.frames[frame + STATE] : followChain(frame, production);
    }

    /**
     * Follows the forced reductions after one on top of a frame, as down a right-recursive list, and makes their end
     * {@link #far}. Returns the last production, or 0 if another end is in use or the walks have grown too long.
     */
    private int followChain(int frame, int production) {
        if (walked > (long) WALK_PER_TOKEN * driver.position + FAR) {
            return 0;
        }
        int[] frames = driver.frames;
        int firstBlock = -1;
        while (LrTable.onlyReduces(table.goTo(frames[frame + STATE], production))) {
            int above = frame;
            production = LrTable.production(-table.goTo(frames[frame + STATE], production));
            frame -= FRAME * (table.length(production) - 1);
            walked++;
            // The stack up to a frame that ends before the driver's token is the same as long as that frame ends there.
            int token = frame / BLOCK == above / BLOCK ? driver.position : frames[frame + FRAME + FROM];
            if (token < driver.position) {
                int at = CHAIN * (frame / BLOCK);
                chains = Growth.room(chains, at + CHAIN);
                if (chains[at] == frame && chains[at + 1] == token && chains[at + 2] == table.head(production)) {
                    frame = chains[at + 3];
                    production = chains[at + 4];
                } else if (firstBlock < 0) {
                    firstBlock = at;
                    chains[at] = frame;
                    chains[at + 1] = token;
                    chains[at + 2] = table.head(production);
                }
            }
        }
        if (firstBlock >= 0) {
            chains[firstBlock + 3] = frame;
            chains[firstBlock + 4] = production;
        }
        far = far < 0 ? frame : far;
        return far == frame ? production : 0;
    }

    /** Works out one step, by taking each stack's actions in the order of their ranks. */
    private final class Search {
        private final int kind;
        private final Map<IntBuffer, int[]> ways = new LinkedHashMap<>();
        private final Map<Long, Integer> answers = new LinkedHashMap<>();

        /** Where each production first reached the driver's stack. If it does so again further down, it is in a chain. */
        private final Map<Integer, Integer> firstPlaces = new HashMap<>();

        private int actions;

        Search(int kind) {
            this.kind = kind;
        }

        Step from(Row row) {
            boolean fits = true;
            for (int stack = 0; fits && stack < row.stacks.size(); stack++) {
                int[] states = row.stacks.get(stack).array();
                fits = take(table.action(states[states.length - 1], kind), states, new int[] {stack});
            }
            tokens.budget.spend((long) WORK_PER_ACTION * actions, tokens.start(driver.position));
            Step step = row.byKind[kind];
            if (step == null) {
                step = new Step();
                row.byKind[kind] = step;
            }
            for (Map.Entry<Long, Integer> asked : answers.entrySet()) {
                step.question = asked.getKey();
                Step child = child(step, asked.getValue());
                if (child == null) {
                    child = new Step();
                    child.answer = asked.getValue();
                    child.sibling = step.children;
                    step.children = child;
                    size += 10;
                }
                step = child;
            }
            if (fits && !ways.isEmpty()) {
                step.ways = ways.values().toArray(step.ways);
                step.row = row(new ArrayList<>(ways.keySet()));
                size += 8 * ways.size() + actions / 4;
            }
            return step;
        }

        /** Goes on with a stack up to its shifts, and returns whether all is within the bounds. */
        private boolean take(int action, int[] stack, int[] way) {
            for (; LrTable.isReduce(action); action = table.action(stack[stack.length - 1], kind)) {
                stack = reduce(stack, LrTable.production(action));
                if (stack.length == 0 || ++actions > MOST_ACTIONS_PER_STEP) {
                    return false;
                }
            }
            if (LrTable.isFork(action)) {
                for (int rank = 0; rank < table.forkSize(action); rank++) {
                    int taken = table.forkAction(action, rank);
                    if (!take(taken, stack, with(way, way.length, taken))) {
                        return false;
                    }
                }
            } else if (action != LrTable.ERROR) {
                ways.putIfAbsent(IntBuffer.wrap(with(stack, stack.length, action)), way);
            }
            return ways.size() <= MOST_STACKS && stack.length <= MOST_STATES && way.length <= MOST_STATES;
        }

        /** The stack after a reduction, or an empty one to give up. */
        private int[] reduce(int[] stack, int production) {
            int kept = stack.length - table.length(production);
            if (kept > 1) {
                return with(stack, kept, table.goTo(stack[kept - 1], production));
            }
            int place = stack[0] + 1 - kept;
            int state = table.goTo(answer(place), production);
            firstPlaces.putIfAbsent(production, place);
            if (LrTable.onlyReduces(state) && firstPlaces.getOrDefault(production, place) < place) {
                production = answer(NodeStore.cell(production, place));
                if (production == 0) {
                    return new int[0];
                }
                return new int[] {FAR, table.goTo(answer(FAR), production)};
            }
            return place % FAR > MOST_STATES ? new int[0] : new int[] {place, state};
        }

        private int answer(long question) {
            Integer answer = answers.get(question);
            if (answer == null) {
                answer = ask(question);
                answers.put(question, answer);
            }
            return answer;
        }
    }

    /** So many numbers of an array, and then one more. */
    private static int[] with(int[] numbers, int count, int last) {
        int[] longer = Arrays.copyOf(numbers, count + 1);
        longer[count] = last;
        return longer;
    }
}
