package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.RepairPrices.EARLIER;
import static dev.ichor.runtime.spi.RepairPrices.LINE;
import static dev.ichor.runtime.spi.RepairPrices.SEPARATOR;
import static dev.ichor.runtime.spi.RepairPrices.SLIP;
import static dev.ichor.runtime.spi.RepairPrices.VALUE;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Enters the repairs for damage that is not one token: foreign lines, a lost quote, and a wrong indentation. */
final class TextRepairs {
    /** The most words and signs in a line that is skipped. */
    static final int LONGEST_LINE = 200;

    /** The most places at which a string that lacks its quote is tried to end. */
    private static final int MOST_ENDS = 300;

    /** The most blocks that one wrong indentation is taken to close. */
    private static final int MOST_BLOCKS = 12;

    private final RepairContest contest;
    private final RepairedText repaired;
    private final RepairPrices prices;
    private final String text;
    private final Relexer relexer;

    TextRepairs(RepairContest contest, RepairPrices prices) {
        this.contest = contest;
        this.repaired = contest.repaired;
        this.prices = prices;
        this.text = repaired.text;
        this.relexer = repaired.relexer;
    }

    /** Skips the rest of the line after a prefix, and up to this many lines in all until the parse goes on. */
    void trySkippingLines(Prefix start, int most) {
        Prefix skipped = start;
        int price = LINE;
        for (int lines = 0; lines < most && (lines == 0 || !contest.hasRepair()); lines++) {
            skipped = skipLine(skipped);
            if (skipped == null) {
                return;
            }
            // Tokens that have parsed speak against a foreign line.
            Lexeme junk = skipped.token;
            int parsed = Math.min(junk.end, contest.refused.next.start);
            price += TextLines.countWords(text, junk.start, junk.end, LONGEST_LINE)
                    + TextLines.countWords(text, junk.start, parsed, LONGEST_LINE);
            contest.enter(start, skipped, price);
            if (start.endsBeforeLine() && relexer.lineEnd == ModeTable.NONE && startsWithLineBreak(skipped.next)) {
                skipped = repaired.skip(skipped);
                contest.enter(start, skipped, price);
            }
        }
    }

    private boolean startsWithLineBreak(Lexeme token) {
        return token.kind != Schema.END && !token.isLayout() && TextLines.isLineBreak(text.charAt(token.start));
    }

    /** Skips up to the end of the next token's line. A line that is very long, or is the whole text, is not foreign. */
    @Nullable
    Prefix skipLine(Prefix prefix) {
        int start = prefix.next.solid().start;
        int end = TextLines.lineEnd(text, start);
        if (prefix.next.isAtEnd()
                || end == start
                || end > repaired.relexer.stop
                || !TextLines.endsLine(text, end)
                || TextLines.countWords(text, start, end, LONGEST_LINE) == LONGEST_LINE) {
            return null;
        }
        Prefix skipped = repaired.skipText(prefix, end);
        return skipped.next.isAtEnd() && repaired.output.lines.line(start) == firstLine() ? null : skipped;
    }

    private int firstLine() {
        return repaired.output.lines.line(repaired.firstOffset);
    }

    /**
     * Takes the next token for a string that lacks its closing quote, if it starts like one. It then either matches
     * nothing, or runs on to the opening quote of the next string. This ends it at each likely place instead.
     */
    void tryEndingString(Prefix start) {
        Lexeme token = start.next;
        int quote = token.start;
        while (quote < token.end && !TextLines.isQuote(text.charAt(quote)) && quote < token.start + 2) {
            quote++;
        }
        if (quote == token.end || !TextLines.isQuote(text.charAt(quote))) {
            if (token.neverClosed) {
                tryLineEnds(start, token.start, relexer.stop, Schema.END, SEPARATOR);
            }
            return;
        }
        int lineEnd = Math.min(TextLines.lineEnd(text, quote), repaired.relexer.stop);
        int last = token.kind == Schema.INVALID ? repaired.relexer.stop : token.end - 1;
        int partner = token.kind == Schema.INVALID && !token.neverClosed ? partner(quote, lineEnd) : -1;
        int kind = token.kind == Schema.INVALID ? stringKind(start, text.charAt(quote)) : token.kind;
        int price = SEPARATOR + (start == contest.refused ? 0 : EARLIER);
        if (partner >= 0) {
            tryStringEnd(start, partner + 1, kind, price);
            return;
        }
        // On its own line the string is as short as it can be, so that it takes no token with it.
        for (int end = quote + 1; end <= Math.min(lineEnd, last) && !contest.isOver(); end++) {
            if (end == lineEnd
                    || !(TextLines.isWordPart(text.charAt(end)) || Character.isSurrogate(text.charAt(end)))) {
                tryStringEnd(start, end, kind, price);
            }
        }
        tryLineEnds(start, lineEnd + 1, last, kind, price);
    }

