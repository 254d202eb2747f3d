package dev.ichor.it.shell;

import dev.ichor.annotations.Grammar;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pipelines whose first command may read a here-document. */
@Grammar(file = "shell.aether")
public interface Shell {
    /** The start of a line, up to a {@code <<} outside quotes and the word after it. */
    Pattern OPENING = Pattern.compile("(?:[^<']++|'[^']*+')*+<<[ \t]*+'?([^ \t|<']+)");

    /** A document starts at the end of the line that announces it, and ends with the line that holds just its word, or else with the input. */
    static int heredoc(String text, int offset) {
        if (!text.startsWith("\n", offset) && !text.startsWith("\r\n", offset)) {
            return -1;
        }
        Matcher opening = OPENING.matcher(text).region(text.lastIndexOf('\n', offset - 1) + 1, offset);
        if (!opening.lookingAt()) {
            return -1;
        }
        Matcher closing = Pattern.compile("\n" + Pattern.quote(opening.group(1)) + "(?=\r?\n|\\z)")
                .matcher(text);
        return closing.find(offset) ? closing.end() : text.length();
    }
}
