package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.Lexer.NO_MATCH;

import java.util.Arrays;

/**
 * Scans one kind of token by itself, slowly, and notes how far it gets. Messages use it, so that the lexer need keep no
 * such books.
 *
 * <p>Its table is the number of kinds, the part of each or -1, the number of parts, the address of each, and then the
 * scans. A scan is one of the codes below, the number of its arguments, and those.
 */
public final class TokenProbe {
    /** One code point: a trie. */
    public static final int ONE = 0;

    /** A text: its UTF-16 units. */
    public static final int TEXT = 1;

    /** All up to a text: the same. */
    public static final int UNTIL = 2;

    /** The longest of some words: a trie. */
    public static final int WORDS = 3;

    /** The longest text of an automaton: its table. */
    public static final int LONGEST = 4;

    /** A part. */
    public static final int CALL = 5;

    /** The addresses of its items. */
    public static final int SEQUENCE = 6;

    /** The addresses of its options. */
    public static final int CHOICE = 7;

    /** The address of its body, and the least and the most rounds. */
    public static final int LOOP = 8;

    /** The address of its body, and 1 if it is negated. */
    public static final int AHEAD = 9;

    /** The address of its body, and a name. */
    public static final int REMEMBER = 10;

    /** A name. */
    public static final int RECALL = 11;

    /** No arguments. */
    public static final int LINE_START = 12;

    /** A message is not worth more of the Java stack. */
    private static final int DEEPEST = 200;

    private final int[] table;
    private final Lexer lexer;
    private final Memory memory;
    private final int[][] arguments;
    private int depth;

    /** The steps that are left. Once they are spent, every scan fails and nothing is known. */
    long allowance;

    /** The furthest offset at which the last scan failed outside a predicate. */
    int furthest;

    TokenProbe(int[] table, Lexer lexer, long allowance) {
        this.table = table;
        this.lexer = lexer;
        this.memory = new Memory(lexer, new String[0]);
        this.arguments = new int[table.length][];
        this.allowance = allowance;
    }

    /** Whether the lexer tries a kind anywhere, with a body that is no hook. */
    boolean knows(int kind) {
        return table[1 + kind] >= 0;
    }

    /** Returns the end of a token of a known kind, or {@code NO_MATCH}. */
    int match(int kind, int start, LexState state) {
        memory.reset(state.modes.remembered);
        furthest = start;
        return call(table[1 + kind], start);
    }

    private int call(int part, int at) {
        return scan(table[2 + table[0] + part], at);
    }

    /** Matches a scan. What one that fails has remembered is forgotten. */
    private int scan(int address, int at) {
        if (--allowance < 0 || depth == DEEPEST) {
            allowance = -1;
            return NO_MATCH;
        }
        if (arguments[address] == null) {
            arguments[address] = Arrays.copyOfRange(table, address + 2, address + 2 + table[address + 1]);
        }
        depth++;
        int end = memory.keepIfMatched(memory.mark(), run(table[address], arguments[address], at));
        depth--;
        return end == NO_MATCH ? failAt(at) : end;
    }

    private int run(int code, int[] args, int at) {
        String text = lexer.text;
        return switch (code) {
            case ONE ->
                at < text.length() && Lexer.contains(args, text.codePointAt(at))
                        ? text.offsetByCodePoints(at, 1)
                        : NO_MATCH;
            case TEXT -> text(args, at);
            case UNTIL -> passed(at, lexer.until(new String(args, 0, args.length), at));
            case WORDS -> lexer.longest(args, at);
            case LONGEST -> longest(new Automaton(args), at);
            case CALL -> call(args[0], at);
            case SEQUENCE -> sequence(args, at);
            case CHOICE -> choice(args, at);
            case LOOP -> loop(args[0], args[1], args[2], at);
            case AHEAD -> ahead(args[0], args[1] == 1, at);
            case REMEMBER -> memory.remember(args[1], at, scan(args[0], at));
            case RECALL -> memory.recall(args[0], at);
            default -> lexer.startOfLine(at);
        };
    }

    private int failAt(int at) {
        furthest = Math.max(furthest, at);
        return NO_MATCH;
    }

    private int passed(int from, int to) {
        allowance -= (to - from) / 8;
        return to;
    }

    private int text(int[] units, int start) {
        int at = start;
        for (int unit : units) {
            if (lexer.peek(at) != unit) {
                return failAt(Character.isLowSurrogate((char) unit) ? at - 1 : at);
            }
            at++;
        }
        return at;
    }

    private int longest(Automaton automaton, int start) {
        allowance -= automaton.rows.length / 8;
        int end = NO_MATCH;
        int at = start;
        for (int state = automaton.starts[0]; state != 0; at = lexer.text.offsetByCodePoints(at, 1)) {
            end = automaton.rows[state] == 0 ? end : at;
            failAt(at);
            if (at == lexer.text.length()) {
                break;
            }
            state = automaton.rows[state + automaton.column(lexer.text.codePointAt(at))];
        }
        allowance -= at - start;
        return end;
    }

    private int sequence(int[] items, int start) {
        int at = start;
        for (int i = 0; i < items.length && at != NO_MATCH; i++) {
            at = scan(items[i], at);
        }
        return at;
    }

    private int choice(int[] options, int at) {
        int end = NO_MATCH;
        for (int i = 0; i < options.length && end == NO_MATCH; i++) {
            end = scan(options[i], at);
        }
        return end;
    }

    private int loop(int body, int min, int max, int start) {
        int at = start;
        for (int round = 0; round < max; round++) {
            int next = scan(body, at);
            if (next <= at) {
                return next == NO_MATCH && round < min ? NO_MATCH : at;
            }
            at = next;
        }
        return at;
    }

    private int ahead(int body, boolean negated, int at) {
        int before = furthest;
        int end = memory.forget(memory.mark(), scan(body, at));
        furthest = before;
        return (end == NO_MATCH) == negated ? at : NO_MATCH;
    }
}
