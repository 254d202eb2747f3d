package dev.ichor.runtime.spi;

import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.ParseError;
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
 * <p>The log lists children before their parent. An entry is one cell, which has from the top the offset at which its
 * text starts (32 bits), the length of that (10), the number of values that it takes off the stack (5), the slot that
 * its own value goes under (8) and its step (9). If the length or the number is too large, a second cell has the end
 * over the number.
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

    private static final int SLOT_SHIFT = 9;
    private static final int COUNT_SHIFT = 17;
    private static final int LENGTH_SHIFT = 22;
    private static final int MOST_COUNTED = 31;

    /** The length in an entry that has a second cell. */
    private static final int LONG = 1023;

    /** Deeper input is left to the engine, which has a stack of its own. */
    private static final int MAX_DEPTH = 1_000;

    /** The log is a list of pages, so that it is never copied and its size need not be guessed. */
    private static final int LARGEST_PAGE = 4096;

    private final TokenStore tokens;
    private final Lexer lexer;

    private long[][] pages = new long[4][];
    private int fullPages;
    private long[] page = new long[64];
    private int size;

    // While matching.

    /** The kind of the next token. */
    protected int kind;

    /** How many values the log so far leaves on the stack. */
    protected int height;

    /** The number of open calls whose values nothing uses. Nothing is logged inside one. */
    protected int unused;

    /** The lowest rank of operator that may not extend the newest match of a rule with levels. */
    protected int ceiling;

    /** Where the last token that was taken ends. */
    private int taken;

    // While replaying: the stack, of which the present step takes the values from base to top; and that step's entry.
    private @Nullable Object[] values = new Object[16];
    private byte[] slots = new byte[16];
    private int base;
    private int top;
    private int start;
    private int end;
    private int slot;

    /** Makes a pass over the text of a store that stays empty. */
    protected OnePass(TokenStore tokens) {
        this.tokens = tokens;
        this.lexer = tokens.parser.lexer(tokens);
    }

    /** Calls the method of a root. It may nest so many calls, itself included. */
    protected abstract boolean match(int rule, int room);

    /** Returns the value of a step. */
    protected abstract @Nullable Object apply(int step);

    /** Returns whether a rule matches the whole text, as far as one pass can tell. */
    public final boolean matches(int rule) {
        lexer.tokenEnd = tokens.origin;
        advance();
        try {
            return match(rule, Math.min(MAX_DEPTH, tokens.budget.maxDepth() - 1)) && kind == Schema.END;
        } catch (StackOverflowError smallStack) {
            return false;
        }
    }

    /** Takes the next token. */
    protected final void advance() {
        taken = lexer.tokenEnd;
        kind = lexer.pull(taken);
    }

    /** Returns the offset at which the next token starts. */
    protected final int here() {
        return lexer.tokenStart;
    }

    /** Takes the next token, and logs the step that gives its value. */
    protected final void take(int step, int under) {
        log(step, under, lexer.tokenStart, lexer.tokenEnd, 0);
        advance();
    }

    /** Logs a step over what was taken since an offset, with the values since a height. */
    protected final void finish(int step, int under, int from, int outerHeight) {
        log(step, under, from, Math.max(from, taken), height - outerHeight);
    }

    private void log(int step, int under, int from, int to, int count) {
        if (unused > 0) {
            return;
        }
        height += 1 - count;
        int entry = under << SLOT_SHIFT | step;
        if (to - from < LONG && count <= MOST_COUNTED) {
            add(NodeStore.cell(from, (to - from) << LENGTH_SHIFT | count << COUNT_SHIFT | entry));
        } else {
            add(NodeStore.cell(from, LONG << LENGTH_SHIFT | entry));
            add(NodeStore.cell(to, count));
        }
    }

    private void add(long cell) {
        if (size == page.length) {
            turnPage();
        }
        page[size++] = cell;
    }

    private void turnPage() {
        if (fullPages + 1 == pages.length) {
            pages = Arrays.copyOf(pages, 2 * pages.length);
        }
        pages[fullPages++] = page;
        page = new long[Math.min(2 * size, LARGEST_PAGE)];
        size = 0;
    }

    /** Runs the actions of a text that {@link #matches}, and returns the value of the root. */
    public final <T> @Nullable T replay() {
        pages[fullPages] = page;
        try {
            long first = 0;
            for (int index = 0; index <= fullPages; index++) {
                long[] cells = pages[index];
                first = replay(cells, index < fullPages ? cells.length : size, first);
            }
            return (T) values[0];
        } catch (ActionException refusal) {
            throw Evaluator.refused(refusal, span());
        } catch (StackOverflowError e) {
            throw Errors.caused(ParseError.Kind.LIMIT, span(), Evaluator.OUT_OF_STACK, e);
        }
    }

    /** Replays a page. {@code waiting}, also as the result, is the first cell of an entry that lies on two, or else 0. */
    private long replay(long[] cells, int count, long waiting) {
        long first = waiting;
        for (int i = 0; i < count; i++) {
            long cell = cells[i];
            int entry = (int) cell;
            int offset = (int) (cell >> 32);
            int length = entry >>> LENGTH_SHIFT;
            if (first != 0) {
                step((int) first, (int) (first >> 32), offset, entry);
                first = 0;
            } else if (length == LONG) {
                first = cell;
            } else {
                step(entry, offset, offset + length, (entry >> COUNT_SHIFT) & MOST_COUNTED);
            }
        }
        return first;
    }

    private void step(int entry, int from, int to, int count) {
        int at = top - count;
        base = at;
        start = from;
        end = to;
        slot = (entry >> SLOT_SHIFT) & (MOST_SLOTS - 1);
        Object value = apply(entry & (MOST_STEPS - 1));
        if (at == values.length) {
            values = Arrays.copyOf(values, 2 * at);
            slots = Arrays.copyOf(slots, 2 * at);
        }
        values[at] = value;
        slots[at] = (byte) slot;
        top = at + 1;
    }

    /** Returns the token of the present step, as one of this kind. */
    protected final Token token(int as) {
        return new LoggedToken(tokens, as, start, end, slot);
    }

    /** Returns the text of the present step. */
    protected final String text() {
        return tokens.text.substring(start, end);
    }

    /** Returns the span of the present step. */
    protected final Span span() {
        return SpanView.of(tokens.lines, start, end);
    }

    /** Puts the first value under a slot. It is a left operand, which was logged before that was known. */
    protected final void operand(int under) {
        slots[base] = (byte) under;
    }

    /** Returns the value at an index. */
    protected final <T> @Nullable T at(int index) {
        return (T) values[base + index];
    }

    /** Returns the value under a slot, or null. */
    protected final <T> @Nullable T one(int under) {
        for (int at = base; at < top; at++) {
            if (slots[at] == (byte) under) {
                return (T) values[at];
            }
        }
        return null;
    }

    /** Returns a list of no values. */
    protected static <T> List<T> none() {
        return ValueList.of(ValueList.NONE);
    }

    /** Returns all the values. */
    protected final <T> List<T> all() {
        @Nullable Object[] items = ValueList.items(top - base);
        System.arraycopy(values, base, items, 0, items.length);
        return ValueList.of(items);
    }

    /** Returns the values under a slot. */
    protected final <T> List<T> all(int under) {
        int count = 0;
        for (int at = base; at < top; at++) {
            count += slots[at] == (byte) under ? 1 : 0;
        }
        @Nullable Object[] items = ValueList.items(count);
        for (int at = top - 1; count > 0; at--) {
            if (slots[at] == (byte) under) {
                items[--count] = values[at];
            }
        }
        return ValueList.of(items);
    }
}
