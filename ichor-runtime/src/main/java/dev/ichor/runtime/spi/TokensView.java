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
    private final TokenStore tokens;
    private final int size;

    TokensView(TokenStore tokens, int size) {
        this.tokens = tokens;
        this.size = size;
    }

    @Override
    public Token get(int index) {
        return tokens.token(Objects.checkIndex(index, size), tokens.kind(index));
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public List<Token> trailingTrivia() {
        return TokenView.triviaBefore(tokens, size);
    }

    @Override
    public Text text(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        return new TextView(tokens, from, to);
    }
}
