package dev.ichor.runtime.spi;

import dev.ichor.runtime.Span;
import org.jspecify.annotations.Nullable;

/**
 * The text that a {@link OnePass} has matched: all of a store's, or one match in the window of a stream. What the pass
 * did not keep is worked out when an action asks for it, and is then just what the engine would have given.
 */
final class LoggedText {
    /** The end of a text that is no part of a stream. */
    static final int WHOLE = -1;

    final String text;
    final TokenValues values;

    /** The offset in {@link #text} from which those of spans count. */
    final int from;

    private final TokenStore window;
    private final int to;

    // Threads may race to store equal results.
    private volatile @Nullable Lines lines;
    private volatile @Nullable TokenStore tokens;

    LoggedText(TokenStore window, int from, int to) {
        this.text = window.text;
        this.values = window.values();
        this.window = window;
        this.from = from;
        this.to = to;
    }

    String kindName(int kind) {
        return window.schema().kindNames[kind];
    }

    Span span(int start, int end) {
        Lines known = to == WHOLE ? window.lines : lines;
        if (known == null) {
            known = window.lines.from(from, text.substring(from, to), 0);
            lines = known;
        }
        return SpanView.of(known, start - from, end - from);
    }

    TokenStore tokens() {
        TokenStore known = tokens;
        if (known == null) {
            known = to == WHOLE ? window.parser.lexWithTrivia(window.lines.source, false) : lexMatch();
            tokens = known;
        }
        return known;
    }

    private TokenStore lexMatch() {
        StreamText rest = new StreamText(window.lines, from);
        Budget budget = new Budget(window.parser.limits);
        budget.isWatchful = false;
        StreamTokens feed = new StreamTokens(window.parser, rest, budget, null, 0);
        while (feed.settled < to) {
            feed.reach(feed.size(), /* mayRead= */ true);
        }
        return feed.first(feed.size());
    }
}
