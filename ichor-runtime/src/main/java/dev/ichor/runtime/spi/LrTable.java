package dev.ichor.runtime.spi;

/**
 * The automaton and the productions of an LR or GLR parser. States, productions and forks are addresses in one array,
 * which is used as it is.
 *
 * <pre>
 * header      the number of rows, flags, the start state of each rule or 0
 * production  length, column of its head, default goto, alternative or a sort of helper, address after its plan;
 *             the number of the plan's steps if each captures one symbol, or else -1;
 *             the plan's steps from last to first, each a tag and an offset into the frames;
 *             for each symbol a kind, or the negated production of its shortest match;
 *             with HAS_ITEMS, the alternative that it is part of or GOAL, and a list of the captures that its symbols
 *             lie in: each the position of a symbol and a slot
 * notes       the index of a row, and a list of its ways out for recovery: each a production and a dot;
 *             with HAS_ITEMS, a list like that of all its items whose dot has moved
 * row         pairs of an owner and a value: the default action, its notes, one for each kind, one for each nonterminal
 * fork        the number of its actions, and those: the shift first, then reductions by rising production
 * </pre>
 *
 * <p>Rows overlap, as in Tarjan and Yao's "Storing a sparse table": a pair counts for the state that is its owner. An
 * even state is the address of its row. A state that can only reduce has no row; it is its production, doubled, plus
 * one. Productions lie in the order of their numbers.
 *
 * <p>An action is {@link #ERROR}, {@link #ACCEPT}, a state to shift to, a negated odd state to reduce as it would, or
 * a negated, doubled fork. A state may reduce on a token that cannot follow, but it never shifts one.
 */
public final class LrTable {
    /** The flag of a table in which some state has several actions for one kind. */
    public static final int HAS_FORKS = 1;

    /** The flag of a table that has what completion needs. One of format 1 has not. */
    public static final int HAS_ITEMS = 2;

    /** Stands for the alternative of the production that matches a root and the end of the input. */
    public static final int GOAL = -1;

    public static final int ERROR = 0;
    public static final int ACCEPT = -2;

    // Offsets into a production.
    static final int LENGTH = 0;
    static final int COLUMN = 1;
    public static final int DEFAULT_GOTO = 2;
    static final int ALTERNATIVE = 3;
    public static final int PLAN_END = 4;
    static final int PLAIN_STEPS = 5;
    static final int PLAN = 6;

    /** A helper that ends every production that has it, so that its rule is reduced before anything else happens. */
    public static final int TAIL_HELPER = -1;

    /** A helper that may stand anywhere, so that its captures have to wait for its rule. */
    public static final int INNER_HELPER = -2;

    /** The pair of a row that belongs to the first kind. */
    public static final int FIRST_COLUMN = 2;

    final int[] data;

    /** Wraps a table. */
    public LrTable(int[] data) {
        this.data = data;
    }

    /** The state in which the parse of a root starts. */
    int start(int rule) {
        return data[2 + rule];
    }

    /** The bound of {@link #index}. */
    int stateCount() {
        return data[0];
    }

    /** Whether any state has several actions for one kind. */
    boolean hasForks() {
        return (data[1] & HAS_FORKS) != 0;
    }

    boolean hasItems() {
        return (data[1] & HAS_ITEMS) != 0;
    }

    /** The address of the list of a row's items. */
    int items(int state) {
        int exits = notes(state) + 1;
        return exits + 1 + 2 * data[exits];
    }

    /** The address of the alternative that a production is part of, after which the list of its captures stands. */
    int origin(int production) {
        return data[production + PLAN_END] + length(production);
    }

    /** A small number that tells a state with a row from the others. */
    int index(int state) {
        return data[notes(state)];
    }

    int notes(int state) {
        return data[state + 3];
    }

    /** What a state with a row does before a kind that it has no pair for. It never reduces an empty production. */
    int defaultAction(int state) {
        return data[state + 1];
    }

    /** What any state does before a token of this kind. */
    int action(int state, int kind) {
        return (state & 1) == 0 ? action(data, state, kind) : -state;
    }

    /** The same for a state that has a row. */
    static int action(int[] data, int state, int kind) {
        int pair = state + 2 * (FIRST_COLUMN + kind);
        return data[(data[pair] == state ? pair : state) + 1];
    }

    /** The state after a production was reduced on top of this one. */
    int goTo(int state, int production) {
        return goTo(data, state, production);
    }

    static int goTo(int[] data, int state, int production) {
        int pair = state + data[production + COLUMN];
        return data[data[pair] == state ? pair + 1 : production + DEFAULT_GOTO];
    }

    /** Whether an action shifts; it is then the next state. */
    static boolean isShift(int action) {
        return action > 0;
    }

    /** Whether a state has no row, as all that it can do is to reduce one production. */
    static boolean onlyReduces(int state) {
        return (state & 1) != 0;
    }

    static boolean isReduce(int action) {
        return action < 0 && (action & 1) != 0;
    }

    /** Whether an action stands for several. Only the tables of {@code glr} have these. */
    static boolean isFork(int action) {
        return action < ACCEPT && (action & 1) == 0;
    }

    /** The production that an action reduces. Of two, the one with the lower number is the lower. */
    static int production(int action) {
        return -action >> 1;
    }

    int forkSize(int fork) {
        return data[-fork >> 1];
    }

    /** One action of a fork: a shift, {@link #ACCEPT} or a reduction. */
    int forkAction(int fork, int i) {
        return data[(-fork >> 1) + 1 + i];
    }

    /** The number of symbols in a production. */
    int length(int production) {
        return data[production + LENGTH];
    }

    /** A number that is equal for the productions of one rule or helper, and for no others. */
    int head(int production) {
        return data[production + COLUMN];
    }
}
