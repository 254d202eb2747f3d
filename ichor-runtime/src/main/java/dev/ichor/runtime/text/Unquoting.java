package dev.ichor.runtime.text;

/** Decodes the escapes that most languages have in their strings. */
public final class Unquoting {
    private Unquoting() {}

    /**
     * Returns a text with its escapes decoded, given where its first backslash is.
     *
     * @throws IllegalArgumentException at an escape that is unknown or cut short
     */
    public static String decode(String text, int first) {
        char[] chars = text.toCharArray();
        int length = first;
        for (int at = first; at >= 0; ) {
            int letter = at + 1 < chars.length ? chars[at + 1] : 0;
            int from = at + (letter == 'u' ? 6 : 2);
            int meant = letter == 'u' ? hex(text, at + 2) : simple(letter);
            if (meant < 0) {
                throw new IllegalArgumentException(
                        "unknown escape " + text.substring(at, Quoting.step(text, at, from - at)));
            }
            chars[length++] = (char) meant;
            at = text.indexOf('\\', from);
            int run = (at < 0 ? chars.length : at) - from;
            System.arraycopy(chars, from, chars, length, run);
            length += run;
        }
        return new String(chars, 0, length);
    }

    private static int simple(int letter) {
        return switch (letter) {
            case 'b' -> '\b';
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            default -> letter > ' ' && letter <= '~' && !Character.isLetterOrDigit(letter) ? letter : -1;
        };
    }

    /** The value of four ASCII hex digits, or a negative number. */
    private static int hex(String text, int start) {
        int value = 0;
        for (int at = start; at < start + 4; at++) {
            value = value << 4
                    | (at < text.length() && text.charAt(at) < 128 ? Character.digit(text.charAt(at), 16) : -1);
        }
        return value;
    }
}
