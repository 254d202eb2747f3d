package dev.ichor.runtime.spi;

import dev.ichor.runtime.Source;
import dev.ichor.runtime.spi.Prefix.Step;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Extends any {@link Prefix} by a step. An engine may read earlier tokens from the store, so this keeps the tokens of
 * the prefix at hand there, and writes them again when the search turns to another.
 */
final class RepairedText {
    private static final int STEPS_PER_TOKEN = 6;

    final TokenStore output;
    final Relexer relexer;
    final String text;
    final Budget budget;

    /** What {@link Brackets#shapes} gives. */
    final int[] shapes;

    final BracketBalance balance;

    /** Where the first token starts. */
    final int firstOffset;

    private final TokenRow trivia;
    private final ArrayDeque<Prefix> unwritten = new ArrayDeque<>();

    /** The prefix whose tokens are in the store. */
    private Prefix written;

    /** Starts with the empty prefix of a text, whose tokens end at {@code stop}. */
    RepairedText(AbstractParser parser, Source source, Budget budget, int stop) {
        this.budget = budget;
        relexer = new Relexer(parser, source, budget, stop);
        output = new TokenStore(parser, source, budget);
        text = output.text;
        shapes = Brackets.shapes(parser.schema());
        balance = new BracketBalance(output, shapes);
        trivia = new TokenRow(text.length(), budget);
        output.keepTrivia(trivia);
        if (parser.schema().hasHooks()) {
            output.scans = relexer.scratch.scans();
        }
        output.endAt(0);
        written = new Prefix(parser.recognizer(output), relexer.first());
        firstOffset = written.next.solid().start;
    }

    /** The prefix that was made or used last. */
    Prefix latest() {
        return written;
    }

    /** Adds the next token of the text, or returns null if the engine refuses it or there is none. */
    @Nullable
    Prefix keep(Prefix prefix) {
        Lexeme token = prefix.next;
        Recognizer engine = token.kind <= Schema.INVALID ? null : feed(prefix, Step.KEEP, token);
        if (engine == null) {
            return null;
        }
        Brackets brackets = prefix.brackets.after(token, shapes[token.kind]);
        written = new Prefix(prefix, Step.KEEP, token, engine, brackets, relexer.after(token));
        return written;
    }

    /** Adds a token that the text lacks, or returns null if the engine refuses it. */
    @Nullable
    Prefix insert(Prefix prefix, int kind) {
        return insert(prefix, kind, prefix.next);
    }

    /** The same, where an indent takes the indentation of the line of some token. */
    @Nullable
    Prefix insert(Prefix prefix, int kind, Lexeme model) {
        Lexeme token = missing(prefix, kind, Lexeme.NO_TRIVIA);
        Recognizer engine = feed(prefix, Step.INSERT, token);
        if (engine == null) {
            return null;
        }
        Brackets brackets = prefix.brackets.after(token, shapes[kind]);
        written = new Prefix(
                prefix, Step.INSERT, token, engine, brackets, relexer.afterInserting(kind, prefix.next, model));
        return written;
    }

    /**
     * An inserted token stands before the trivia. If that makes a line end count which did not, this moves the token to
     * the start of the next line. Otherwise it returns null.
     */
    @Nullable
    Prefix movedToNextLine(Prefix inserted) {
        Prefix prefix = before(inserted);
        Lexeme lineEnd = inserted.next;
        int start = prefix.next.solid().start;
        if (lineEnd.kind != relexer.lineEnd || lineEnd.start >= start) {
            return null;
        }
        Lexeme token = missing(prefix, inserted.token.kind, prefix.next.leadingTrivia());
        Lexeme next = relexer.at(start, lineEnd.before, lineEnd.index);
        return new Prefix(prefix, Step.INSERT, token, inserted.engine, inserted.brackets, next);
    }

    private static Lexeme missing(Prefix prefix, int kind, int[] trivia) {
        Lexeme next = prefix.next;
        return new Lexeme(kind, next.from, next.from, next.from, trivia, next.before, next.index);
    }

    /** Passes over the next token. To pass over an empty one is to take the indentation of its line as right. */
    Prefix skip(Prefix prefix) {
        Lexeme token = prefix.next;
        return token.isLayout()
                ? settle(prefix)
                : skip(prefix, token, relexer.at(token.end, token.before, token.index));
    }

    /** Disregards the indentation of the next line, or what is left of it. */
    Prefix settle(Prefix prefix) {
        Lexeme next = prefix.next;
        int start = next.solid().start;
        Lexeme mark = new Lexeme(Schema.INVALID, start, start, start, Lexeme.NO_TRIVIA, next.before, next.index);
        return skip(prefix, mark, relexer.inState(next, next.before.settled()));
    }

