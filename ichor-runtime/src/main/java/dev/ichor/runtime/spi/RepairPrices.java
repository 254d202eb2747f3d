package dev.ichor.runtime.spi;

import java.util.stream.IntStream;

/**
 * How unlikely each edit is, judged by the look of its token. People forget and repeat separators and closing brackets
 * more often than anything else.
 */
final class RepairPrices {
    static final int SLIP = 1;

    /** What is taken off for the token that the shortest way to the end of the input starts with. */
    static final int LIKELIEST = -2;

    /** What a repair is worth for each token that it gets further than another. */
    static final int PER_TOKEN_PARSED = 2;

    /** What is added for an edit that lies before the error. */
    static final int EARLIER = 3;

    /** What is added for a line that is indented otherwise than the first one in its bracket. */
    static final int UNEVEN = 4;

    /** What is added for a line that is indented as if it lay outside its bracket, or closed another. */
    static final int OUTSIDE = 14;

    /** What is added for opening a bracket that nothing closes. */
    static final int UNMATCHED = 100;

    static final int SEPARATOR = 4;
    static final int STRAY = 7;
    static final int OPERATOR = 8;
    static final int VALUE = 9;
    static final int KEYWORD = 12;

    /** What skipping a line costs before its words are counted. */
    static final int LINE = 14;

    /** The kinds that cost least to insert. */
    final int[] separators;

    private final String text;
    private final String[] shown;
    private final int[] insertions;

    RepairPrices(RepairedText repaired) {
        text = repaired.text;
        shown = repaired.output.schema().shownKinds;
        insertions = new int[shown.length];
        for (int kind = 0; kind < shown.length; kind++) {
            if (repaired.relexer.isLayout(kind) || isOneOf(kind, ",;)]}") || shown[kind].equals("\"\\n\"")) {
                insertions[kind] = SEPARATOR;
            } else if (shown[kind].charAt(0) != '"') {
                insertions[kind] = VALUE;
            } else {
                insertions[kind] = Character.isLetterOrDigit(shown[kind].charAt(1)) ? KEYWORD : OPERATOR;
            }
        }
        separators = IntStream.range(0, shown.length)
                .filter(kind -> insertions[kind] == SEPARATOR)
                .toArray();
    }

    int ofInserting(int kind) {
        return insertions[kind];
    }

    /** The price of skipping the next token. */
    int ofSkipping(Prefix prefix) {
        int kind = prefix.next.kind;
        boolean repeats = prefix.token.kind == kind && insertions[kind] != VALUE;
        // A quote that starts no token more likely lacks its partner.
        if (kind == Schema.INVALID && !prefix.next.isLayout() && TextLines.isQuote(text.charAt(prefix.next.start))) {
            return STRAY;
        } else if (endsOpenMode(prefix.next)) {
            return KEYWORD;
        } else if (kind == Schema.INVALID || repeats || isOneOf(kind, ",")) {
            return SEPARATOR - SLIP;
        }
        return isOneOf(kind, ";") || insertions[kind] == KEYWORD ? KEYWORD : STRAY;
    }

    /** Whether a token is a line break that its mode cannot read. That is seldom stray: a string lacks its end. */
    private boolean endsOpenMode(Lexeme token) {
        return token.kind == Schema.INVALID
                && !token.isLayout()
                && token.before.modes.depth > 0
                && TextLines.isLineBreak(text.charAt(token.start));
    }

    private boolean isOneOf(int kind, String signs) {
        return shown[kind].length() == 3 && signs.indexOf(shown[kind].charAt(1)) >= 0;
    }

    /** Whether a token has the length and the letters of a keyword, give or take one. */
    boolean isMisspelled(Lexeme token, int keyword) {
        int length = shown[keyword].length() - 2;
        return insertions[keyword] == KEYWORD
                && length > 3
                && Math.abs(token.end - token.start - length) <= 1
                && Integer.bitCount(letters(text, token.start, token.end) ^ letters(shown[keyword], 1, length + 1))
                        <= 1;
    }

    private static int letters(String text, int start, int end) {
        int set = 0;
        for (int i = start; i < end; i++) {
            // A shift uses five bits, in which the two cases agree.
            set |= 1 << text.charAt(i);
        }
        return set;
    }
}
