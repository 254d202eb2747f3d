package dev.ichor.runtime.spi;

import dev.ichor.runtime.Source;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns the offsets of a source into lines and columns. It reads the text only when first asked, and only once. */
final class Lines {
    final Source source;

    // Row 0 has the offset of each line's start, and row 1 that of the second half of each surrogate pair.
    private volatile int @Nullable [][] index;

    /** The offset whose line and column are given. In a stream they are not the first. */
    private final int origin;

    private final int firstLine;
    private final int firstColumn;

    Lines(Source source) {
        this(source, textStart(source.text()), 1, 1);
    }

    private Lines(Source source, int origin, int firstLine, int firstColumn) {
        this.source = source;
        this.origin = origin;
        this.firstLine = firstLine;
        this.firstColumn = firstColumn;
    }

    /** The lines of a text that starts as this one does. */
    Lines over(String text) {
        Source longer = Source.of(source.name(), text);
        return source.text().isEmpty() ? new Lines(longer) : new Lines(longer, origin, firstLine, firstColumn);
    }

    /** The lines of a text that has, at {@code place}, what this one has from an offset on. */
    Lines from(int offset, String text, int place) {
        int mark = Math.max(0, origin - offset);
        return new Lines(Source.of(source.name(), text), place + mark, line(offset), column(offset));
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

    // The start is answered without the index, so that a text that is too long is refused without being read.
    int line(int offset) {
        return offset <= origin ? firstLine : capped(firstLine - 1L + countBelow(index()[0], offset + 1));
    }

    int column(int offset) {
        if (offset <= origin) {
            return firstColumn;
        }
        int row = countBelow(index()[0], offset + 1) - 1;
        int start = index()[0][row];
        int[] halves = index()[1];
        int before = offset - start - (countBelow(halves, offset) - countBelow(halves, start));
        return capped((long) before + (row == 0 ? firstColumn : 1));
    }

    /** A stream may have more lines, or a longer one, than an int can count. */
    private static int capped(long count) {
        return (int) Math.min(count, Integer.MAX_VALUE);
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

    private int[][] read(String text) {
        int[] starts = new int[16];
        int lines = 0;
        int pairs = 0;
        starts[lines++] = origin;
        // Searching is many times faster than a loop over the characters, and a stream does this for all its text.
        int feed = text.indexOf('\n', origin);
        int carriage = text.indexOf('\r', origin);
        while (feed >= 0 || carriage >= 0) {
            int end = carriage < 0 || (feed >= 0 && feed <= carriage + 1) ? feed : carriage;
            starts = Growth.room(starts, lines + 1);
            starts[lines++] = end + 1;
            feed = feed == end ? text.indexOf('\n', end + 1) : feed;
            carriage = carriage >= 0 && carriage <= end ? text.indexOf('\r', end + 1) : carriage;
        }
        int[] halves = new int[text.length() - text.codePointCount(0, text.length())];
        for (int i = 1; pairs < halves.length; i++) {
            if (Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i))) {
                halves[pairs++] = i;
            }
        }
        return new int[][] {Arrays.copyOf(starts, lines), halves};
    }
}
