package dev.ichor.runtime.spi;

import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.Token;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The short cut of {@code run} for a grammar in which the next token settles every choice. A generated subclass lexes
 * and matches in one pass, keeps neither tokens nor nodes, and logs only the steps that give a value. If the whole text
 * matches, the log is replayed, and the actions run. If not, the engine starts afresh, so this class knows no errors.
 *
 * <p>The log lists a parent before its children, so that the replay can recurse and keep its values in local variables.
 * An entry has from the top the offset at which its text starts (32 bits), the length of that (10), the number of its
 * children (5), the slot that its value goes under (8) and its step (9). If the length or the number is too large, the
 * three lie in a list of their own, and the top half is their index.
 */
// Generated code knows the type of each value that it asks for. A cast there would be unchecked too, and would warn.
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
public abstract class OnePass {
    /** How many steps an entry can tell apart. */
    public static final int MOST_STEPS = 1 << 9;

    /** How many slots an entry can tell apart. */
    public static final int MOST_SLOTS = 1 << 8;

    /** The ceiling of a match that leaves no operator open at its right edge. */
    protected static final int NO_CEILING = Op.NO_CEILING;

    /** What {@link #matchFirst} returns if the match needs more text than there is. */
    static final int STARVED = -2;

    private static final int SLOT_SHIFT = 9;
    private static final int COUNT_SHIFT = 17;
    private static final int LENGTH_SHIFT = 22;
    private static final int MOST_COUNTED = 31;

    /** The length in an entry whose measures lie elsewhere. */
    private static final int LARGE = 1023;

    /** Deeper input is left to the engine, which has a stack of its own. The actions need the rest of the caller's. */
    private static final int MAX_DEPTH = 200;

    final TokenStore tokens;
    private final String text;
    private final Lexer lexer;
    private long[] log = new long[32];
    private int size;

    /** The start, the end and the number of children of each large entry. */
    private int[] large = {};

    private int largeSize;

    // While matching.

    /** The kind of the next token. */
    protected int kind;

    /** Where it starts. */
    private int tokenStart;

    /** Where it ends, unless only its first character has been seen. */
    private int tokenEnd;

    /** The number of entries that have no finished parent yet. */
    protected int height;

    /** The lowest rank of operator that may not extend the newest match of a rule with levels. */
    protected int ceiling;

    /** Where the last token that was taken ends. */
    private int taken;

    // While replaying.

    /** The left operand of the next step, if that extends one. */
    protected @Nullable Object operand;

    private LoggedText matched;
    private int next;

    /** The entry whose action is running. */
    private long present;

    // The children of steps that have no fixed order. Those of the present step lie from base to end.
    private @Nullable Object[] values = ValueList.NONE;
    private byte[] slots = {};
    private int top;
    private int base;
    private int end;

    /** Makes a pass over the text of a store that stays empty. */
    protected OnePass(TokenStore tokens) {
        this.tokens = tokens;
        this.text = tokens.text;
        this.lexer = tokens.parser.lexer(tokens);
        this.matched = new LoggedText(tokens, 0, LoggedText.WHOLE);
    }

    /** Returns the lexer, which a subclass calls by its exact class so that the call can be inlined. */
    protected final Lexer lexer() {
        return lexer;
    }

    /** Takes the next token: {@code if (!opens(openers)) found(lexer.pull(taken()))}. */
    protected abstract void advance();

    /** Calls the method of a root. It may nest so many calls, itself included. */
    protected abstract boolean match(int rule, int room);

    /** Replays an entry with its children, and returns its value. */
    protected abstract @Nullable Object value(long entry);

    /** Returns whether a rule matches the whole text, as far as one pass can tell. */
    public final boolean matches(int rule) {
        try {
            return matchesAt(rule, tokens.origin) && kind == Schema.END;
        } catch (OutOfMemoryError full) {
            log = new long[0];
            throw tokens.budget.outOfHeap(full);
        }
    }

    private boolean matchesAt(int rule, int offset) {
        tokenEnd = offset;
        advance();
        try {
            return match(rule, Math.min(MAX_DEPTH, tokens.budget.maxDepth() - 1));
        } catch (StackOverflowError smallStack) {
            return false;
        }
    }

