package dev.ichor.runtime.text;

/** Quotes and escapes text for messages and dumps. */
public final class Quoting {
    private static final int LONGEST_QUOTE = 40;

    private Quoting() {}

    /** Returns a range of a text in quotes, printable, and cut short if it is long. */
    public static String brief(String text, int start, int end) {
        int cut = Math.min(end, step(text, start, LONGEST_QUOTE));
        return printable(quote(text.substring(start, cut))) + (cut < end ? "..." : "");
    }

    /** The offset so many code points on, or the end of the text. */
    static int step(String text, int offset, int codePoints) {
        int at = offset;
        for (int n = 0; n < codePoints && at < text.length(); n++) {
            at += Character.charCount(text.codePointAt(at));
        }
        return at;
    }

    /** Returns a text as a JSON string, in which only quotes, backslashes and characters below U+0020 are escaped. */
    public static String quote(String text) {
        StringBuilder out = new StringBuilder(text.length() + 2).append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                escape(c, out);
            } else {
                out.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return out.append('"').toString();
    }

    /** Returns a text with escapes for all that could steer a terminal, hide, or fail to encode. */
    public static String printable(String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            boolean plain = isPrintable(c);
            for (int end = i + Character.charCount(c); i < end; i++) {
                if (plain) {
                    out.append(text.charAt(i));
                } else {
                    escape(text.charAt(i), out);
                }
            }
        }
        return out.toString();
    }

    private static boolean isPrintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                false;
            // Persian and Indic words are spelled with the two joiners.
            case Character.FORMAT -> c == 0x200C || c == 0x200D;
            // A blank that is not a space would otherwise pass for one.
            case Character.SPACE_SEPARATOR -> c == ' ';
            default -> true;
        };
    }

    private static void escape(char c, StringBuilder out) {
        int common = "\b\f\n\r\t".indexOf(c);
        if (common >= 0) {
            out.append('\\').append("bfnrt".charAt(common));
        } else {
            out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        }
    }

    /** Returns the text for which {@link #quote} gave this. */
    public static String unquote(String quoted) {
        StringBuilder out = new StringBuilder();
        for (int i = 1; i < quoted.length() - 1; i++) {
            char c = quoted.charAt(i);
            if (c == '\\' && quoted.charAt(++i) == 'u') {
                c = (char) Integer.parseInt(quoted, i + 1, i + 5, 16);
                i += 4;
            } else if (c == '\\') {
                c = "\b\f\n\r\t\"\\".charAt("bfnrt\"\\".indexOf(quoted.charAt(i)));
            }
            out.append(c);
        }
        return out.toString();
    }
}
