package dev.ichor.processor.notation;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.aether.Aether;
import dev.ichor.processor.notation.aether.AetherMarks;
import dev.ichor.processor.notation.antlr.Antlr;
import dev.ichor.processor.notation.antlr.AntlrMarks;
import dev.ichor.processor.notation.antlr.PredicateMethods;
import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.processor.notation.parts.Assembly;
import dev.ichor.processor.notation.standard.Dialects;
import dev.ichor.processor.notation.standard.Standard;
import dev.ichor.processor.notation.standard.StandardMarks;
import dev.ichor.processor.notation.standard.Standards;
import dev.ichor.processor.notation.syntax.MarkedText;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.Source;
import java.util.List;
import java.util.Set;

/** The way into this package: picks the reader for a grammar. */
public final class Notations {
    private Notations() {}

    /**
     * Reads one or more texts as one grammar, with all that it imports. A definition does not run from one text into
     * the next.
     *
     * @param notation {@code AUTO} goes by the extension of the first text's name
     * @param roots those that the caller chose, or none. They decide which imported rules are needed
     */
    public static Syntax read(
            List<Source> parts,
            Notation notation,
            List<String> roots,
            GrammarFiles files,
            PredicateMethods methods,
            Faults faults) {
        Place start = new Cursor(parts.get(0)).place();
        if (parts.stream().mapToLong(part -> part.text().length()).sum() > GrammarLimit.TEXT.most()) {
            faults.add(GrammarLimit.TEXT.exceededAt(start));
            return Syntax.unreadable(start);
        }
        Notation chosen = notation == Notation.AUTO ? Dialects.notationOf(parts.get(0)) : notation;
        try {
            if (chosen == Notation.AETHER) {
                return Assembly.of(Aether.read(parts, faults), parts, roots, files, faults);
            } else if (chosen == Notation.ANTLR) {
                return Antlr.read(parts, files, methods, faults);
            }
            Standard standard = Standards.read(parts, chosen, Set.of(), faults);
            return standard.hasTokens()
                    ? Assembly.of(standard, roots, faults)
                    : Standards.overCharacters(standard, roots, faults);
        } catch (Unreadable e) {
            faults.add(e.fault());
            return Syntax.unreadable(start);
        }
    }

    /**
     * Finds what stands where in one text, whatever its faults.
     *
     * @param notation {@code AUTO} goes by the extension of its name
     */
    public static MarkedText mark(Source source, Notation notation) {
        Notation chosen = notation == Notation.AUTO ? Dialects.notationOf(source) : notation;
        if (source.text().length() > GrammarLimit.TEXT.most()) {
            return new MarkedText.Builder(source, chosen).build();
        }
        return switch (chosen) {
            case AUTO, AETHER -> AetherMarks.of(source);
            case ANTLR -> AntlrMarks.of(source);
            case ABNF, BNF, ISO_EBNF, W3C_EBNF, PEG -> StandardMarks.of(source, chosen);
        };
    }

    /** The same for texts that have no files beside them. */
    public static Syntax read(List<Source> parts, Notation notation, Faults faults) {
        return read(parts, notation, List.of(), GrammarFiles.NONE, PredicateMethods.NONE, faults);
    }
}
