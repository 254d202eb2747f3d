package dev.ichor.runtime.spi;

/**
 * The lexer of an ANTLR grammar as data, for any number of {@link RuleLexer}s at once. Beside an {@link Automaton} with
 * a start for each mode, and a {@link ModeTable} for recovery, it has this table. A list is led by its length.
 *
 * <pre>
 * 1 if a rule has a predicate
 * list of rules: its kind, its outcome, its channel, where it starts in the program or -1, list of moves
 * list of hand-offs: list of rules
 * list of modes: list of the rules that may match nothing
 * the program for {@link Threads}, as a list
 * </pre>
 */
public final class LexerRules {
    /** The outcome of a rule that ends a token. */
    public static final int EMIT = 0;

    /** The outcome of a rule that ends trivia. */
    public static final int SKIP = 1;

    /** The outcome of a rule whose text becomes the start of the next rule's. */
    public static final int MORE = 2;

    /** The channel of a rule that names none, and so keeps that of the {@link #MORE} before it. Rules see channel 0. */
    public static final int NO_CHANNEL = -1;

    final Automaton automaton;
    final ModeTable modes;
    final boolean hasPredicates;
    final Rule[] rules;
    final int[][] handOffs;
    final int[][] mayBeEmpty;
    final int[] program;

    /** For each mode, a bit for each character up to the space that is always trivia by itself. */
    final long[] blanks;

    static final class Rule {
        final int kind;
        final int outcome;
        final int channel;
        final int instruction;

        /** As in a {@link ModeTable}. */
        final int[] moves;

        /** Whether it is trivia where it makes a token by itself. */
        final boolean trivia;

        Rule(TableReader in) {
            kind = in.read();
            outcome = in.read();
            channel = in.read();
            instruction = in.read();
            moves = in.readList();
            trivia = outcome == SKIP || channel > 0;
        }
    }

    /** Reads the three tables. */
    public LexerRules(int[] automaton, int[] modes, int[] table) {
        this.automaton = new Automaton(automaton);
        this.modes = new ModeTable(modes);
        TableReader in = new TableReader(table);
        hasPredicates = in.read() == 1;
        rules = new Rule[in.read()];
        for (int i = 0; i < rules.length; i++) {
            rules[i] = new Rule(in);
        }
        handOffs = lists(in);
        mayBeEmpty = lists(in);
        program = in.readList();
        blanks = new long[this.automaton.starts.length];
        for (int mode = 0; mode < blanks.length; mode++) {
            for (char c : " \t\r\n".toCharArray()) {
                blanks[mode] |= isBlank(this.automaton.starts[mode], c) ? 1L << c : 0;
            }
        }
    }

    private boolean isBlank(int start, char c) {
        int state = start > 0 ? automaton.next(start, c) : 0;
        int[] rows = automaton.rows;
        if (state <= 0 || rows[state] == 0 || rows[state + Automaton.ACCEPTS_AT_END] != 0 || automaton.goesOn(state)) {
            return false;
        }
        Rule rule = rules[rows[state] - 1];
        return rule.trivia && rule.outcome != MORE && rule.moves.length == 0;
    }

    private static int[][] lists(TableReader in) {
        int[][] lists = new int[in.read()][];
        for (int i = 0; i < lists.length; i++) {
            lists[i] = in.readList();
        }
        return lists;
    }
}
