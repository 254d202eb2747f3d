package dev.ichor.runtime.spi;

import dev.ichor.runtime.Source;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns the offsets of a source into lines and columns. It reads the text only when first asked, and only once. */
final class Lines {
    final Source source;

    // Row 0 has the offset of each line's start, and row 1 that of the second half of each surrogate pair.
    private volatile int @Nullable [][] index;

    Lines(Source source) {
        this.source = source;
    }

    /** The offset after a byte order mark. */
    static int textStart(String text) {
        return !text.isEmpty() && text.charAt(0) == '\uFEFF' ? 1 : 0;
    }

    /** The offset at which the line of an offset starts. */
    static int start(String text, int offset) {
        int first = textStart(text);
        int at = offset;
        while (at > first && text.charAt(at - 1) != '\n' && text.charAt(at - 1) != '\r') {
            at--;
        }
        return at;
    }

    /** The offset after a run of spaces and tabs. */
    static int afterBlanks(String text, int offset) {
        int at = offset;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }

    /** The spaces and tabs that start the line of an offset. */
    static String indentation(String text, int offset) {
        int line = start(text, offset);
        return text.substring(line, afterBlanks(text, line));
    }

    // Offset 0 is answered without the index, so that a text that is too long is refused without being read.
    int line(int offset) {
        return offset == 0 ? 1 : countBelow(index()[0], offset + 1);
    }

    int column(int offset) {
        if (offset == 0) {
            return 1;
        }
        int start = index()[0][line(offset) - 1];
        int[] halves = index()[1];
        return offset - start - (countBelow(halves, offset) - countBelow(halves, start)) + 1;
    }

    private static int countBelow(int[] sorted, int value) {
        int found = Arrays.binarySearch(sorted, value);
        return found >= 0 ? found : -found - 1;
    }

    private int[][] index() {
        int[][] known = index;
        if (known == null) {
            known = read(source.text());
            index = known;
        }
        return known;
    }

    private static int[][] read(String text) {
        int[] starts = new int[16];
        int[] halves = new int[16];
        int lines = 0;
        int pairs = 0;
        starts[lines++] = textStart(text);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                starts = Growth.room(starts, lines + 1);
                starts[lines++] = i + 1;
            } else if (Character.isLowSurrogate(c) && i > 0 && Character.isHighSurrogate(text.charAt(i - 1))) {
                halves = Growth.room(halves, pairs + 1);
                halves[pairs++] = i;
            }
        }
        return new int[][] {Arrays.copyOf(starts, lines), Arrays.copyOf(halves, pairs)};
    }
}