    /** Passes over the text from the next token up to an offset, as if it had never been written. */
    Prefix skipText(Prefix prefix, int end) {
        Lexeme next = prefix.next;
        Lexeme junk = new Lexeme(
                Schema.INVALID, next.solid().start, end, next.from, next.leadingTrivia(), next.before, next.index);
        return skip(prefix, junk, relexer.at(end, next.before, next.index));
    }

    private Prefix skip(Prefix prefix, Lexeme token, Lexeme next) {
        budget.spend(STEPS_PER_TOKEN, token.start);
        return new Prefix(prefix, Step.SKIP, token, prefix.engine, prefix.brackets.without(token), next);
    }

    /** Whether the text may end after a prefix that has reached its end. For completion it need not. */
    boolean isWhole(Prefix prefix) {
        return prefix.next.kind == Schema.END
                && (relexer.stop < text.length() || feed(prefix, Step.KEEP, prefix.next) != null);
    }

    /** The kinds that are worth inserting after a prefix. */
    BitSet candidates(Prefix prefix) {
        BitSet kinds = new BitSet();
        moveTo(prefix);
        output.insertAt(prefix.size, Schema.INVALID);
        prefix.engine.candidates(kinds);
        kinds.clear(Schema.END);
        return kinds;
    }

    /** The first kinds, at most this many, of a short run of tokens that closes all that is open. */
    int[] closers(Prefix prefix, int most) {
        moveTo(prefix);
        return prefix.engine.completion(most);
    }

    /** Puts the tokens of a prefix in the store, and then its next token as one of this kind. */
    void showNext(Prefix prefix, int kind) {
        moveTo(prefix);
        write(prefix, Step.KEEP, prefix.next);
        output.putAt(prefix.size, kind, prefix.next.start, prefix.next.end);
    }

    /** Leaves in the store only the tokens and the trivia of a prefix. */
    void dropNext(Prefix prefix) {
        moveTo(prefix);
        trivia.count = prefix.triviaSize;
        output.endAt(prefix.size);
    }

    /** Puts a prefix in the store and then all the rest of the text, unless some of that is no token. */
    boolean showRest(Prefix prefix) {
        dropNext(prefix);
        if (!relexer.lexRest(prefix.next)) {
            return false;
        }
        output.stream.count = prefix.size;
        output.stream.addAll(relexer.scratch.stream, prefix.next.index);
        output.endAt(output.stream.count);
        trivia.addAll(relexer.scratch.trivia(), 0);
        return true;
    }

    private @Nullable Recognizer feed(Prefix prefix, Step step, Lexeme token) {
        moveTo(prefix);
        write(prefix, step, token);
        return prefix.engine.feed(token.kind);
    }

    /** Puts the tokens of a prefix in the store. They are fed again, so that an engine forgets what they replace. */
    void moveTo(Prefix target) {
        if (target == written) {
            return;
        }
        Prefix old = written;
        Prefix shared = target;
        while (shared != old) {
            if (old.length > shared.length) {
                old = before(old);
            } else {
                unwritten.push(shared);
                shared = before(shared);
            }
        }
        while (!unwritten.isEmpty()) {
            Prefix next = unwritten.pop();
            write(shared, next.step, next.token);
            if (next.step != Step.SKIP) {
                shared.engine.feed(next.token.kind);
            }
            shared = next;
        }
        written = target;
    }

    static Prefix before(Prefix prefix) {
        return Objects.requireNonNull(prefix.previous);
    }

    private void write(Prefix prefix, Step step, Lexeme token) {
        budget.spend(STEPS_PER_TOKEN + token.trivia.length / 3, token.start);
        trivia.count = prefix.triviaSize;
        writeTrivia(token);
        if (step == Step.INSERT) {
            output.insertAt(prefix.size, token.kind);
        } else if (step == Step.KEEP) {
            put(prefix.size, token);
        } else if (!token.isLayout()) {
            trivia.add(token.kind, token.start, token.end);
            trivia.markRepaired(trivia.count - 1);
        }
    }

    void writeTrivia(Lexeme token) {
        for (int i = 0; i < token.trivia.length; i += 3) {
            trivia.add(token.trivia[i], token.trivia[i + 1], token.trivia[i + 2]);
        }
    }

    /** Ends the stream with a token of the text. An empty one that ends a line or a block takes in no skipped text. */
    void put(int position, Lexeme token) {
        if (token.isLayout() && token.start == token.from && token.start < token.solid().start) {
            output.putAt(position, token.kind, output.gapStart(position), output.gapStart(position));
        } else {
            output.putAt(position, token.kind, token.start, token.end);
        }
    }
}
