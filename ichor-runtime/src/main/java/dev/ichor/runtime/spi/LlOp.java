package dev.ichor.runtime.spi;

import java.util.Arrays;

/**
 * The instructions of the {@code ll} engine, each with its operands. A program starts with the number of ceilings, and
 * then has for each rule the address of a {@link #CALL} that leads to {@link #HALT}, or 0 if the rule is no root. A set
 * of kinds is laid out as in {@link Op}.
 *
 * <p>Each instruction names the one that follows it. {@code rest} is the fewest tokens from that one to the end of the
 * rule. {@code shortest} is the option by which recovery closes a choice, and {@code all} leads to every option of a
 * choice whatever the tokens are. {@code offset} is 0 for a test of the next token, and 1 for the one after it.
 *
 * <p>Compiled parsers hold these numbers, so none may change.
 */
public final class LlOp {
    /** The ceiling of a match that leaves no operator open at its right edge. Every other is a rank, from 1. */
    public static final int NO_CEILING = 0;

    /** In a packed program, {@code RUN count value} stands for that many cells. */
    public static final int RUN = -3;

    /** {@code next rest slot kind}: consumes a token. */
    public static final int TAKE = 0;

    /**
     * {@code next rest slot kind set standIns}: consumes a token of a set. Recovery inserts the kind. The others are
     * either its stand-ins, or were asked for by name.
     */
    public static final int TAKE_SET = 1;

    /** {@code next rest slot body rule floor}: matches a rule, with operators of this rank and higher. */
    public static final int CALL = 2;

    /** {@code alternative follow}: makes a node and ends the rule, which only kinds of that set can follow. */
    public static final int FINISH = 3;

    /**
     * {@code next alternative operandSlot ceiling}: makes a node that the rule may still extend. Unless the ceiling is
     * {@link #NO_CEILING}, it bounds that of the right operand.
     */
    public static final int OPERAND = 4;

    /** {@code unused follow}: ends a rule with the node of its last {@link #OPERAND}. */
    public static final int RETURN = 5;

    /** {@code shortest all offset otherwise then kind}: tests a token. */
    public static final int IF_KIND = 6;

    /** {@code shortest all offset otherwise then set}: the same for a set. */
    public static final int IF_SET = 7;

    /** {@code shortest all offset otherwise lowest count address...}: the same by a table. */
    public static final int SWITCH = 8;

    /** {@code shortest first second}: goes to the first, and to the second if no parse comes of that. */
    public static final int FORK = 9;

    /** {@code shortest then otherwise rank}: tests that the rank lies from the floor up to, but not at, the ceiling. */
    public static final int LEVEL = 10;

    /** {@code next}: starts a text capture. */
    public static final int OPEN = 11;

    /** {@code next slot}: captures the text since {@link #OPEN}. */
    public static final int END_TEXT = 12;

    /** {@code next}: needs the end of the input. */
    public static final int AT_END = 13;

    /** {@code next hook negated set}: asks a predicate, if the next token is among those that could follow it. */
    public static final int PREDICATE = 14;

    /** Follows the root. */
    public static final int HALT = 15;

    // Where the operands lie that several instructions share.
    static final int NEXT = 1;
    static final int REST = 2;
    static final int SLOT = 3;
    static final int KIND = 4;
    static final int BODY = 4;
    static final int RULE = 5;
    static final int FLOOR = 6;
    static final int SHORTEST = 1;
    static final int ALL = 2;
    static final int OFFSET = 3;
    static final int OTHERWISE = 4;

    private LlOp() {}

    /** Spells out the runs of a packed program, which starts with its full length. */
    public static int[] unpack(int[] packed) {
        int[] code = new int[packed[0]];
        int size = 0;
        for (int i = 1; i < packed.length; i++) {
            if (packed[i] == RUN) {
                Arrays.fill(code, size, size + packed[i + 1], packed[i + 2]);
                size += packed[i + 1];
                i += 2;
            } else {
                code[size++] = packed[i];
            }
        }
        return code;
    }

    /** The call that starts a parse. */
    static int entry(int[] code, int root) {
        return code[1 + root];
    }

    static boolean has(int[] code, int set, int kind) {
        int word = (kind >> 5) - code[set];
        return word >= 0 && word < code[set + 1] && (code[set + 2 + word] >>> kind & 1) != 0;
    }

    /** Whether a kind can follow a {@link #FINISH} or a {@link #RETURN}. */
    static boolean mayEnd(int[] code, int pc, int kind) {
        return code[pc + 2] == Op.ALL || has(code, code[pc + 2], kind);
    }

    /** Where an {@link #IF_KIND}, an {@link #IF_SET} or a {@link #SWITCH} goes for a kind. */
    static int dispatch(int[] code, int pc, int kind) {
        if (code[pc] == SWITCH) {
            int index = kind - code[pc + 5];
            return code[index >= 0 && index < code[pc + 6] ? pc + 7 + index : pc + OTHERWISE];
        }
        boolean passes = code[pc] == IF_KIND ? kind == code[pc + 6] : has(code, code[pc + 6], kind);
        return code[passes ? pc + 5 : pc + OTHERWISE];
    }

    /** Where a {@link #LEVEL} goes in a rule that this instruction has called. */
    static int level(int[] code, int pc, int call, int ceiling) {
        int rank = code[pc + 4];
        return code[rank >= code[call + FLOOR] && (ceiling == NO_CEILING || rank < ceiling) ? pc + 2 : pc + 3];
    }

    /** The ceiling after an {@link #OPERAND}. */
    static int lowered(int[] code, int pc, int ceiling) {
        int own = code[pc + 4];
        return ceiling == NO_CEILING ? own : Math.min(own, ceiling);
    }
}
