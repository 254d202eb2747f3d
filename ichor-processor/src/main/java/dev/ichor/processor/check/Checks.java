package dev.ichor.processor.check;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.check.analysis.Outlines;
import dev.ichor.processor.check.tokens.DeadAlternatives;
import dev.ichor.processor.check.tokens.DeadKeywords;
import dev.ichor.processor.check.tokens.LongestTokens;
import dev.ichor.processor.check.tokens.LostLiterals;
import dev.ichor.processor.check.tokens.PossessiveRegexes;
import dev.ichor.processor.check.tokens.RunawayStrings;
import dev.ichor.processor.check.tokens.ShadowedTokens;
import dev.ichor.processor.check.tokens.SwallowedLineEnds;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.facts.Nullability;
import dev.ichor.processor.notation.syntax.Syntax;

/** Runs every check. None recurses from one definition into the next without a bound. */
public final class Checks {
    private Checks() {}

    public static void run(Syntax syntax, Grammar grammar, Faults faults) {
        // A gap that an earlier error left can make a name look unused, or a literal look unwritten.
        boolean whole = !faults.hasErrors();
        Nullability nullability = Nullability.of(grammar);
        // ANTLR accepts a rule that never matches, which only ll can run, and a form of any size, and its levels are
        // made, not written.
        boolean antlr = grammar.traits().isAntlr();
        if (!antlr) {
            LargeForms.check(grammar, faults);
        }
        Unsupported.check(grammar, faults);
        LongestTokens.check(grammar, faults);
        EmptyLoops.check(grammar, Nullability.inLoops(grammar), faults);
        if (!antlr || grammar.engine() != Engine.LL) {
            NeverMatches.check(grammar, faults);
        }
        LeftRecursion.check(grammar, nullability, faults);
        SelfDerivation.check(grammar, nullability, faults);
        if (!antlr) {
            BadLevels.check(grammar, nullability, faults);
        }
        if (grammar.traits().plain() && faults.keepsWarnings()) {
            RunawayStrings.check(grammar, faults);
        }
        // The rest is advice about style, on which the user of a borrowed grammar cannot act.
        if (grammar.traits().borrowed() || !faults.keepsWarnings()) {
            return;
        }
        Outlines outlines = new Outlines(grammar);
        if (whole) {
            Unused.check(grammar, faults);
            ShadowedTokens.check(grammar, outlines, faults);
            SwallowedLineEnds.check(grammar, faults);
            LostLiterals.check(grammar, faults);
        }
        UnreachableAlternatives.check(grammar, outlines, faults);
        GreedyLoops.check(grammar, outlines, faults);
        TextCaptures.check(grammar, faults);
        OptionalTexts.check(syntax, faults);
        AntlrHabits.check(syntax, grammar, faults);
        if (!faults.hasErrors()) {
            DeadAlternatives.check(grammar, outlines, faults);
            DeadKeywords.check(grammar, outlines, faults);
            PossessiveRegexes.check(syntax, grammar, outlines, faults);
        }
    }
}
