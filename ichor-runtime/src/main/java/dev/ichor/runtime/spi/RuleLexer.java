package dev.ichor.runtime.spi;

import dev.ichor.runtime.spi.LexerRules.Rule;
import org.jspecify.annotations.Nullable;

/**
 * The lexer of an ANTLR grammar. No rule's match depends on another's, so the automaton runs all that it can, and each
 * rule that it hands off is matched by itself. The longest match wins, and on a tie the first rule.
 *
 * <p>A match's <em>reach</em> is its end, or one more if it takes the end of the input, which makes it the longer one.
 */
public class RuleLexer extends ModalLexer {
    private static final String[] NO_TEXTS = {};
    private static final int STEPS_PER_EMPTY_MATCH = 50;

    /** So many empty matches in a row, and some more for each mode that may be open, are modes going in circles. */
    private static final int MOST_EMPTY_MATCHES = 1000;

    private static final int LONG_SCAN = 2048;

    /** {@link #deadEnds} has the offsets that are multiples of this. */
    private static final int STRIDE = 256;

    private final LexerRules data;
    private final Automaton automaton;
    private @Nullable RuleThreads threads;

    /**
     * The offsets and states from which a scan has run to the end of the text and matched nothing more (Reps, "Maximal-Munch
     * Tokenization in Linear Time", 1998). Without them, each start of a rule that is never closed would read all the rest.
     */
    private @Nullable LongTable deadEnds;

    // The best match so far.
    private int reach;
    private int winner;

    /** Makes a lexer that fills this store. */
    @SuppressWarnings("this-escape") // keepTrivia is final, and reads nothing of a subclass.
    public RuleLexer(TokenStore tokens, LexerRules data) {
        super(tokens, data.modes);
        this.data = data;
        this.automaton = data.automaton;
        if (data.hasPredicates) {
            keepTrivia();
        }
    }

    @Override
    protected final int lex(int offset, int stop) {
        int start = offset;
        while (start < stop) {
            char first = text.charAt(start);
            if (first <= ' ' && (data.blanks[scanner()] >>> first & 1) != 0 && !keepsTrivia()) {
                start++;
                continue;
            }
            int end = scan(scanner(), start);
            Rule rule = data.rules[winner];
            if (end == NO_MATCH || rule.outcome == LexerRules.MORE) {
                end = inPieces(start, end);
                if (end == NO_MATCH) {
                    break;
                }
            } else {
                if (rule.trivia) {
                    trivia(rule.kind, start, end);
                } else {
                    token(rule.kind, start, end);
                }
                if (rule.moves.length > 0) {
                    move(rule.moves, NO_TEXTS);
                }
            }
            start = end;
        }
        return start;
    }

    /** Nearly every token is short, and ends where the automaton stops, so this loop does not look for earlier ends. */
    @Override
    protected final int scan(int mode, int start) {
        String input = text;
        int[] rows = automaton.rows;
        int[] columns = automaton.asciiColumns;
        int limit = Math.min(input.length() - start, LONG_SCAN) + start;
        int state = automaton.starts[mode];
        for (int at = start; state > 0 && at < limit; at++) {
            int c = input.charAt(at);
            int next = rows[state + (c < Automaton.ASCII ? columns[c] : automaton.column(input.codePointAt(at)))];
            if (next == 0 && at > start && rows[state] != 0) {
                winner = rows[state] - 1;
                return at;
            } else if (c >= Character.MIN_SURROGATE) {
                at += Character.charCount(input.codePointAt(at)) - 1;
            } else if (next == state) {
                // No read in this loop waits for the one before it.
                while (at + 1 < limit
                        && (c = input.charAt(at + 1)) < Automaton.ASCII
                        && rows[state + columns[c]] == state) {
                    at++;
                }
            }
            state = next;
        }
        return scanCarefully(mode, start);
    }

