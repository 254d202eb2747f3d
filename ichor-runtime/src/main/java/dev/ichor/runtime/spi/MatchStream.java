package dev.ichor.runtime.spi;

import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Tree;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The matches of the root in a stream, as values. Each match gets a text and a tree of its own, which do not depend on
 * how the reader cut its input. One object serves one stream.
 */
public abstract class MatchStream<T extends @Nullable Object> extends Spliterators.AbstractSpliterator<T>
        implements Runnable {
    /** The short cut is tried again on a longer window until it has read so many times the text that there is. */
    private static final int MOST_REREADS = 4;

    /** A longer text may be all trivia, of which only the engine lets go. */
    private static final int LONGEST_SHORT_CUT = 1 << 21;

    private final AbstractParser parser;
    private final Budget budget;
    private Reader reader = Reader.nullReader();
    private StreamText text = new StreamText("", reader);
    private boolean begun;
    private boolean hasBlocks;

    /** The short cut over the present window, if the parser has one. */
    private @Nullable OnePass pass;

    // Where the lexer starts for the next match: see StreamTokens.
    private @Nullable LexState state;
    private int taken;

    // The same for the last match, which an error may have to look at again.
    private @Nullable Lines lastWindow;
    private int lastStart;
    private @Nullable LexState lastState;
    private int lastTaken;

    /** Prepares a stream for a parser. */
    protected MatchStream(AbstractParser parser) {
        super(Long.MAX_VALUE, ORDERED);
        if (parser.schema().hasTokenHooks()) {
            throw new UnsupportedOperationException(
                    "this grammar cannot read a stream, as its token hooks need the whole text");
        }
        this.parser = parser;
        this.budget = new Budget(parser.limits);
    }

    static MatchStream<Tree> trees(AbstractParser parser) {
        return new MatchStream<>(parser) {
            @Override
            protected Tree value(NodeStore match) {
                return TreeView.of(match);
            }
        };
    }

    /** Returns the value of a match. */
    protected abstract T value(NodeStore match);

    /** Returns a new short cut over the text of a store, or null if the parser has none. */
    protected @Nullable OnePass pass(TokenStore tokens) {
        return null;
    }

    /** Returns the stream over a reader. */
    public final Stream<T> in(Reader input) {
        return in("input", Objects.requireNonNull(input, "reader"));
    }

    /** Returns the stream over a UTF-8 file. */
    public final Stream<T> in(Path file) {
        try {
            return in(file.toString(), Files.newBufferedReader(file));
        } catch (IOException e) {
            throw StreamText.failed(file.toString(), e);
        }
    }

    final Stream<T> in(String name, Reader input) {
        reader = input;
        text = new StreamText(name, input);
        return StreamSupport.stream(this, false).onClose(this);
    }

    /** Closes the input. */
    @Override
    public final void run() {
        try {
            reader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    @SuppressWarnings("NullAway") // The value of a root may be null.
    public final boolean tryAdvance(Consumer<? super T> consumer) {
        OnePass matched;
        NodeStore nodes = null;
        try {
            if (!begun) {
                begin();
            }
            matched = shortCut();
            if (matched == null) {
                nodes = nextTree();
            }
        } catch (OutOfMemoryError full) {
            pass = null;
            throw budget.outOfHeap(full);
        }
        if (matched != null) {
            consumer.accept(matched.<T>replay());
        } else if (nodes != null) {
            consumer.accept(value(nodes));
        }
        return matched != null || nodes != null;
    }

    private void begin() {
        budget.restart(text.lines(), 0);
        text.slide(text.read(1, 0), false);
        TokenStore first = new TokenStore(parser, text.lines().source, budget);
        text.start = first.origin;
        hasBlocks = parser.lexer(first).hasBlocks();
        pass = pass(window());
        begun = true;
    }

    private TokenStore window() {
        return new TokenStore(parser, text.lines(), budget, 0, 0);
    }

    /** Matches in one pass, and returns that, or null to leave this match to the engine. */
    private @Nullable OnePass shortCut() {
        long reread = 0;
        for (OnePass present = pass; present != null; present = pass) {
            Lines window = text.lines();
            if (present.tokens.lines != window) {
                TokenStore later = window();
                later.shareValues(present.tokens);
                pass = pass(later);
                continue;
            }
            budget.restart(window, text.start);
            int end = present.matchFirst(parser.root, text.start, text.ended);
            int pending = text.length() - text.start;
            if (end > text.start) {
                remember(window);
                text.start = end;
                return present;
            } else if (end != OnePass.STARVED
                    || reread > (long) MOST_REREADS * pending
                    || pending > Math.min(parser.limits.maxLength(), LONGEST_SHORT_CUT)) {
                break;
            }
            reread += pending + 1;
            text.slide(text.read(1, pending), hasBlocks);
        }
        return null;
    }

    private void remember(Lines window) {
        lastWindow = window;
        lastStart = text.start;
        lastState = state;
        lastTaken = taken;
    }

    /** The next match, or null at the end. */
    private @Nullable NodeStore nextTree() {
        int length = text.length();
        StreamTokens tokens = new StreamTokens(parser, text, budget, state, taken);
        while (!tokens.reachFirst()) {
            lastWindow = null;
            text.start = tokens.settled;
            state = tokens.state;
            taken = tokens.taken;
            text.slide("", hasBlocks);
            tokens = new StreamTokens(parser, text, budget, state, taken);
        }
        if (tokens.size() == 0) {
            return null;
        }
        NodeStore nodes = parser.firstMatch(tokens);
        if (nodes == null) {
            throw refusal(tokens);
        }
        remember(text.lines());
        tokens.leaveAfter(nodes.tokens.size());
        state = tokens.state;
        taken = tokens.taken;
        if (text.length() != length) {
            text.slide("", hasBlocks);
        }
        return nodes;
    }

    /** The last match may have got further than this one, or have been able to go on where this one starts. */
    private ParseException refusal(StreamTokens tokens) {
        // For the excerpt, which shows the rest of the line if that takes no wait.
        text.grow(0);
        TokenStore store = tokens.all();
        Failure failure = parser.diagnose(store);
        failure.expected.set(Schema.END, failure.token == 0);
        if (lastWindow != null) {
            StreamTokens last =
                    new StreamTokens(parser, new StreamText(lastWindow, lastStart), budget, lastState, lastTaken);
            NodeStore match = last.reachFirst() ? parser.firstMatch(last) : null;
            if (match != null) {
                TokenStore earlier = last.all();
                Failure further = parser.diagnose(earlier);
                int token = further.token - match.tokens.size();
                if (token > failure.token) {
                    return Errors.refusal(earlier, further);
                } else if (token == failure.token) {
                    failure.expected.or(further.expected);
                }
            }
        }
        return Errors.refusal(store, failure);
    }
}
