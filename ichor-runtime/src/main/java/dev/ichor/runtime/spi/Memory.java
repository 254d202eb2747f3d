package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.Lexer.NO_MATCH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The texts that a token remembers while it is scanned. They are an array with a cell for each name, which is copied
 * for each change, so that to forget is to go back to an older array. A method that takes the end of a scan returns it,
 * so that a call can be written around that scan.
 */
public final class Memory {
    private static final int STEPS_PER_TEXT = 4;
    private static final int STEPS_PER_NESTED = 40;

    private final Lexer lexer;

    /** What was handed to the current mode. */
    private @Nullable String[] handed;

    private @Nullable String[] texts;

    /** What the last candidate remembered. */
    private @Nullable String[] scanned;

    // What the longest candidate that remembers anything remembered, and where it ends.
    private @Nullable String[] leader;
    private int leaderEnd = NO_MATCH;

    private @Nullable Recursion recursion;

    Memory(Lexer lexer, @Nullable String[] handed) {
        this.lexer = lexer;
        this.handed = handed;
        texts = handed;
        scanned = handed;
        leader = handed;
    }

    /** Starts again from what was handed to a mode. */
    void reset(@Nullable String[] handed) {
        this.handed = handed;
        texts = handed;
        leaderEnd = NO_MATCH;
    }

    /** What the token that ends here hands on. */
    @Nullable
    String[] handedOn(int end) {
        return end == leaderEnd ? leader : handed;
    }

    /** Returns what is remembered now, to go back to. */
    public @Nullable String[] mark() {
        return texts;
    }

    /** Remembers what a scan matched, if it did. */
    public int remember(int name, int start, int end) {
        if (end != NO_MATCH) {
            lexer.budget.spend(STEPS_PER_TEXT + (texts.length + end - start) / 16, start);
            texts = texts.clone();
            texts[name] = lexer.text.substring(start, end);
        }
        return end;
    }

    /** Scans the text that is remembered under a name. */
    public int recall(int name, int start) {
        String wanted = texts[name];
        if (wanted == null) {
            return NO_MATCH;
        }
        int length = 0;
        while (length < wanted.length() && lexer.peek(start + length) == wanted.charAt(length)) {
            length++;
        }
        int end = start + length;
        boolean splitsPair = length > 0 && lexer.text.codePointAt(end - 1) > Character.MAX_VALUE;
        return length == wanted.length() && !splitsPair ? end : lexer.fail(start, end);
    }

    /** Goes back to a mark if a scan failed. */
    public int keepIfMatched(@Nullable String[] mark, int end) {
        return end == NO_MATCH ? forget(mark, end) : end;
    }

    /** Goes back to a mark after the scan of a predicate. */
    public int forget(@Nullable String[] mark, int end) {
        texts = mark;
        return end;
    }

    /** Ends the scan of a candidate, so that the next one starts afresh. */
    public int candidate(int end) {
        scanned = texts;
        texts = handed;
        return end;
    }

    /** Notes that the last {@link #candidate} is the longest so far, and returns its kind. */
    public int leads(int kind, int end) {
        leader = scanned;
        leaderEnd = end;
        return kind;
    }

    /** As {@link Lexer#nested}, for a part that remembers or recalls. */
    public int nested(int part, int frames, int start) {
        if (recursion != null) {
            return recursion.match(part, frames, start);
        }
        recursion = new Recursion();
        try {
            return recursion.match(part, frames, start);
        } finally {
            recursion = null;
        }
    }

    /** The match of such a part depends on what is remembered, so its memo knows it once for each set of texts. */
    private final class Recursion extends Nesting {
        private final Map<Variant, Integer> numbers = new HashMap<>();
        private final List<Variant> variants = new ArrayList<>();

        /** What is remembered after each match that changed it, by the key of that match. */
        private final Map<Long, @Nullable String[]> results = new HashMap<>();

        Recursion() {
            super(lexer);
        }

        @Override
        int match(int part, int cost, int start) {
            lexer.budget.spend(STEPS_PER_NESTED + texts.length, start);
            @Nullable String[] before = texts;
            Variant variant = new Variant(part, Arrays.asList(before));
            Integer number = numbers.putIfAbsent(variant, variants.size());
            if (number == null) {
                number = variants.size();
                variants.add(variant);
            }
            int end = super.match(number, cost, start);
            texts = results.getOrDefault(key(number, start), before);
            return end;
        }

        @Override
        int scan(int number, int start) {
            Variant variant = variants.get(number);
            @Nullable String[] before = variant.texts().toArray(new String[0]);
            texts = before;
            int end = lexer.part(variant.part(), start);
            if (end != NO_MATCH && !Arrays.equals(texts, before)) {
                results.put(key(number, start), texts);
            }
            return end;
        }
    }

    private record Variant(int part, List<@Nullable String> texts) {}
}
