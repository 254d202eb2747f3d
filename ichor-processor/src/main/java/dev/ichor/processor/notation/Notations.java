package dev.ichor.processor.notation;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.runtime.Source;
import java.util.List;
import java.util.Set;

/** The way into this package: picks the reader for a grammar. */
public final class Notations {
    private Notations() {}

    /**
     * Reads one or more texts as one grammar. A definition does not run from one text into the next.
     *
     * @param notation {@code AUTO} goes by the extension of the first text's name
     */
    public static Syntax read(List<Source> parts, Notation notation, Faults faults) {
        Place start = new Place(parts.get(0), 0);
        if (parts.stream().mapToLong(part -> part.text().length()).sum() > GrammarLimit.TEXT.most()) {
            faults.add(GrammarLimit.TEXT.exceededAt(start));
            return new Syntax(List.of(), List.of(), false, Set.of(), start);
        }
        if (notation != Notation.AUTO && notation != Notation.AETHER) {
            faults.add(Code.UNSUPPORTED, start, "only Aether can be read");
        }
        return Aether.read(parts, faults);
    }
}
