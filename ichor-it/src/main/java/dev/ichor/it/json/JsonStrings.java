package dev.ichor.it.json;

/** Decodes JSON's strings. The benchmark's ANTLR and JavaCC parsers share it. */
public final class JsonStrings {
    private JsonStrings() {}

    /** Returns the value of a well-formed string token. */
    public static String unquote(CharSequence token) {
        String content = token.subSequence(1, token.length() - 1).toString();
        int backslash = content.indexOf('\\');
        return backslash < 0 ? content : unescape(content, backslash);
    }

    // The lexer has checked each escape.
    private static String unescape(String content, int first) {
        StringBuilder out = new StringBuilder(content.length());
        int from = 0;
        for (int at = first; at >= 0; at = content.indexOf('\\', from)) {
            char letter = content.charAt(at + 1);
            out.append(content, from, at);
            from = at + (letter == 'u' ? 6 : 2);
            out.append(
                    switch (letter) {
                        case 'b' -> '\b';
                        case 'f' -> '\f';
                        case 'n' -> '\n';
                        case 'r' -> '\r';
                        case 't' -> '\t';
                        case 'u' -> (char) Integer.parseInt(content, at + 2, from, 16);
                        default -> letter;
                    });
        }
        return out.append(content, from, content.length()).toString();
    }
}
