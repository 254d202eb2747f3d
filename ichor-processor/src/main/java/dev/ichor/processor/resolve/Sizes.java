package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;

/** Refuses a grammar that is too deep to recurse over, or too large once it is spelled out. It runs first. */
final class Sizes {
    private final boolean scannerless;
    private final Faults faults;
    private long added;
    private boolean fits = true;

    private Sizes(boolean scannerless, Faults faults) {
        this.scannerless = scannerless;
        this.faults = faults;
    }

    static boolean fit(Syntax syntax, Faults faults) {
        Sizes sizes = new Sizes(syntax.traits().scannerless(), faults);
        int rules = 0;
        int alternatives = 0;
        for (Syntax.Definition definition : syntax.definitions()) {
            if (!definition.name().isToken()) {
                alternatives += definition.branches().size();
                sizes.check(GrammarLimit.RULES, ++rules, definition.name());
                sizes.check(GrammarLimit.ALTERNATIVES, alternatives, definition.name());
            }
            definition.branches().forEach(branch -> sizes.measure(branch.body(), 0));
        }
        return sizes.fits;
    }

    /** Returns the number of items in the term when it is spelled out. */
    private long measure(Term term, int depth) {
        check(GrammarLimit.NESTING, depth, term);
        long size = term.parts().isEmpty() ? 1 : 0;
        if (scannerless && term instanceof Term.Literal literal) {
            size = literal.text().length();
        }
        long first = 0;
        for (Term part : term.parts()) {
            if (!fits) {
                return 0;
            }
            size += measure(part, depth + 1);
            first = first == 0 ? size : first;
        }
        long more = 0;
        if (term instanceof Term.Repeat repeat) {
            Count count = repeat.count();
            int copies = !count.isLoop() ? count.max() : count.min() > 1 ? count.min() + 1 : 1;
            more = size * Math.max(0, copies - 1);
        } else if (term instanceof Term.Separated) {
            more = first;
        }
        added += more;
        check(GrammarLimit.EXPANSION, added, term);
        return size + more;
    }

    private void check(GrammarLimit limit, long size, Term term) {
        if (fits && size > limit.most()) {
            fits = false;
            faults.add(limit.exceededAt(term.place()));
        }
    }
}
