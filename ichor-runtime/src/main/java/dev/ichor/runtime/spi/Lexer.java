package dev.ichor.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * Turns one input into tokens. A subclass knows the grammar's tokens. A method that scans takes the offset at which to
 * start, and returns the offset after its match, or {@link #NO_MATCH}.
 *
 * <p>A trie is a row for each state, the start first. A state is known by the index of its row, and 0 stands for none.
 *
 * <pre>
 * the kind of the word that ends here or 0, low, n, m
 * n states, for the code points from low on
 * m sorted ranges of other code points: first, last, state
 * </pre>
 */
public abstract class Lexer {
    /** What a scan returns if it fails. */
    protected static final int NO_MATCH = -1;

    private static final int ROW_HEADER = 4;

    /** The input. */
    protected final String text;

    /** The limits of this parse. */
    protected final Budget budget;

    final TokenStore tokens;

    private final TokenRow stream;
    private @Nullable TokenRow trivia;
    private @Nullable Nesting nesting;
    private int wordKind;

    /** Whether a scan has got to the end of the text in vain. */
    private boolean ranOut;

    /** Whether any scan has looked at the end of the text, so that a longer text might give it another result. */
    boolean sawEnd;

    /** Where the first token starts for which that happened in the last call of {@link #next}, or -1. */
    int ranOutFrom;

    /** The range of the token that {@link #pull} found last. */
    int tokenStart;

    int tokenEnd;

    /** Where {@link #reach} goes on, or -1 once it has ended the stream. */
    private int resume;

    /** Makes a lexer that fills this store. */
    protected Lexer(TokenStore tokens) {
        this.tokens = tokens;
        this.text = tokens.text;
        this.budget = tokens.budget;
        this.stream = tokens.stream;
        this.resume = tokens.origin;
    }

    /**
     * Reports each token that starts from {@code offset} on and before {@code stop}. Returns where the next one would
     * start, which is before {@code stop} if no token matches there.
     */
    protected abstract int lex(int offset, int stop);

    /**
     * Finds the first token from an offset on that is no trivia, and returns its kind without adding it to the stream.
     * If its first character tells the kind, the rest is not scanned. The lexer of a parser with a {@link OnePass}
     * overrides this.
     */
    protected int pull(int offset) {
        return Schema.INVALID;
    }

    /** Ends a {@link #pull} with a token. */
    protected final int pulled(int kind, int start, int end) {
        tokenStart = start;
        tokenEnd = end;
        return kind;
    }

    /** Ends a {@link #pull} where no token starts. */
    protected final int stopped(int offset) {
        return pulled(runEnd(offset) == text.length() ? Schema.END : Schema.INVALID, offset, offset);
    }

    /** Adds a token to the stream. */
    protected final void token(int kind, int start, int end) {
        stream.add(kind, start, end);
    }

    /** Passes over a skip token. */
    protected final void trivia(int kind, int start, int end) {
        if (trivia != null) {
            trivia.add(kind, start, end);
        }
    }

    /** Returns whether each skip token must be reported. If not, one call of {@link #trivia} may stand for many. */
    protected final boolean keepsTrivia() {
        return trivia != null;
    }

    /** Makes the store keep its trivia from this pass. A lexer with hooks must, as a second pass could differ,
     * and so does one whose rules test for trivia. */
    protected final void keepTrivia() {
        trivia = tokens.keptTrivia();
    }

    /** Returns the UTF-16 unit at an offset, or -1 at the end of the input. */
    protected final int peek(int at) {
        return at < text.length() ? text.charAt(at) : endOfText();
    }

    /** Returns -1, to a scan that has met the end of the input. Each such scan must call this, or a method that does. */
    protected final int endOfText() {
        sawEnd = true;
        return -1;
    }

    /** Returns the offset at which a run has stopped, which may be the end of the input. */
    protected final int runEnd(int at) {
        if (at == text.length()) {
            sawEnd = true;
        }
        return at;
    }

    /** Returns whether a text stands at an offset. */
    protected final boolean hasText(String wanted, int at) {
        int left = text.length() - at;
        if (left < wanted.length() && text.regionMatches(at, wanted, 0, left)) {
            sawEnd = true;
        }
        return text.startsWith(wanted, at);
    }

    /** Scans nothing, at the start of the input or after a line end. The middle of a CRLF is neither. */
    protected final int startOfLine(int at) {
        int before = at <= Lines.textStart(text) ? '\n' : text.charAt(at - 1);
        return before == '\n' || (before == '\r' && peek(at) != '\n') ? at : NO_MATCH;
    }

    /** Charges for text that was scanned in vain, and returns {@code start}. */
    protected final int rewind(int start, int reached) {
        budget.spend(reached - start, start);
        ranOut |= reached == text.length();
        if (nesting != null) {
            nesting.wasted(reached - start);
        }
        return start;
    }

    /** Charges for text that was scanned in vain, and returns {@link #NO_MATCH}. */
    protected final int fail(int start, int reached) {
        rewind(start, reached);
        return NO_MATCH;
    }

    /** Scans up to a text, or to the end of the input if it does not come. */
    protected final int until(String stop, int start) {
        int found = text.indexOf(stop, start);
        return found < 0 ? runEnd(text.length()) : found;
    }

    /** Scans the longest word of a trie. */
    protected final int longest(int[] trie, int start) {
        int end = NO_MATCH;
        int at = start;
        int state = 0;
        while (runEnd(at) < text.length()) {
            int c = text.codePointAt(at);
            state = next(trie, state, c);
            if (state == 0) {
                break;
            }
            at += Character.charCount(c);
            if (trie[state] != 0) {
                wordKind = trie[state];
                end = at;
            }
            if ((trie[state + 2] | trie[state + 3]) == 0) {
                break;
            }
        }
        if (at > end) {
            rewind(Math.max(start, end), at);
        }
        return end;
    }

    /** Returns the kind of the word that {@link #longest} found last. */
    protected final int wordKind() {
        return wordKind;
    }

    /** Returns the kind of the word of a trie that is exactly this range of the input, or else {@code otherwise}. */
    protected final int keyword(int[] trie, int start, int end, int otherwise) {
        int state = 0;
        for (int at = start; at < end; at++) {
            int c = text.charAt(at);
            if (c >= Character.MIN_SURROGATE) {
                c = text.codePointAt(at);
                at += Character.charCount(c) - 1;
            }
            state = next(trie, state, c);
            if (state == 0) {
                return otherwise;
            }
        }
        return trie[state] == 0 ? otherwise : trie[state];
    }

    private static int next(int[] trie, int state, int c) {
        int index = c - trie[state + 1];
        int direct = trie[state + 2];
        if (index >= 0 && index < direct) {
            return trie[state + ROW_HEADER + index];
        }
        int low = 0;
        int high = trie[state + 3];
        while (low < high) {
            int middle = (low + high) >>> 1;
            int range = state + ROW_HEADER + direct + 3 * middle;
            if (c < trie[range]) {
                high = middle;
            } else if (c > trie[range + 1]) {
                low = middle + 1;
            } else {
                return trie[range + 2];
            }
        }
        return 0;
    }

    /** Returns whether a code point is in a class, given as a trie of words of one code point. */
    protected static boolean contains(int[] trie, int c) {
        return next(trie, 0, c) != 0;
    }

    /** Returns a table of the ASCII characters in a class, given the first and the last of each of its ranges. */
    protected static boolean[] ascii(String ranges) {
        boolean[] table = new boolean[128];
        for (int i = 0; i < ranges.length(); i += 2) {
            for (int c = ranges.charAt(i); c <= ranges.charAt(i + 1); c++) {
                table[c] = true;
            }
        }
        return table;
    }

    /**
     * Returns a table of a kind or 0 for each ASCII character, given triples: first character, last character, kind.
     */
    protected static char[] singles(int... triples) {
        char[] table = new char[128];
        for (int i = 0; i < triples.length; i += 3) {
            for (int c = triples[i]; c <= triples[i + 1]; c++) {
                table[c] = (char) triples[i + 2];
            }
        }
        return table;
    }

    /**
     * Scans a recursive token, or another part that {@link #part} knows, with a memo and without filling the stack.
     *
     * @param frames about how many Java frames the part takes before it comes here again
     */
    protected final int nested(int part, int frames, int start) {
        if (nesting == null) {
            nesting = new Nesting(this);
        }
        return nesting.match(part, frames, start);
    }

    /** Scans a part for {@link #nested}. A lexer that calls that overrides this. */
    protected int part(int part, int start) {
        return NO_MATCH;
    }

    /** Returns the table of a {@link TokenProbe}, or an empty one. Only messages need it. */
    protected int[] bodies() {
        return new int[0];
    }

    /** Scans with a token hook. */
    protected final int hook(int hook, int start) {
        return TokenHook.scan(tokens, hook, start);
    }

    /** Reports a token that has a refiner. */
    protected final void refine(int hook, int kind, int start, int end) {
        int refined = refined(hook, kind, start, end);
        if (tokens.schema().trivia[refined]) {
            trivia(refined, start, end);
        } else {
            token(refined, start, end);
        }
    }

    /** Returns the kind that a refiner gives a token, which is not in the stream yet. */
    final int refined(int hook, int kind, int start, int end) {
        token(kind, start, end);
        int refined = TokenHook.refine(tokens, hook);
        stream.count--;
        return refined;
    }

    /** Reports text that no token matches. */
    void invalid(int start, int end) {
        token(Schema.INVALID, start, end);
    }

    /**
     * Adds the empty tokens that the end of the input brings. A prefix may go on, so its line and its blocks stay open,
     * and it gets only those that would stand before one more token.
     */
    void close(boolean isPrefix) {}

    /** Its modes, lines and blocks, or null if it has no state. */
    @Nullable
    ModeTable modeTable() {
        return null;
    }

    final boolean hasBlocks() {
        ModeTable table = modeTable();
        return table != null && table.indent != ModeTable.NONE;
    }

    /** Its state after the last token. */
    LexState state() {
        return LexState.NONE;
    }

    /** Takes up a state, in which the last token ended at an offset. */
    void restore(LexState state, int offset) {}

    /**
     * The state as if a token of this kind had been written before the one that starts at an offset. An indent opens a
     * block with the indentation of that token's line.
     */
    LexState after(LexState state, int kind, int offset) {
        return state;
    }

    /**
     * Lexes the whole input. A code point at which no token matches becomes an invalid token, and ends the stream
     * unless the lexer is to go on for recovery. A run of them is then one token.
     */
    final void run(boolean goOn) {
        run(goOn, false);
    }

    /** The same for a text that may be only the start of the input. */
    final void run(boolean goOn, boolean isPrefix) {
        int length = text.length();
        int offset = lexRest(tokens.origin);
        while (goOn && offset < length) {
            offset = lexRest(passInvalid(offset));
        }
        stop(offset, isPrefix);
        token(Schema.END, length, length);
        stream.trim();
        if (trivia != null) {
            trivia.trim();
        }
    }

    /** Lexes in slices, between which an interrupt is noticed. */
    private int lexRest(int offset) {
        int at = offset;
        while (text.length() - at > Budget.STEPS_BETWEEN_CHECKS) {
            int stop = at + Budget.STEPS_BETWEEN_CHECKS;
            at = lex(at, stop);
            if (at < stop) {
                return at;
            }
            budget.checkInterrupt(at);
        }
        return lex(at, text.length());
    }

    /** Adds the last tokens before {@code END}, where {@link #lex} gets no further. */
    final void stop(int offset, boolean isPrefix) {
        if (offset < text.length()) {
            invalid(offset, text.offsetByCodePoints(offset, 1));
        } else {
            close(isPrefix);
        }
    }

    /**
     * Lexes up to and with the next token that has text, and returns its end. At the end of the input it ends the
     * stream. Between two calls, the caller may cut the stream and the trivia back and {@link #restore} a state.
     */
    final int next(int offset) {
        int before = stream.count;
        int at = offset;
        ranOutFrom = -1;
        while (stream.count == before) {
            if (at == text.length()) {
                close(false);
                token(Schema.END, at, at);
            } else {
                ranOut = false;
                int end = lex(at, at + 1);
                ranOutFrom = ranOut && ranOutFrom < 0 ? at : ranOutFrom;
                at = end > at ? end : passInvalid(at);
            }
        }
        return at;
    }

    /** Reports a run of text that no token matches, and returns its end. */
    private int passInvalid(int start) {
        int end = start;
        do {
            end = text.offsetByCodePoints(end, 1);
        } while (end < text.length() && !startsToken(end));
        invalid(start, end);
        return end;
    }

    private boolean startsToken(int at) {
        LexState state = state();
        int lastEnd = lastEnd();
        int count = stream.count;
        int triviaCount = trivia == null ? 0 : trivia.count;
        boolean found = lex(at, at + 1) > at;
        stream.count = count;
        if (trivia != null) {
            trivia.count = triviaCount;
        }
        restore(state, lastEnd);
        return found;
    }

    /** The end of the last token that is no trivia. */
    int lastEnd() {
        return tokens.gapStart(stream.count);
    }

    /** Lexes no further than this token, and returns the number of tokens known before the end of the stream. */
    final int reach(int token) {
        while (resume >= 0 && stream.count <= token) {
            int start = resume;
            resume = start < text.length() ? lex(start, start + 1) : start;
            budget.spend(resume - start, start);
            if (resume == start) {
                stop(start, false);
                token(Schema.END, text.length(), text.length());
                resume = -1;
            }
        }
        // An empty match lies at the next token, which may never be lexed.
        int next = resume < 0 ? text.length() : resume;
        stream.put(stream.count, Schema.END, next, next);
        return resume < 0 ? stream.count - 1 : stream.count;
    }
}
