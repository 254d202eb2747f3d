package dev.ichor.processor.java;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Where each character of a string literal or text block stands in its Java source (JLS 3.3, 3.10.6 and 3.10.7). */
final class Spelling {
    private static final String ESCAPES = "btnfrs\"'\\";
    private static final String ESCAPED = "\b\t\n\f\r \"'\\";

    /** Characters, each with the offset in the source at which it was written. */
    private static final class Traced {
        final StringBuilder text = new StringBuilder();
        int[] origins = new int[64];

        void add(char c, int origin) {
            if (text.length() == origins.length) {
                origins = Arrays.copyOf(origins, origins.length * 2);
            }
            origins[text.length()] = origin;
            text.append(c);
        }

        Traced append(Traced other, int from, int to) {
            for (int i = from; i < to; i++) {
                add(other.text.charAt(i), other.origins[i]);
            }
            return this;
        }
    }

    private final Traced value = new Traced();
    private final List<Integer> escapedSpaces = new ArrayList<>();
    private final int closingQuote;

    private Spelling(Traced body, int closingQuote) {
        this.closingQuote = closingQuote;
        int at = 0;
        while (at < body.text.length()) {
            if (body.text.charAt(at) == '\\' && at + 1 < body.text.length()) {
                at = unescape(body, at);
            } else {
                value.append(body, at, ++at);
            }
        }
    }

    /** Traces the expression between the offsets; empty unless it is one literal with the expected value. */
    static Optional<Spelling> of(CharSequence source, int start, int end, String expected) {
        Traced literal = withoutUnicodeEscapes(source, start, end);
        String text = literal.text.toString();
        boolean block = text.startsWith("\"\"\"");
        int from = block ? text.indexOf('\n') + 1 : 1;
        int to = text.length() - (block ? 3 : 1);
        if (!text.startsWith("\"") || from > to) {
            return Optional.empty();
        }
        Traced body = new Traced().append(literal, from, to);
        Spelling spelling = new Spelling(block ? withoutIndent(body) : body, literal.origins[to]);
        return expected.contentEquals(spelling.value.text) ? Optional.of(spelling) : Optional.empty();
    }

    /** The offset in the source of the value's character at the index. */
    int origin(int index) {
        return index < value.text.length() ? value.origins[index] : closingQuote;
    }

    /** The indices of the value's spaces that were written as a backslash and an s. */
    List<Integer> escapedSpaces() {
        return escapedSpaces;
    }

    /** Adds what the escape at the index stands for, and returns the index after it. */
    private int unescape(Traced body, int at) {
        char letter = body.text.charAt(at + 1);
        if (letter == 's') {
            escapedSpaces.add(value.text.length());
        }
        if (ESCAPES.indexOf(letter) >= 0) {
            value.add(ESCAPED.charAt(ESCAPES.indexOf(letter)), body.origins[at]);
        } else if (Character.digit(letter, 8) >= 0) {
            int limit = Math.min(body.text.length(), at + (letter <= '3' ? 4 : 3));
            int end = at + 2;
            while (end < limit && Character.digit(body.text.charAt(end), 8) >= 0) {
                end++;
            }
            value.add((char) Integer.parseInt(body.text, at + 1, end, 8), body.origins[at]);
            return end;
        }
        return at + 2;
    }

    /** Also turns every line end into a line feed. */
    private static Traced withoutUnicodeEscapes(CharSequence source, int start, int end) {
        Traced result = new Traced();
        boolean escaped = false;
        int at = start;
        while (at < end) {
            int origin = at;
            char c = source.charAt(at++);
            if (c == '\\' && !escaped && at < end && source.charAt(at) == 'u') {
                int digits = at;
                while (digits < end && source.charAt(digits) == 'u') {
                    digits++;
                }
                // Between the parts of a joined literal there may be comments, but the compiler checks their escapes
                // too.
                at = digits + 4;
                c = (char) Integer.parseInt(source, digits, at, 16);
            } else {
                escaped = c == '\\' && !escaped;
            }
            if (c != '\r' || at == end || source.charAt(at) != '\n') {
                result.add(c == '\r' ? '\n' : c, origin);
            }
        }
        return result;
    }

    private static Traced withoutIndent(Traced body) {
        String[] lines = body.text.toString().split("\n", -1);
        int indent = IntStream.range(0, lines.length)
                .filter(i -> i == lines.length - 1 || !lines[i].isBlank())
                .map(i -> lines[i].length() - lines[i].stripLeading().length())
                .min()
                .orElseThrow();
        Traced result = new Traced();
        int start = 0;
        for (String line : lines) {
            int end = start + line.length();
            result.append(body, start + indent, start + line.stripTrailing().length());
            result.append(body, end, Math.min(end + 1, body.text.length()));
            start = end + 1;
        }
        return result;
    }
}
