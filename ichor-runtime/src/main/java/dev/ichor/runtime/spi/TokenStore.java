package dev.ichor.runtime.spi;

import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One input and its tokens. The stream ends with an empty token of the kind {@link Schema#END}. Other empty tokens
 * come from lines and blocks, or are marked as inserted by recovery.
 *
 * <p>After the stream come the inner tokens: those of the nodes that token hooks made, each owned by the token of the
 * stream whose value it is part of. An inner token of the kind {@code END} only marks a range of offsets.
 */
public final class TokenStore {
    /** The origin of a store that holds only inner tokens. */
    static final int NO_STREAM = -1;

    private static final int STEPS_PER_ROW = 4;

    final AbstractParser parser;

    // These two change only in the store of a stream's next match, which no user keeps.
    String text;
    Lines lines;

    final Budget budget;
    final TokenRow stream;

    /** The offset at which the stream's text starts. */
    final int origin;

    /** In a store that a token hook uses, the token of the parse's own stream that is being scanned; else -1. */
    final int owner;

    /** What adds to the stream, if that grows on demand. */
    @Nullable
    Lexer supply;

    /** What fills this store, if it is that of a stream's next match. */
    @Nullable
    StreamTokens feed;

    /** The calls of token hooks that matched or built something. All the stores of one parse share them. */
    @Nullable
    Map<Long, TokenHook> scans;

    /** The first of the empty invalid tokens that stand before a line with a wrong indentation. */
    int firstMisindented = Integer.MAX_VALUE;

    /** The state in which a lexer started to fill the stream, if it has any. */
    @Nullable
    LexState firstState;

    /** Whether the column or the trivia of an inserted token has been asked for. */
    boolean testedInserted;

    private @Nullable LexerRemarks remarks;

    private int @Nullable [] owners;
    private int innerCount;
    private @Nullable TokenValues values;

    /** The trivia before each inner token that has some. */
    private @Nullable Map<Integer, TokenRow> innerTrivia;

    // Few callers ask for trivia, so it is lexed again when one does, unless the lexer chose to keep it.
    private volatile @Nullable TokenRow trivia;

    TokenStore(AbstractParser parser, Source source, Budget budget) {
        this.parser = parser;
        this.text = source.text();
        this.lines = new Lines(source);
        this.budget = budget;
        this.stream = new TokenRow(text.length(), budget);
        // Only a text with a byte order mark pays for loading the schema.
        this.origin = Lines.textStart(text) == 0 || parser.schema().readsByteOrderMark ? 0 : 1;
        this.owner = -1;
    }

    /** A store for a part of a stream, whose tokens are expected to take up so many characters. */
    TokenStore(AbstractParser parser, Lines lines, Budget budget, int origin, int length) {
        this.parser = parser;
        this.text = lines.source.text();
        this.lines = lines;
        this.budget = budget;
        this.stream = new TokenRow(length, budget);
        this.origin = origin;
        this.owner = -1;
    }

    /** A small store for a hook that scans the next token of another. */
    TokenStore(TokenStore outer, int origin) {
        this.parser = outer.parser;
        this.text = outer.text;
        this.lines = outer.lines;
        this.budget = outer.budget;
        this.stream = new TokenRow(0, budget);
        this.origin = origin;
        this.owner = outer.owner < 0 ? outer.stream.count : outer.owner;
        this.scans = outer.scans();
    }

    /** Returns the index of the token that ends the stream, which is the number of tokens before it. */
    public int size() {
        return stream.count - 1;
    }

    /** The kind of a token. */
    int kind(int token) {
        return stream.kinds[token];
    }

    /** The offset at which a token starts. */
    int start(int token) {
        return stream.start(token);
    }

    int end(int token) {
        return stream.end(token);
    }

    /** The text of a token. */
    String text(int token) {
        return text.substring(start(token), end(token));
    }

    /** The text of a range of tokens, with the trivia between them. */
    String text(int from, int to) {
        return from == to ? "" : text.substring(start(from), end(to - 1));
    }

    TokenValues values() {
        TokenValues known = values;
        if (known == null) {
            known = new TokenValues(text.length());
            values = known;
        }
        return known;
    }

    /** Shares the strings of an earlier window of a stream, unless that was too short to keep any. */
    void shareValues(TokenStore earlier) {
        values = earlier.values().orLarger(text.length());
    }

    /** The span of a range of tokens. An empty range lies at the next token. */
    Span span(int from, int to) {
        return SpanView.of(lines, start(from), from == to ? start(from) : end(to - 1));
    }

    /** Returns a token as one of this kind, which differs from its own if it is a soft keyword. */
    public Token token(int token, int kind) {
        return TokenView.of(this, stream, token, kind, from(token));
    }

    /** Returns whether no trivia stands before a token. */
    public boolean isAdjacent(int token) {
        return start(token) == gapStart(token);
    }

    /** Returns whether trivia of this kind stands before a token. */
    public boolean hasTrivia(int token, int kind) {
        if (isAdjacent(token)) {
            testedInserted |= isInserted(token);
            return false;
        }
        TokenRow row = trivia();
        int first = row.firstFrom(gapStart(token));
        int next = first;
        while (next < row.count && row.start(next) < start(token) && row.kinds[next] != kind) {
            next++;
        }
        budget.spend((next - first) / 8, start(token));
        return next < row.count && row.start(next) < start(token);
    }

    /** The column of a token. */
    int column(int token) {
        testedInserted |= isInserted(token);
        if (feed != null) {
            feed.catchUp();
        }
        return lines.column(start(token));
    }

    /** The offset at which the trivia before a token starts. */
    int gapStart(int token) {
        return token == 0 ? origin : end(token - 1);
    }

    /** Skip tokens, and the tokens that recovery skipped. */
    TokenRow trivia() {
        TokenRow known = trivia;
        if (known == null) {
            known = parser.lexWithTrivia(lines.source, false).trivia();
            trivia = known;
        }
        return known;
    }

    /** The row in which lexers keep the trivia of this store. */
    TokenRow keptTrivia() {
        TokenRow known = trivia;
        if (known == null) {
            known = stream.another();
            trivia = known;
        }
        return known;
    }

    void keepTrivia(TokenRow row) {
        trivia = row;
    }

    /** Cuts the stream off at a token, and ends it with this one. */
    void putAt(int token, int kind, int start, int end) {
        stream.count = token;
        stream.add(kind, start, end);
        if (kind != Schema.END) {
            endAt(token + 1);
        }
    }

    /** As {@link #putAt}, with an empty token right after the one before it. */
    void insertAt(int token, int kind) {
        putAt(token, kind, gapStart(token), gapStart(token));
        stream.markRepaired(token);
    }

    boolean isInserted(int token) {
        return stream.isRepaired(token);
    }

    /** Cuts the stream off at a token. */
    void endAt(int token) {
        putAt(token, Schema.END, text.length(), text.length());
    }

    LexerRemarks remarks() {
        if (remarks == null) {
            remarks = new LexerRemarks(this);
        }
        return remarks;
    }

    Schema schema() {
        return parser.schema();
    }

    /**
     * Lexes on until a token is there or the stream has ended, and returns the number of tokens that a hook may see.
     * Text that is no token is not among them: a hook that took it would hide the error, and the input after it.
     */
    int sizeUpTo(int token) {
        int size = supply == null ? size() : supply.reach(token);
        return Math.min(firstMisindented, size > 0 && kind(size - 1) == Schema.INVALID ? size - 1 : size);
    }

    boolean isInner(int token) {
        return innerCount > 0 && token >= stream.count;
    }

    /** Where in the stream a range starts that starts with this token. */
    int from(int token) {
        return owners != null && isInner(token) ? owners[token - stream.count] : token;
    }

    /** Where in the stream a range of tokens ends. */
    int to(int from, int to) {
        return isInner(from) ? from(from) + 1 : to;
    }

    /** Adds an inner token that marks a range of offsets. */
    int addMarker(int start, int end) {
        return addInner(Schema.END, start, end, owner);
    }

    /** Adds all the tokens of another store as inner tokens, and returns the first. */
    int addInner(TokenStore source, int ownedBy) {
        int first = stream.count + innerCount;
        int count = source.stream.count + (source.supply == null ? source.innerCount : 1);
        budget.spend(count, start(0));
        for (int token = 0; token < count; token++) {
            int inner = addInner(source.kind(token), source.start(token), source.end(token), ownedBy);
            TokenRow trivia = source.triviaOfInner(token);
            if (trivia != null) {
                if (innerTrivia == null) {
                    innerTrivia = new HashMap<>();
                }
                innerTrivia.put(inner, trivia);
            }
        }
        return first;
    }

    /** The trivia before a token that is or becomes an inner one, as a row of its own, or null if there is none. */
    @Nullable
    TokenRow triviaOfInner(int token) {
        if (token >= stream.count || isAdjacent(token)) {
            return innerTrivia == null ? null : innerTrivia.get(token);
        }
        TokenRow all = trivia();
        TokenRow own = new TokenRow(0, budget);
        for (int i = all.firstFrom(gapStart(token)); i < all.count && all.start(i) < start(token); i++) {
            own.add(all.kinds[i], all.start(i), all.end(i));
        }
        budget.spend(STEPS_PER_ROW + own.count, start(token));
        return own;
    }

    int addInner(int kind, int start, int end, int ownedBy) {
        if (owners == null || innerCount == owners.length) {
            owners = owners == null ? new int[8] : Arrays.copyOf(owners, 2 * innerCount);
        }
        owners[innerCount] = ownedBy;
        stream.put(stream.count + innerCount, kind, start, end);
        return stream.count + innerCount++;
    }

    Map<Long, TokenHook> scans() {
        if (scans == null) {
            scans = new HashMap<>();
        }
        return scans;
    }

    /** The node that is the value of a token, if it has one. */
    @Nullable
    NodeView value(int token) {
        TokenHook call = scans == null ? null : scans.get(TokenHook.key(kind(token), start(token)));
        return call != null && call.end == end(token) ? call.value : null;
    }

    /** The token that has this value, or -1. */
    int withValue(NodeView value) {
        int token = origin == NO_STREAM
                ? innerCount - 1
                : Math.min(stream.firstFrom(value.span().start()), stream.count - 1);
        while (token >= 0 && !value.equals(value(token))) {
            token--;
        }
        return token;
    }
}
