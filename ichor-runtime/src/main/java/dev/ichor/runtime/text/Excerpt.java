package dev.ichor.runtime.text;

/** Shows a place in a text. */
public final class Excerpt {
    /** The code points that are shown on each side of the caret. */
    private static final int WINDOW = 72;

    private Excerpt() {}

    /** Returns the offset after a byte order mark. */
    public static int textStart(String text) {
        return !text.isEmpty() && text.charAt(0) == '\uFEFF' ? 1 : 0;
    }

    /** Returns two lines: the one on which an offset lies, or a window of it, and a caret. */
    public static String of(String text, int offset, int line) {
        int caret = Math.max(offset, textStart(text));
        if (text.startsWith("\r\n", caret - 1)) {
            caret--; // The middle of a line end belongs to the line that it ends.
        }
        int start = caret;
        for (int n = 0; n < WINDOW && !startsLine(text, start); n++) {
            start = text.offsetByCodePoints(start, -1);
        }
        int end = caret;
        for (int most = Quoting.step(text, caret, WINDOW); end < most && !endsLine(text, end); ) {
            end++;
        }
        String before = (startsLine(text, start) ? "" : "...") + shown(text, start, caret);
        String after = shown(text, caret, end) + (endsLine(text, end) ? "" : "...");
        String number = Integer.toString(line);
        return "  " + number + " | " + before + after + "\n" + " ".repeat(number.length() + 3) + "| "
                + " ".repeat(before.codePointCount(0, before.length())) + "^";
    }

    private static boolean startsLine(String text, int offset) {
        return offset <= textStart(text) || endsLine(text, offset - 1);
    }

    private static boolean endsLine(String text, int offset) {
        return offset == text.length() || text.charAt(offset) == '\n' || text.charAt(offset) == '\r';
    }

    // A tab takes one column, so as a blank it keeps the caret under its character.
    private static String shown(String text, int start, int end) {
        return Quoting.printable(text.substring(start, end).replace('\t', ' '));
    }
}
