package dev.ichor.processor.notation.parts;

import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Pragma;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides which pragmas of a grammar's files are in force. */
final class Pragmas {
    /** Of these, the first file that has one decides. */
    private static final Set<Class<? extends Pragma>> DECISIVE =
            Set.of(Syntax.Title.class, Syntax.Roots.class, Syntax.UseEngine.class, Syntax.Skip.class);

    /** These have done their work once the grammar is put together. */
    private static final Set<Class<? extends Pragma>> SPENT =
            Set.of(Syntax.Import.class, Syntax.Tokens.class, Syntax.Change.class);

    /** These make sense where each character is a token. */
    private static final Set<Class<? extends Pragma>> SCANNERLESS = Set.of(
            Syntax.Title.class,
            Syntax.Roots.class,
            Syntax.UseEngine.class,
            Syntax.CaseInsensitive.class,
            Syntax.PreferShift.class,
            Syntax.Describe.class,
            Syntax.Import.class,
            Syntax.Change.class);

    private Pragmas() {}

    static List<Pragma> merge(List<List<Pragma>> byFile) {
        List<Pragma> merged = new ArrayList<>();
        Set<Class<? extends Pragma>> closed = new HashSet<>(SPENT);
        for (List<Pragma> pragmas : byFile) {
            pragmas.stream().filter(each -> !closed.contains(each.getClass())).forEach(merged::add);
            pragmas.stream().map(Pragma::getClass).filter(DECISIVE::contains).forEach(closed::add);
        }
        return merged;
    }

    static boolean isForAssembly(Pragma pragma) {
        return SPENT.contains(pragma.getClass());
    }

    /** Whether a pragma shows that the grammar has a lexer. */
    static boolean needsTokens(Pragma pragma) {
        return pragma instanceof Syntax.Skip skip ? !skip.tokens().isEmpty() : !SCANNERLESS.contains(pragma.getClass());
    }

    /** What is left of a pragma without the definitions that were dropped. */
    static Optional<Pragma> narrow(Pragma pragma, Reach reach) {
        if (pragma instanceof Syntax.Roots roots) {
            return Optional.of(new Syntax.Roots(kept(roots.rules(), reach), roots.place()));
        } else if (pragma instanceof Syntax.PreferShift shift) {
            return Optional.of(new Syntax.PreferShift(kept(shift.tokens(), reach), shift.place()));
        } else if (pragma instanceof Syntax.Describe describe) {
            return Optional.of(new Syntax.Describe(describe.text(), kept(describe.items(), reach), describe.place()));
        } else if (pragma instanceof Syntax.Keywords keywords) {
            return Optional.of(pragma).filter(unused -> reach.keeps(keywords.base()));
        } else if (pragma instanceof Syntax.Soft soft) {
            return reach.keeps(soft.base())
                    ? Optional.of(new Syntax.Soft(soft.base(), kept(soft.words(), reach), soft.place()))
                    : Optional.empty();
        }
        return Optional.of(pragma);
    }

    private static <T extends Term> List<T> kept(List<T> terms, Reach reach) {
        return terms.stream().filter(reach::keeps).toList();
    }
}
