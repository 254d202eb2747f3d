package dev.ichor.processor.emit.write;

import dev.ichor.processor.diag.Html;
import dev.ichor.runtime.text.Quoting;
import java.util.HexFormat;
import java.util.stream.Collectors;

/** Keeps a grammar's text from meaning anything in the comments and literals of generated code. Pass the results as {@code $L}. */
public final class Escapes {
    private static final int LAST_ASCII = 0x7F;
    private static final int LONGEST_COMMENT = 100;

    private Escapes() {}

    /** Text for Javadoc, outside any inline tag. It shows as it was written. */
    public static String javadoc(String text) {
        return Html.text(text).replace("@", "&#64;").replace("*/", "*&#47;").replace("\\", "&#92;");
    }

    /** Text for a line or block comment, cut short if it is long. */
    public static String comment(String text) {
        String brief = text.codePointCount(0, text.length()) > LONGEST_COMMENT
                ? text.substring(0, text.offsetByCodePoints(0, LONGEST_COMMENT)) + " ..."
                : text;
        // The compiler reads Unicode escapes in comments too, and a backslash would spoil the one that is written for a
        // character outside ASCII.
        return Quoting.printable(brief).replaceAll("\\\\(?=u|[^ -~])", "\\\\ ").replace("*/", "* /");
    }

    /** Returns a code point as a Java literal. */
    public static String literal(int c) {
        return c <= LAST_ASCII ? "'" + escaped(c, '\'') + "'" : "0x" + Integer.toHexString(c);
    }

    /** Returns a text as a Java literal on one line. JavaPoet would break it after each line feed. */
    public static String quoted(String text) {
        return text.chars().mapToObj(c -> escaped(c, '"')).collect(Collectors.joining("", "\"", "\""));
    }

    /** Returns source code that reads the same in any encoding. */
    public static String ascii(String source) {
        StringBuilder out = new StringBuilder(source.length());
        for (int i = 0; i < source.length(); i++) {
            char c = source.charAt(i);
            if (c < LAST_ASCII) {
                out.append(c);
            } else {
                out.append(unicode(c));
            }
        }
        return out.toString();
    }

    private static String unicode(char c) {
        return "\\u" + HexFormat.of().toHexDigits(c);
    }

    private static String escaped(int c, char quote) {
        int common = "\t\n\f\r\\".indexOf(c);
        if (common >= 0 || c == quote) {
            return "\\" + (c == quote ? quote : "tnfr\\".charAt(common));
        } else if (c > LAST_ASCII) {
            return unicode((char) c);
        }
        return c >= ' ' && c < LAST_ASCII
                ? Character.toString(c)
                : "\\" + Integer.toOctalString(0x200 | c).substring(1);
    }
}
