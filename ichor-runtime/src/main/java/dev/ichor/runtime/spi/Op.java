package dev.ichor.runtime.spi;

/**
 * The instructions of the PEG machine, each with its operands. A program starts with the address of each rule's entry,
 * which is a {@link #CALL} and a {@link #HALT}. A set of kinds is the address of a bit set: the index of its first
 * word, the number of words, and the words.
 *
 * <p>Compiled parsers hold these numbers, so none may change.
 */
public final class Op {
    /** Stands for a set that holds every kind. */
    public static final int ALL = 0;

    /** The ceiling of a match that leaves no operator open at its right edge. */
    public static final int NO_CEILING = 1 << 20;

    /** Stands for the slot of the left operand in an alternative that has none. */
    public static final int NO_OPERAND = -2;

    /** The test that no trivia stands before the next token. */
    public static final int NEXT_TOKEN = 0;

    /** The test that no trivia stands before the first token of the rule. */
    public static final int RULE_START = 1;

    /** The test that never fails: if trivia stands before the next token, that is hidden up to a {@link #CLOSE}. */
    public static final int OR_NOTHING = 2;

    /** {@code token slot set}: consumes the token, or a kind of the set unless that is {@link #ALL}. */
    public static final int TAKE = 0;

    /** {@code kind}: consumes any token. Recovery inserts this kind. */
    public static final int ANY = 1;

    /** {@code lowest count default address...}: jumps to the first option that the next kind can start. */
    public static final int SWITCH = 2;

    /**
     * {@code set otherwise shortest}: starts an option if the next kind is in the set. Its failure leads to {@code
     * otherwise}. Recovery closes a choice by the option that is marked as the shortest.
     */
    public static final int TRY = 3;

    /** {@code negated end}: starts a predicate. */
    public static final int AHEAD = 4;

    /** {@code test}: looks for trivia, as {@link #NEXT_TOKEN}, {@link #RULE_START} or {@link #OR_NOTHING} says. */
    public static final int ADJACENT = 5;

    /** {@code kind}: needs such trivia before the next token. */
    public static final int TRIVIA = 6;

    /** {@code deeper}: tests the column of the next token, and makes it the indent. */
    public static final int LAYOUT = 7;

    /** {@code hook slot end}: calls a hook. What follows, up to the end, stands in for it where tokens are inserted. */
    public static final int HOOK = 8;

    // The instructions above depend on the next token, and those below do not.

    /** {@code address rule floor slot memoised}: matches a rule, with operators of this rank and higher. */
    public static final int CALL = 9;

    /**
     * {@code alternative operandSlot ceiling}: makes a node of the captures since the call. Unless the ceiling is
     * {@link #NO_CEILING}, it bounds that of the right operand.
     */
    public static final int FINISH = 10;

    /** Ends a rule. */
    public static final int RETURN = 11;

    /** {@code address}: accepts the option that was started last, and jumps. */
    public static final int COMMIT = 12;

    /** {@code address}: jumps. */
    public static final int JUMP = 13;

    /** Backtracks. */
    public static final int FAIL = 14;

    /** {@code rank otherwise}: jumps unless the rank lies from the floor up to, but not at, the ceiling. */
    public static final int LEVEL = 15;

    /** Ends a predicate whose body has matched. */
    public static final int END_AHEAD = 16;

    /** Starts a text capture or a counted repetition. */
    public static final int OPEN = 17;

    /** {@code slot}: captures the text since {@link #OPEN}. */
    public static final int END_TEXT = 18;

    /** {@code min max optional exit}: counts a round; goes on if it is required, and otherwise jumps. */
    public static final int COUNT = 19;

    /** Ends a counted repetition, a layout, or the test {@link #OR_NOTHING}. */
    public static final int CLOSE = 20;

    /** Ends the run with a match. */
    public static final int HALT = 21;

    /** {@code set otherwise}: may jump if the kind after the next is not in the set. It stands before a {@link #TRY}. */
    public static final int SECOND = 22;

    /** The cells of a {@link #CALL}. */
    static final int CALL_SIZE = 6;

    private Op() {}
}
