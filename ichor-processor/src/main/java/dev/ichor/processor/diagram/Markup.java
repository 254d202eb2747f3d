package dev.ichor.processor.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ichor.processor.diag.Html;
import java.net.URLEncoder;

/** Keeps a grammar's text from becoming markup. */
final class Markup {
    private Markup() {}

    /** For the content of an element, or an attribute in double quotes. */
    static String escape(String text) {
        return Html.text(text).replace("\"", "&quot;");
    }

    /** The id of a definition's section. */
    static String anchor(String name) {
        return URLEncoder.encode(name, UTF_8);
    }
}
