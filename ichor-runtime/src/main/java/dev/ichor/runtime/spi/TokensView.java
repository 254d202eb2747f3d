package dev.ichor.runtime.spi;

import dev.ichor.runtime.Text;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** The first tokens of a stream: all but its end, or those that precede the one that a refiner is given. */
final class TokensView extends AbstractList<Token> implements Tokens, RandomAccess {
    /** The size of a stream that is lexed on demand, for a rule hook inside the dependency of a token hook. */
    static final int GROWING = -1;

    /** A growing stream is lexed this far past what the hook has seen. The text further on may not be tokens at all. */
    private static final int LOOKAHEAD = 8;

    /**
     * A stream that has not ended seems to have so many more tokens than have been read. Otherwise a hook that checks
     * the size first would give up without a sign that it lacked them. If it asks for one, it fails and is called again.
     */
    static final int PROMISED = 1 << 16;

    /** The furthest token that the hook has got to. */
    int seen;

    private final TokenStore tokens;
    private final int size;
    private final int promised;

    TokensView(TokenStore tokens, int size) {
        this(tokens, size, 0);
    }

    TokensView(TokenStore tokens, int size, int promised) {
        this.promised = promised;
        this.tokens = tokens;
        this.size = size;
    }

    static Tokens of(TokenStore tokens) {
        return new TokensView(tokens, tokens.size());
    }

    @Override
    public Token get(int index) {
        see(index);
        return tokens.token(Objects.checkIndex(index, present()), tokens.kind(index));
    }

    @Override
    public int size() {
        return present() + promised;
    }

    private int present() {
        return size == GROWING ? tokens.sizeUpTo(seen + LOOKAHEAD) : size;
    }

    /** Notes that the hook needs the tokens up to this one, if some of them are only promised. */
    void want(int token) {
        if (promised > 0 && token >= size) {
            see(token);
        }
    }

    private void see(int token) {
        seen = Math.max(seen, Math.min(token, size == GROWING ? tokens.text.length() : size));
    }

    @Override
    public List<Token> trailingTrivia() {
        want(size);
        return TokenView.triviaBefore(tokens, present());
    }

    @Override
    public Text text(int from, int to) {
        see(to);
        Objects.checkFromToIndex(from, to, present());
        return new TextView(tokens, from, to);
    }
}