    /** Returns the end of the next match of a stream, or {@link #STARVED}, or -1 to leave it to the engine. */
    final int matchFirst(int rule, int offset, boolean isWhole) {
        size = 0;
        largeSize = 0;
        lexer.sawEnd = false;
        try {
            boolean matches = matchesAt(rule, offset);
            if (matches && tokenStart < text.length()) {
                // The engine reads the next token to its end, and the outcome must not depend on who gets the match.
                lexer.lex(tokenStart, tokenStart + 1);
                tokens.stream.count = 0;
            }
            if (lexer.sawEnd && !isWhole) {
                // Only the engine can tell whether the token after a match is worth waiting for.
                return matches ? -1 : STARVED;
            } else if (!matches || (taken - offset > StreamTokens.MOST_TRIVIA && hasLongTrivia(offset))) {
                return -1;
            }
            tokens.budget.checkLength(taken - offset);
            tokens.budget.allow(taken - offset);
        } catch (ParseException limit) {
            // The text past the limit may be that of the next match.
            return -1;
        }
        matched = new LoggedText(tokens, offset, taken);
        return taken;
    }

    private boolean hasLongTrivia(int offset) {
        lexer.pull(offset);
        return lexer.tokenStart - offset > StreamTokens.MOST_TRIVIA;
    }

    /** Takes the next token, and returns whether the character after it has a kind in a table of ASCII. */
    protected final boolean opens(char[] openers) {
        int at = tokenEnd;
        taken = at;
        char c = at < text.length() ? text.charAt(at) : Character.MAX_VALUE;
        if (c >= openers.length || openers[c] == 0) {
            return false;
        }
        kind = openers[c];
        tokenStart = at;
        tokenEnd = at + 1;
        return true;
    }

    /** Returns where the last token that was taken ends. */
    protected final int taken() {
        return taken;
    }

    /** Makes the token that the lexer has just pulled the next one. */
    protected final void found(int pulledKind) {
        kind = pulledKind;
        tokenStart = lexer.tokenStart;
        tokenEnd = lexer.tokenEnd;
    }

    /** Notes the result of scanning the next token, and returns whether it is the token that it began as. */
    protected final boolean endsAt(int scanned) {
        tokenEnd = scanned;
        return scanned > tokenStart;
    }

    /** Returns the offset at which the next token starts. */
    protected final int here() {
        return tokenStart;
    }

    /** Logs the step that gives the value of the next token. */
    protected final void logToken(int step, int slot) {
        height++;
        write(open(), step, slot, tokenStart, tokenEnd, 0);
    }

    /** Logs a step without children, over what was taken since an offset. */
    protected final void logLeaf(int step, int slot, int from) {
        height++;
        write(open(), step, slot, from, Math.max(from, taken), 0);
    }

    /** Returns the place of a new entry, whose children follow. */
    protected final int open() {
        if (size == log.length) {
            grow();
        }
        return size++;
    }

    /** Fills an entry with a step over what was taken since an offset, and with the children since a height. */
    protected final boolean finish(int entry, int step, int slot, int from, int outerHeight) {
        write(entry, step, slot, from, Math.max(from, taken), height - outerHeight);
        height = outerHeight + 1;
        return true;
    }

    /** Drops an entry and all after it, which hold one value that nothing uses. */
    protected final void drop(int entry) {
        size = entry;
        height--;
    }

    private void write(int entry, int step, int slot, int from, int to, int count) {
        int action = slot << SLOT_SHIFT | step;
        log[entry] = to - from < LARGE && count <= MOST_COUNTED
                ? entry(from, (to - from) << LENGTH_SHIFT | count << COUNT_SHIFT | action)
                : entry(addLarge(from, to, count), LARGE << LENGTH_SHIFT | action);
    }

    // NodeStore packs its cells alike, but a first parse is not to load it.
    private static long entry(int top, int rest) {
        return (long) top << 32 | (rest & 0xFFFFFFFFL);
    }

    private static int top(long entry) {
        return (int) (entry >> 32);
    }

    private int addLarge(int from, int to, int count) {
        tokens.budget.claim(6L * Integer.BYTES, from);
        large = Growth.room(large, largeSize + 3);
        large[largeSize++] = from;
        large[largeSize++] = to;
        large[largeSize++] = count;
        return largeSize - 3;
    }

