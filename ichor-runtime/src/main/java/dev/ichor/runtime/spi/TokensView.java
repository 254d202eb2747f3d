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

    /** The furthest token that the hook has got to. */
    int seen;

    private final TokenStore tokens;
    private final int size;

    TokensView(TokenStore tokens, int size) {
        this.tokens = tokens;
        this.size = size;
    }

    static Tokens of(TokenStore tokens) {
        return new TokensView(tokens, tokens.size());
    }

    @Override
    public Token get(int index) {
        see(index);
        return tokens.token(Objects.checkIndex(index, size()), tokens.kind(index));
    }

    @Override
    public int size() {
        return size == GROWING ? tokens.sizeUpTo(seen + LOOKAHEAD) : size;
    }

    private void see(int token) {
        seen = Math.max(seen, Math.min(token, size == GROWING ? tokens.text.length() : size));
    }

    @Override
    public List<Token> trailingTrivia() {
        return TokenView.triviaBefore(tokens, size());
    }

    @Override
    public Text text(int from, int to) {
        see(to);
        Objects.checkFromToIndex(from, to, size());
        return new TextView(tokens, from, to);
    }
}
