package dev.ichor.runtime.spi;

/** What recovery reads from the look of a text, whatever its grammar. No method looks far, as a line may be vast. */
final class TextLines {
    /** The most characters that count as one line. */
    private static final int LONGEST = 2_000;

    private TextLines() {}

    static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }

    static boolean isQuote(char c) {
        return c == '"' || c == '\'' || c == '`';
    }

    static boolean isWordPart(int c) {
        return Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
    }

    /** The number of spaces and tabs before an offset, if only those stand before it on its line. */
    static int indentBefore(String text, int offset) {
        int at = offset;
        while (at > 0 && offset - at < LONGEST && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '\t')) {
            at--;
        }
        return at <= Lines.textStart(text) || isLineBreak(text.charAt(at - 1)) ? offset - at : Lexeme.MID_LINE;
    }

    /** The offset of the next line break, or of the end of the text. */
    static int lineEnd(String text, int offset) {
        int at = offset;
        while (at < text.length() && at - offset < LONGEST && !isLineBreak(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** Whether a line really ends at an offset that {@link #lineEnd} gave. */
    static boolean endsLine(String text, int offset) {
        return offset == text.length() || isLineBreak(text.charAt(offset));
    }

    /** The number of words and signs in a range, up to a bound. It measures text that may be lexed in several ways. */
    static int countWords(String text, int from, int to, int most) {
        int count = 0;
        for (int at = from; at < to && count < most; at++) {
            char c = text.charAt(at);
            boolean goesOn = at > from && isWordPart(c) && isWordPart(text.charAt(at - 1));
            count += goesOn || c <= ' ' ? 0 : 1;
            if (at - from > LONGEST) {
                return most;
            }
        }
        return count;
    }
}