    private int scanCarefully(int mode, int start) {
        int[] rows = automaton.rows;
        reach = start;
        winner = 0;
        int at = start;
        boolean handedOff = false;
        for (int state = automaton.starts[mode]; state != 0; ) {
            if (state < 0) {
                handedOff = true;
                state = -state;
                for (int rule : data.handOffs[rows[state + Automaton.HANDS_OFF] - 1]) {
                    offer(rule, threads().reach(data.rules[rule].instruction, start));
                }
            }
            offer(rows[state + Automaton.ACCEPTS] - 1, at);
            if (at == text.length()) {
                offer(rows[state + Automaton.ACCEPTS_AT_END] - 1, at + 1);
                sawEnd |= rows[state + Automaton.ACCEPTS_AT_END] != 0 || automaton.goesOn(state);
                if (at - reach > LONG_SCAN && !handedOff) {
                    noteDeadEnds(mode, start);
                }
                break;
            } else if (at % STRIDE == 0 && deadEnds != null && deadEnds.get(NodeStore.cell(state, at)) != 0) {
                sawEnd = true;
                rewind(text.length(), text.length());
                break;
            }
            int c = text.codePointAt(at);
            state = automaton.next(state, c);
            at += Character.charCount(c);
        }
        int end = Math.min(reach, text.length());
        rewind(end, Math.max(end, at));
        return end > start ? end : NO_MATCH;
    }

    private void noteDeadEnds(int mode, int start) {
        LongTable table = deadEnds == null ? new LongTable() : deadEnds;
        deadEnds = table;
        for (int at = start, state = automaton.starts[mode]; at < text.length(); ) {
            if (at % STRIDE == 0 && at > reach) {
                int cell = table.valueOf(NodeStore.cell(state, at));
                table.cells[cell] = 1;
            }
            int c = text.codePointAt(at);
            state = automaton.next(state, c);
            at += Character.charCount(c);
        }
        budget.spend(text.length() - start, start);
    }

    private void offer(int rule, int reached) {
        if (rule >= 0 && (reached > reach || (reached == reach && rule < winner))) {
            reach = reached;
            winner = rule;
        }
    }

    private RuleThreads threads() {
        if (threads == null) {
            threads = new RuleThreads(this, data.program);
        }
        return threads;
    }

    /**
     * Goes on from a scan that gave no whole token, through empty tokens and {@code more}, to the end of a token that
     * has text. If there is none, the modes are as they were where that token should have started.
     */
    private int inPieces(int start, int firstEnd) {
        LexState first = state();
        int count = tokens.stream.count;
        LexState before = first;
        int channel = 0;
        long emptyMatches = 0;
        for (int at = start, end = firstEnd; ; end = scan(scanner(), at)) {
            if (end != NO_MATCH) {
                at = end;
                emptyMatches = 0;
            } else if (!findEmpty(at, at > start)) {
                restore(before, lastEnd());
                return fail(start, at);
            } else if (++emptyMatches > MOST_EMPTY_MATCHES + 4L * at) {
                tokens.stream.count = count;
                restore(first, lastEnd());
                return fail(start, at);
            }
            Rule rule = data.rules[winner];
            move(rule.moves, NO_TEXTS);
            channel = rule.channel == LexerRules.NO_CHANNEL ? channel : rule.channel;
            if (rule.outcome != LexerRules.MORE) {
                if (rule.outcome == LexerRules.EMIT && channel == 0) {
                    token(rule.kind, start, at);
                } else if (at > start) {
                    trivia(rule.kind, start, at);
                }
                if (at > start || at == text.length()) {
                    return at;
                }
                before = state();
                channel = 0;
            }
        }
    }

    /** Finds the winner among the rules that match nothing and still get somewhere: they change modes or end a token. */
    private boolean findEmpty(int at, boolean inToken) {
        reach = at - 1;
        winner = 0;
        for (int index : data.mayBeEmpty[scanner()]) {
            Rule rule = data.rules[index];
            budget.spend(STEPS_PER_EMPTY_MATCH, at);
            if ((inToken && rule.outcome != LexerRules.MORE) || changesModes(rule)) {
                offer(index, threads().reach(rule.instruction, at));
            }
        }
        return reach >= at;
    }

    private boolean changesModes(Rule rule) {
        LexState before = state();
        move(rule.moves, NO_TEXTS);
        boolean changed = !before.equals(state());
        restore(before, lastEnd());
        return changed;
    }

    /** An input without text is asked for one token, which may be an empty one. */
    @Override
    final void close(boolean isPrefix) {
        if (tokens.stream.count == 0 && Lines.textStart(text) == text.length()) {
            inPieces(text.length(), NO_MATCH);
        }
    }

    @Override
    final @Nullable ModeTable modeTable() {
        return automaton.starts.length > 1 ? data.modes : null;
    }
}
