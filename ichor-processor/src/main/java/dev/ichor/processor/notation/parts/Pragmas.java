package dev.ichor.processor.notation.parts;

import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Pragma;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Decides which pragmas of a grammar's files are in force. */
final class Pragmas {
    /** Of these, the first file that has one decides. */
    private static final Set<Class<? extends Pragma>> DECISIVE = Set.of(
            Syntax.Title.class, Syntax.Roots.class, Syntax.UseEngine.class, Syntax.StartMode.class, Syntax.Skip.class);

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
            merged.addAll(pragmas.stream()
                    .filter(each -> !closed.contains(each.getClass()) && !joinEarlier(each, merged))
                    .toList());
            pragmas.stream().map(Pragma::getClass).filter(DECISIVE::contains).forEach(closed::add);
        }
        return merged;
    }

    /** A grammar has one {@code @lines} and one {@code @blocks}, but each of its files may say the same. */
    private static boolean joinEarlier(Pragma pragma, List<Pragma> earlier) {
        if (!(pragma instanceof Syntax.Lines || pragma instanceof Syntax.Blocks)) {
            return false;
        }
        for (int i = 0; i < earlier.size(); i++) {
            if (pragma instanceof Syntax.Lines lines
                    && earlier.get(i) instanceof Syntax.Lines first
                    && Term.spelling(lines.end()).equals(Term.spelling(first.end()))) {
                List<Term> after = first.after().isEmpty() || lines.after().isEmpty()
                        ? List.of()
                        : Stream.concat(first.after().stream(), lines.after().stream())
                                .toList();
                earlier.set(i, new Syntax.Lines(first.end(), after, first.place()));
                return true;
            } else if (pragma instanceof Syntax.Blocks blocks
                    && earlier.get(i) instanceof Syntax.Blocks first
                    && blocks.indent().text().equals(first.indent().text())
                    && blocks.dedent().text().equals(first.dedent().text())) {
                return true;
            }
        }
        return false;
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
        } else if (pragma instanceof Syntax.Mode mode) {
            List<Syntax.ModeEntry> entries = mode.entries().stream()
                    .filter(entry -> entry.included().isPresent() || reach.keeps(entry.item()))
                    .toList();
            return Optional.of(new Syntax.Mode(mode.name(), entries, mode.place()));
        } else if (pragma instanceof Syntax.Lines lines && !lines.after().isEmpty()) {
            // An empty list would mean every token. No line end counts after another.
            List<Term> after = kept(lines.after(), reach);
            return Optional.of(
                    new Syntax.Lines(lines.end(), after.isEmpty() ? List.of(lines.end()) : after, lines.place()));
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
