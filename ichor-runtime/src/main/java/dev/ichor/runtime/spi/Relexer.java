package dev.ichor.runtime.spi;

import dev.ichor.runtime.Source;
import org.jspecify.annotations.Nullable;

/**
 * Lexes a text on demand, from any offset and in any state, so that each repair is followed by the tokens that the
 * repaired text would have. Most repairs lead back to the same tokens, which then come from a cache.
 */
final class Relexer {
    private static final int MOST_CACHED = 1 << 13;
    private static final int STEPS_PER_TOKEN = 6;

    /** A longer token is whole, and not what is left of an open string or comment, however far the lexer has looked. */
    private static final int LONGEST_OPENER = 3;

    /** The lexer writes here. Below the token at hand lie those that were lexed before it, for refiners. */
    final TokenStore scratch;

    /** The kinds of {@code @lines} and {@code @blocks}, or {@link ModeTable#NONE}. */
    final int lineEnd;

    final int indent;
    final int dedent;

    private final Lexer lexer;

    /** For each quote, the kind of the latest token that it enclosed. */
    private final int[] quotedKinds = new int[128];

    private final String text;
    private final @Nullable Lexeme[] cache;

    /** For completion: the offset at which the tokens are to end, though the text goes on. */
    final int stop;

    Relexer(AbstractParser parser, Source source, Budget budget, int stop) {
        scratch = new TokenStore(parser, source, budget);
        text = scratch.text;
        lexer = parser.lexer(scratch);
        lexer.keepTrivia();
        cache = new Lexeme[Integer.highestOneBit(Math.min(text.length() + 16, MOST_CACHED))];
        this.stop = stop;
        ModeTable table = lexer.modeTable();
        lineEnd = table == null ? ModeTable.NONE : table.lineEnd;
        indent = table == null ? ModeTable.NONE : table.indent;
        dedent = table == null ? ModeTable.NONE : table.dedent;
    }

    boolean isLayout(int kind) {
        return kind == lineEnd || kind == indent || kind == dedent;
    }

    /** The kind of the strings in this quote, or the end of the input if none has been seen. */
    int kindQuotedBy(char quote) {
        return quotedKinds[quote];
    }

    Lexeme first() {
        return at(scratch.origin, lexer.state(), 0);
    }

    /** The token after one that is kept. */
    Lexeme after(Lexeme token) {
        scratch.stream.put(token.index, token.kind, token.start, token.end);
        return token.following != null ? token.following : at(token.end, token.after, token.index + 1);
    }

    /** What a token turns into when one of a kind is written before it. An indent is as deep as the model's line. */
    Lexeme afterInserting(int kind, Lexeme next, Lexeme model) {
        return inState(next, lexer.after(next.before, kind, model.solid().start));
    }

    /** What a token turns into when the lexer reaches it in another state. */
    Lexeme inState(Lexeme next, LexState state) {
        return state.equals(next.before) ? next : at(next.from, state, next.index);
    }

    /** The first token from an offset on. */
    Lexeme at(int from, LexState state, int index) {
        int slot = (from + 31 * state.hashCode()) & (cache.length - 1);
        Lexeme known = cache[slot];
        if (known == null || known.from != from || !known.before.equals(state)) {
            known = lex(from, state, index);
            cache[slot] = known;
        }
        return known;
    }

    /** Lexes from a token to the end of the text into the scratch store. Returns false if some text is no token. */
    boolean lexRest(Lexeme next) {
        restart(next.from, next.before, next.index);
        scratch.budget.spend(text.length() - next.from, next.from);
        if (lexer.lex(next.from, text.length()) < text.length()) {
            return false;
        }
        lexer.close(false);
        return true;
    }

    private void restart(int from, LexState state, int index) {
        // The token below may be left from another repair, and the lexer puts an empty token where that ends.
        if (index > 0 && scratch.end(index - 1) > from) {
            scratch.stream.put(index - 1, scratch.kind(index - 1), from, from);
        }
        scratch.stream.count = index;
        scratch.trivia().count = 0;
        lexer.restore(state, from);
    }

    /** Lexes one token with text, and the empty ones before it. */
    private Lexeme lex(int from, LexState state, int index) {
        TokenRow stream = scratch.stream;
        restart(from, state, index);
        lexer.next(from);
        int last = stream.count - 1;
        scratch.budget.spend(STEPS_PER_TOKEN + (stream.end(last) - from) / 4, from);
        Lexeme first = lexeme(index, from, state);
        Lexeme token = first;
        for (int i = index + 1; i <= last; i++) {
            token.after = token.kind == Schema.INVALID
                    ? token.before.settled()
                    : lexer.after(token.before, token.kind, stream.start(last));
            token.following = lexeme(i, token.end, token.after);
            token = token.following;
        }
        token.after = lexer.state();
        token.neverClosed = lexer.ranOutFrom == token.start
                && (token.kind == Schema.INVALID || token.end - token.start <= LONGEST_OPENER);
        token.indent = TextLines.indentBefore(text, token.start);
        if (token.kind > Schema.INVALID && token.end - token.start > 2 && TextLines.isQuote(text.charAt(token.start))) {
            quotedKinds[text.charAt(token.start)] = token.kind;
        }
        return stop < text.length() ? stopped(first, token) : first;
    }

    private Lexeme lexeme(int index, int from, LexState before) {
        TokenRow row = scratch.trivia();
        int start = scratch.start(index);
        int first = row.firstFrom(from);
        int count = row.firstFrom(start) - first;
        int[] trivia = count == 0 ? Lexeme.NO_TRIVIA : new int[3 * count];
        for (int i = 0; i < count; i++) {
            trivia[3 * i] = row.kinds[first + i];
            trivia[3 * i + 1] = row.start(first + i);
            trivia[3 * i + 2] = row.end(first + i);
        }
        return new Lexeme(scratch.kind(index), start, scratch.end(index), from, trivia, before, index);
    }

    /**
     * Puts the end of the input in place of a token that reaches past the stop. Its end is that of the text if the stop
     * lies in a string or a comment, and the tokens that it replaces follow it.
     */
    private Lexeme stopped(Lexeme first, Lexeme token) {
        int start = token.start;
        boolean unclosed = token.kind == Schema.INVALID
                && TextLines.isQuote(text.charAt(start))
                && TextLines.lineEnd(text, start) >= stop;
        if (token.neverClosed || (lexer.ranOutFrom >= 0 && lexer.ranOutFrom < start)) {
            unclosed = true;
            start = Math.min(start, lexer.ranOutFrom);
        }
        if (token.end <= stop && !unclosed) {
            return first;
        }
        if (token.start > stop) {
            unclosed = true;
            start = scratch.trivia().start(Math.max(0, scratch.trivia().firstFrom(stop + 1) - 1));
        }
        Lexeme end = new Lexeme(
                Schema.END,
                start,
                unclosed ? text.length() : token.end,
                first.from,
                Lexeme.NO_TRIVIA,
                first.before,
                first.index);
        end.following = first;
        return end;
    }
}
