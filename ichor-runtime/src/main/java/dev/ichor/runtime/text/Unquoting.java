package dev.ichor.runtime.text;

import org.jspecify.annotations.Nullable;

/** Decodes the escapes that most languages have in their strings. */
public final class Unquoting {
    private Unquoting() {}

    /** Returns a text with its escapes decoded, or null if one of them is unknown or cut short. */
    public static @Nullable String decode(String text) {
        int first = text.indexOf('\\');
        return first < 0 ? text : decode(text, first);
    }

    /** Returns the first escape that {@link #decode} does not know, or nothing. */
    public static String firstUnknown(String text) {
        int at = text.indexOf('\\');
        while (at >= 0 && meaning(text, at) >= 0) {
            at = text.indexOf('\\', at + 2);
        }
        return at < 0 ? "" : text.substring(at, Quoting.step(text, at, length(text, at)));
    }

    private static @Nullable String decode(String text, int first) {
        char[] chars = text.toCharArray();
        int length = first;
        for (int at = first; at >= 0; ) {
            int from = at + length(text, at);
            int meant = meaning(text, at);
            if (meant < 0) {
                return null;
            }
            chars[length++] = (char) meant;
            at = text.indexOf('\\', from);
            int run = (at < 0 ? chars.length : at) - from;
            System.arraycopy(chars, from, chars, length, run);
            length += run;
        }
        return new String(chars, 0, length);
    }

    private static int length(String text, int backslash) {
        return letter(text, backslash) == 'u' ? 6 : 2;
    }

    private static int letter(String text, int backslash) {
        return backslash + 1 < text.length() ? text.charAt(backslash + 1) : 0;
    }

    /** The character that an escape stands for, or a negative number. */
    private static int meaning(String text, int backslash) {
        int letter = letter(text, backslash);
        return switch (letter) {
            case 'b' -> '\b';
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'u' -> hex(text, backslash + 2);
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