    private void grow() {
        int capacity = Growth.next(size, Growth.guess(size, taken, text.length()));
        tokens.budget.claim((long) Long.BYTES * (capacity - size), taken);
        log = Arrays.copyOf(log, capacity);
    }

    /** Runs the actions of a text that {@link #matches}, and returns the value of the root. */
    public final <T> @Nullable T replay() {
        next = 0;
        top = 0;
        try {
            return (T) value(next());
        } catch (ActionException refusal) {
            throw Evaluator.refused(refusal, span());
        } catch (StackOverflowError e) {
            throw Errors.caused(ParseError.Kind.LIMIT, span(), Evaluator.OUT_OF_STACK, e);
        }
    }

    /** Returns the next entry to replay. */
    protected final long next() {
        return log[next++];
    }

    /** Returns the step of an entry. */
    protected static int step(long entry) {
        return (int) entry & (MOST_STEPS - 1);
    }

    private static int slot(long entry) {
        return (int) entry >> SLOT_SHIFT & (MOST_SLOTS - 1);
    }

    private static boolean isLarge(long entry) {
        return (int) entry >>> LENGTH_SHIFT == LARGE;
    }

    /** Returns the number of an entry's children. */
    protected final int count(long entry) {
        return isLarge(entry) ? large[top(entry) + 2] : (int) entry >> COUNT_SHIFT & MOST_COUNTED;
    }

    private int start(long entry) {
        return isLarge(entry) ? large[top(entry)] : top(entry);
    }

    private int end(long entry) {
        return isLarge(entry) ? large[top(entry) + 1] : top(entry) + ((int) entry >>> LENGTH_SHIFT);
    }

    /** Notes whose action is about to run. */
    protected final void enter(long entry) {
        present = entry;
    }

    /** Returns the token of an entry as one of this kind, for an action that is about to run. */
    protected final Token token(long entry, int as) {
        present = entry;
        return new LoggedToken(matched, as, start(entry), end(entry), slot(entry));
    }

    /** Returns the text of an entry. */
    protected final String text(long entry) {
        return text.substring(start(entry), end(entry));
    }

    /** Returns the span of the entry whose action is about to run. */
    protected final Span span() {
        return matched.span(start(present), end(present));
    }

    /** Returns a value as the type that it is known to have. */
    protected static <T> @Nullable T as(@Nullable Object value) {
        return (T) value;
    }

    /** Returns an array for the values of an entry's children. */
    protected final @Nullable Object[] items(long entry) {
        return ValueList.items(count(entry));
    }

    /** Returns a list that takes over an array. */
    protected static <T> List<T> list(@Nullable Object[] items) {
        return ValueList.of(items);
    }

    /** Returns a list of no values. */
    protected static <T> List<T> none() {
        return ValueList.of(ValueList.NONE);
    }

    /** Replays the children of an entry, for {@link #one} and {@link #all}. */
    protected final void gather(long entry) {
        gather(entry, top);
    }

    /** The same after the {@link #operand}, which goes under a slot. */
    protected final void gatherAfterOperand(long entry, int slot) {
        push(operand, slot);
        gather(entry, top - 1);
    }

    private void gather(long entry, int first) {
        for (int left = count(entry); left > 0; left--) {
            long child = next();
            push(value(child), slot(child));
        }
        base = first;
        end = top;
        top = first;
    }

    private void push(@Nullable Object value, int slot) {
        if (top == values.length) {
            values = Arrays.copyOf(values, 2 * top + 16);
            slots = Arrays.copyOf(slots, values.length);
        }
        values[top] = value;
        slots[top++] = (byte) slot;
    }

    /** Returns the gathered value under a slot, or null. */
    protected final <T> @Nullable T one(int slot) {
        for (int at = base; at < end; at++) {
            if (slots[at] == (byte) slot) {
                return (T) values[at];
            }
        }
        return null;
    }

    /** Returns the gathered values under a slot. */
    protected final <T> List<T> all(int slot) {
        int count = 0;
        for (int at = base; at < end; at++) {
            count += slots[at] == (byte) slot ? 1 : 0;
        }
        @Nullable Object[] items = ValueList.items(count);
        for (int at = end - 1; count > 0; at--) {
            if (slots[at] == (byte) slot) {
                items[--count] = values[at];
            }
        }
        return ValueList.of(items);
    }
}
