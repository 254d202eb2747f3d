package dev.ichor.processor.diag;

import dev.ichor.runtime.text.Quoting;

/** Keeps a grammar's text from becoming markup, in a page or in Javadoc. */
public final class Html {
    private Html() {}

    /** For the content of an element. */
    public static String text(String text) {
        return Quoting.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
