package dev.ichor.runtime.spi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of one match of a stream, lexed and read only as far as the engine asks. A token is taken once it is
 * <em>settled</em>: no scan for it has looked at the end of the window, so no later text can change it.
 *
 * <p>The store always ends with an {@code END} token, which is a true one only if {@link #isWhole}. Its text may lag
 * behind the window, as a copy after each read would make a long match quadratic. The lexer then works on a store of
 * its own, which has only the unsettled text.
 */
final class StreamTokens {
    /** So much trivia before a match is kept. A stream that has only comments for a day must not fill the heap. */
    static final int MOST_TRIVIA = 1 << 16;

    /** After so many characters were scanned or copied in vain, a read waits for a good deal more than one. */
    private static final long FREE_WASTE = 1L << 28;

    /** A step of the engine takes about as long as scanning so many characters. */
    private static final int WASTE_PER_STEP = 8;

    /** A lexer of format 1 does not always tell that it has looked at the end, so its tokens must keep clear of that. */
    private static final int OLD_MARGIN = 256;

    final TokenStore store;

    /** Whether the last token has been lexed, or text that is no token. */
    boolean isWhole;

    /** The offset in the window up to which the text is settled, and the lexer's state there. */
    int settled;

    @Nullable
    LexState state;

    /** How many of the empty tokens that come next belong to earlier matches. */
    int taken;

    private final StreamText text;
    private final Budget budget;
    private final TokenRow trivia;
    private final @Nullable LexState firstState;
    private final int firstTaken;

    /** The lexer's state after each token, if it has one. */
    private final List<LexState> states = new ArrayList<>();

    private Lexer lexer;

    /** What to add to an offset of the lexer, to get one of the window. */
    private int shift;

    /** Whether the next token is not settled. The lexer is then of no more use. */
    private boolean starved;

    private long waste;

    /** @param state null for a lexer that has none, and at the start of the stream */
    StreamTokens(AbstractParser parser, StreamText text, Budget budget, @Nullable LexState state, int taken) {
        this.text = text;
        this.budget = budget;
        this.state = state;
        this.taken = taken;
        budget.restart(text.lines(), text.start);
        store = new TokenStore(parser, text.lines(), budget, text.start, 0);
        store.feed = this;
        settled = store.origin;
        lexer = lexer(store, settled);
        trivia = store.trivia();
        firstState = state == null ? store.firstState : state;
        firstTaken = taken;
        store.endAt(0);
    }

    private Lexer lexer(TokenStore tokens, int lastEnd) {
        Lexer made = tokens.parser.lexer(tokens);
        made.keepTrivia();
        if (state != null) {
            made.restore(state, lastEnd);
        }
        return made;
    }

    /** The number of tokens so far. */
    int size() {
        return store.size();
    }

    /** Lexes up to the first token, or returns false after more than {@link #MOST_TRIVIA} of trivia. */
    boolean reachFirst() {
        while (size() == 0 && !isWhole) {
            if (settled - store.origin > MOST_TRIVIA) {
                return false;
            } else if (starved) {
                readOn();
            }
            lexOne();
        }
        catchUp();
        budget.placeAt(store.lines, store.start(0));
        return true;
    }

    /** Lexes until a token is there or the stream is whole. Returns false if that takes a read, and none is allowed. */
    boolean reach(int token, boolean mayRead) {
        while (size() <= token && !isWhole) {
            int lastEnd = store.gapStart(size());
            budget.checkLength(Math.max(lastEnd - store.start(0), settled - lastEnd - MOST_TRIVIA));
            if (starved) {
                if (!mayRead) {
                    return false;
                }
                readOn();
            }
            lexOne();
        }
        return true;
    }

    /** Lexes one token or one piece of trivia, with the empty tokens before it, if that is settled. */
    private void lexOne() {
        TokenStore own = lexer.tokens;
        int count = --store.stream.count;
        int triviaCount = trivia.count;
        long work = budget.left();
        int start = settled - shift;
        int end = start < lexer.text.length() ? lexer.lex(start, start + 1) : start;
        if (end == start) {
            // Even text that is no token may have an indentation, which can run to the end of the window.
            lexer.stop(start, false);
        }
        int margin = store.parser.format == 1 ? OLD_MARGIN : 0;
        starved = !text.ended && (lexer.sawEnd || Math.max(end + margin, start + 1) > lexer.text.length());
        if (starved) {
            store.stream.count = count;
            trivia.count = triviaCount;
            if (store.firstMisindented >= count) {
                store.firstMisindented = Integer.MAX_VALUE;
            }
            budget.spend(budget.left() - work, 0);
        } else {
            isWhole = end == start;
            if (own != store) {
                takeFrom(own);
            }
            settled = end + shift;
            budget.allow(end - start);
            noteState(count);
        }
        store.stream.add(Schema.END, settled, settled);
    }

    private void takeFrom(TokenStore own) {
        for (int i = 0; i < own.stream.count; i++) {
            int count = store.stream.count;
            if (i == own.firstMisindented) {
                store.firstMisindented = Math.min(store.firstMisindented, count);
            }
            // Whatever follows the last token at once has been put at 0, as that lexer does not know where this is.
            int start = own.end(i) == 0 ? store.gapStart(count) : own.start(i) + shift;
            store.stream.add(own.kind(i), start, start + own.end(i) - own.start(i));
        }
        TokenRow row = own.trivia();
        for (int i = 0; i < row.count; i++) {
            trivia.add(row.kinds[i], row.start(i) + shift, row.end(i) + shift);
        }
        own.stream.count = 0;
        own.firstMisindented = Integer.MAX_VALUE;
        row.count = 0;
    }

    private void noteState(int firstNew) {
        TokenRow stream = store.stream;
        int dropped = Math.min(taken, stream.count - firstNew);
        if (dropped > 0) {
            taken -= dropped;
            stream.count -= dropped;
            for (int i = 0; i < stream.count; i++) {
                stream.put(i, stream.kinds[i + dropped], stream.start(i + dropped), stream.end(i + dropped));
            }
            store.firstMisindented -= store.firstMisindented == Integer.MAX_VALUE ? 0 : dropped;
        }
        if (lexer.modeTable() != null) {
            LexState now = lexer.state();
            state = now.equals(state) ? state : now;
            while (states.size() < stream.count) {
                states.add(state);
            }
        }
    }

    /** Waits for more text, and starts a lexer on it. */
    private void readOn() {
        // What is not settled may yet turn out to be trivia.
        int unfinished = text.length() - settled;
        if (unfinished > Math.max(MOST_TRIVIA, store.parser.limits.maxLength())) {
            catchUp();
            budget.placeAt(store.lines, size() == 0 ? settled : store.start(0));
            budget.checkLength(unfinished);
        }
        // Hooks read the tokens of the store, so for them its text is kept whole.
        boolean whole = store.schema().hasHooks();
        int again = text.length() - (whole ? store.origin : settled);
        waste += again;
        String piece = text.grow(waste > FREE_WASTE ? 1 + again / 8 : 1);
        if (whole) {
            catchUp();
            lexer = lexer(store, store.gapStart(size()));
        } else {
            String old = lexer.text;
            String context = StreamText.context(old, settled - shift, lexer.hasBlocks());
            String unsettled = context.concat(old.substring(settled - shift)).concat(piece);
            shift = settled - context.length();
            lexer = lexer(new TokenStore(store.parser, store.lines.over(unsettled), budget, 0, 0), 0);
        }
        starved = false;
    }

    /** Notes steps that the engine will have to take again once more tokens are there. */
    void wasted(long steps) {
        waste += WASTE_PER_STEP * steps;
    }

    /** Gives the store all the text of the window. */
    void catchUp() {
        if (store.text.length() < text.length()) {
            waste += text.length() - store.origin;
            store.lines = text.lines();
            store.text = store.lines.source.text();
        }
    }

    /** Sets the window, {@link #state} and {@link #taken} for the match after the first so many tokens. */
    void leaveAfter(int count) {
        int last = count - 1;
        while (last >= 0 && store.start(last) == store.end(last)) {
            last--;
        }
        state = last < 0 ? firstState : states.isEmpty() ? null : states.get(last);
        taken = count - 1 - last + (last < 0 ? firstTaken : 0);
        text.start = last < 0 ? text.start : store.end(last);
    }

    /** A store of all the tokens so far, over all the text so far. */
    TokenStore all() {
        return cut(size(), text.length());
    }

    /** A store of the tokens of a match, over a text of their own. */
    TokenStore first(int count) {
        budget.checkLength(store.end(count - 1) - store.start(0));
        return cut(count, store.end(count - 1));
    }

    private TokenStore cut(int count, int end) {
        catchUp();
        int from = store.origin;
        Lines lines = store.lines.from(from, store.text.substring(from, end), 0);
        TokenStore own = new TokenStore(store.parser, lines, budget, 0, Math.min(end - from, 2 * count));
        for (int i = 0; i < count; i++) {
            own.stream.add(store.kind(i), store.start(i) - from, store.end(i) - from);
        }
        own.endAt(count);
        TokenRow ownTrivia = new TokenRow(0, budget);
        for (int i = 0; i < trivia.count && trivia.end(i) <= end; i++) {
            ownTrivia.add(trivia.kinds[i], trivia.start(i) - from, trivia.end(i) - from);
        }
        own.keepTrivia(ownTrivia);
        own.firstMisindented = store.firstMisindented < count ? store.firstMisindented : Integer.MAX_VALUE;
        own.firstState = firstState;
        return own;
    }
}
