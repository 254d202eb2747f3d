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

    private final TokenStore tokens;
    private final TokenRow stream;
    private @Nullable TokenRow trivia;
    private @Nullable Nesting nesting;
    private int wordKind;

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

    /** Makes the store keep its trivia from this pass. A lexer with hooks must, as a second pass could differ. */
    protected final void keepTrivia() {
        trivia = new TokenRow(tokens.owner < 0 ? text.length() : 0);
        tokens.keepTrivia(trivia);
    }

    /** Returns the UTF-16 unit at an offset, or -1 at the end of the input. */
    protected final int peek(int at) {
        return at < text.length() ? text.charAt(at) : -1;
    }

    /** Charges for text that was scanned in vain, and returns {@code start}. */
    protected final int rewind(int start, int reached) {
        budget.spend(reached - start, start);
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
        return found < 0 ? text.length() : found;
    }

    /** Scans the longest word of a trie. */
    protected final int longest(int[] trie, int start) {
        int end = NO_MATCH;
        int at = start;
        int state = 0;
        while (at < text.length()) {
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

    /** Scans with a token hook. */
    protected final int hook(int hook, int start) {
        return TokenHook.scan(tokens, hook, start);
    }

    /** Reports a token that has a refiner. */
    protected final void refine(int hook, int kind, int start, int end) {
        token(kind, start, end);
        int refined = TokenHook.refine(tokens, hook);
        stream.count--;
        if (tokens.schema().trivia[refined]) {
            trivia(refined, start, end);
        } else {
            token(refined, start, end);
        }
    }

    /**
     * Lexes the whole input. A code point at which no token matches becomes an invalid token, and ends the stream
     * unless the lexer is to go on for recovery. A run of them is then one token.
     */
    final void run(boolean goOn) {
        int length = text.length();
        int offset = lex(Lines.textStart(text), length);
        while (offset < length) {
            int end = text.offsetByCodePoints(offset, 1);
            int last = stream.count - 1;
            if (last >= 0 && stream.kinds[last] == Schema.INVALID && stream.end(last) == offset) {
                stream.put(last, Schema.INVALID, stream.start(last), end);
            } else {
                token(Schema.INVALID, offset, end);
            }
            offset = goOn ? lex(end, length) : length;
        }
        token(Schema.END, length, length);
        stream.trim();
        if (trivia != null) {
            trivia.trim();
        }
    }

    /** Lexes no further than this token, and returns the number of tokens known before the end of the stream. */
    final int reach(int token) {
        while (resume >= 0 && stream.count <= token) {
            int start = resume;
            resume = start < text.length() ? lex(start, start + 1) : start;
            budget.spend(resume - start, start);
            if (resume == start) {
                if (start < text.length()) {
                    token(Schema.INVALID, start, text.offsetByCodePoints(start, 1));
                }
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
