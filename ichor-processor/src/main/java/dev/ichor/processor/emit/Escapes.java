package dev.ichor.processor.emit;

import dev.ichor.runtime.spi.Errors;

/** Keeps a grammar's text from meaning anything in the comments of generated code. Pass the results as {@code $L}. */
final class Escapes {
    private static final int LONGEST_COMMENT = 100;

    private Escapes() {}

    /** Text for Javadoc, outside any inline tag. It shows as it was written. */
    static String javadoc(String text) {
        return Errors.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("@", "&#64;")
                .replace("*/", "*&#47;")
                .replace("\\", "&#92;");
    }

    /** Text for a line or block comment, cut short if it is long. */
    static String comment(String text) {
        String brief = text.codePointCount(0, text.length()) > LONGEST_COMMENT
                ? text.substring(0, text.offsetByCodePoints(0, LONGEST_COMMENT)) + " ..."
                : text;
        // The compiler reads Unicode escapes in comments too, and a backslash would spoil the one that is written for a
        // character outside ASCII.
        return Errors.printable(brief).replaceAll("\\\\(?=u|[^ -~])", "\\\\ ").replace("*/", "* /");
    }
}