    /** Ends a string or a comment with each line from an offset on, and no later than {@code last}. */
    private void tryLineEnds(Prefix start, int from, int last, int kind, int price) {
        int end = from - 1;
        for (int lines = 0; lines < MOST_ENDS && end < last && !contest.hasGoodRepair() && !contest.isOver(); lines++) {
            end = TextLines.lineEnd(text, end + 1);
            if (end <= last && TextLines.endsLine(text, end)) {
                tryStringEnd(start, end, kind, price + LINE + lines);
            }
        }
    }

    /**
     * Skips the rest of the text, if the next token starts a string or a comment that is never closed, as one is while
     * it is typed. Returns whether that is now the best repair.
     */
    boolean trySkippingRest(Prefix start) {
        Lexeme token = start.next;
        if (!token.neverClosed || relexer.stop < text.length()) {
            return false;
        }
        return contest.enter(start, repaired.skipText(start, text.length()), LINE);
    }

    /** Where the same quote stands again on a line, or -1. */
    private int partner(int quote, int lineEnd) {
        for (int at = quote + 1; at < lineEnd; at++) {
            if (text.charAt(at) == text.charAt(quote) && text.charAt(at - 1) != '\\') {
                return at;
            }
        }
        return -1;
    }

    private void tryStringEnd(Prefix start, int end, int kind, int price) {
        Prefix skipped = repaired.skipText(start, end);
        Prefix replaced = kind == Schema.END ? null : repaired.insert(skipped, kind);
        if (replaced != null) {
            contest.enter(start, replaced, price);
        }
        contest.enter(start, skipped, price + SLIP);
    }

    /** The kind that other tokens with this quote have, or else some value that may follow a prefix. */
    private int stringKind(Prefix prefix, char quote) {
        BitSet kinds = repaired.candidates(prefix);
        int seen = repaired.relexer.kindQuotedBy(quote);
        int kind = kinds.get(seen) ? seen : kinds.nextSetBit(0);
        while (kind >= 0 && kind != seen && prices.ofInserting(kind) != VALUE) {
            kind = kinds.nextSetBit(kind + 1);
        }
        return Math.max(kind, Schema.END);
    }

    /** Gives the line after a prefix each other indentation that makes sense there. */
    void tryIndenting(Prefix start) {
        int price = SEPARATOR + (start.next.solid() == contest.refused.next.solid() ? 0 : EARLIER);
        if (contest.isTooDear(start, price)) {
            return;
        }
        Prefix level = repaired.settle(start);
        // A block's first line may be the wrong one, and the next line or that of the error right.
        for (Lexeme model : new Lexeme[] {start.next, contest.refused.next, nextLine(start.next.solid())}) {
            Prefix deeper = repaired.insert(level, relexer.indent, model);
            if (deeper != null) {
                contest.enter(start, deeper, price);
            }
        }
        for (int closed = 0; level != null && closed < MOST_BLOCKS; closed++) {
            contest.enter(start, level, price);
            level = repaired.insert(level, relexer.dedent);
        }
    }

    /** The token after the next line end, if that is near. */
    private Lexeme nextLine(Lexeme from) {
        Lexeme token = from;
        for (int count = 0; count < LONGEST_LINE && token.kind != Schema.END; count++) {
            boolean endsLine = token.kind == relexer.lineEnd;
            token = relexer.after(token);
            if (endsLine) {
                return token;
            }
        }
        return from;
    }
}
