package dev.ichor.processor.notation;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.aether.Aether;
import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.processor.notation.standard.Standards;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.runtime.Source;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The way into this package: picks the reader for a grammar. */
public final class Notations {
    /** Comments are matched so that a {@code ::=} inside one is passed over. */
    private static final Pattern FIRST_DEFINITION =
            Pattern.compile("(?s)\\(\\*.*?(?:\\*\\)|\\z)|/\\*.*?(?:\\*/|\\z)|//[^\\r\\n]*+|(::=)|(=)");

    private Notations() {}

    /**
     * Reads one or more texts as one grammar. A definition does not run from one text into the next.
     *
     * @param notation {@code AUTO} goes by the extension of the first text's name
     */
    public static Syntax read(List<Source> parts, Notation notation, GrammarFiles files, Faults faults) {
        Place start = new Cursor(parts.get(0)).place();
        if (parts.stream().mapToLong(part -> part.text().length()).sum() > GrammarLimit.TEXT.most()) {
            faults.add(GrammarLimit.TEXT.exceededAt(start));
            return Syntax.unreadable(start);
        }
        Notation chosen = notation == Notation.AUTO ? byExtension(parts.get(0)) : notation;
        return chosen == Notation.AETHER ? Aether.read(parts, faults) : Standards.read(parts, chosen, faults);
    }

    /** The same for texts that have no files beside them. */
    public static Syntax read(List<Source> parts, Notation notation, Faults faults) {
        return read(parts, notation, GrammarFiles.NONE, faults);
    }

    private static Notation byExtension(Source source) {
        String name = source.name().toLowerCase(Locale.ROOT);
        return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
            case ".abnf" -> Notation.ABNF;
            case ".bnf" -> Notation.BNF;
            case ".peg" -> Notation.PEG;
            case ".ebnf" -> isW3c(source.text()) ? Notation.W3C_EBNF : Notation.ISO_EBNF;
            default -> Notation.AETHER;
        };
    }

    private static boolean isW3c(String text) {
        Matcher matcher = FIRST_DEFINITION.matcher(text);
        while (matcher.find() && matcher.group(2) == null) {
            if (matcher.group(1) != null) {
                return true;
            }
        }
        return false;
    }
}
