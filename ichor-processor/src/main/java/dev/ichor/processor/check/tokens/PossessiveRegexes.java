package dev.ichor.processor.check.tokens;

import dev.ichor.processor.automaton.Allowance;
import dev.ichor.processor.check.analysis.Matches;
import dev.ichor.processor.check.analysis.Matches.Reading;
import dev.ichor.processor.check.analysis.Outline;
import dev.ichor.processor.check.analysis.Outlines;
import dev.ichor.processor.check.analysis.Walk;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.text.Quoting;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A regex matches as a PEG, and so may refuse a text that it would match in Java. */
public final class PossessiveRegexes {
    private final Outlines outlines;
    private final Faults faults;
    private final Allowance allowance = new Allowance(10_000_000);

    /** Where a warning already says what goes wrong. */
    private final Set<Place> explained = new HashSet<>();

    private PossessiveRegexes(Outlines outlines, Faults faults) {
        this.outlines = outlines;
        this.faults = faults;
        explained.addAll(faults.places(Code.GREEDY_LOOP));
        explained.addAll(faults.places(Code.UNREACHABLE_ALTERNATIVE));
    }

    public static void check(Syntax syntax, Grammar grammar, Outlines outlines, Faults faults) {
        PossessiveRegexes check = new PossessiveRegexes(outlines, faults);
        Set<String> ordered =
                Walk.orderedTokens(grammar).stream().map(TokenDef::name).collect(Collectors.toSet());
        for (Syntax.Definition token : syntax.tokens()) {
            if (ordered.contains(token.name().text())) {
                Walk.over(token.body(), term -> {
                    if (term instanceof Term.Regex regex) {
                        check.regex(regex, token);
                    }
                });
            }
        }
    }

    private void regex(Term.Regex regex, Syntax.Definition token) {
        if (Walk.any(regex, term -> explained.contains(term.place()))) {
            return;
        }
        String fix = Walk.any(token.body(), Term.Ahead.class::isInstance)
                ? "put the longer alternative first, or stop the loop with (?!...)"
                : "to match the longest text, end the definition of "
                        + token.name().text() + " with @longest";
        refusedText(regex)
                .ifPresent(text -> faults.note(
                        Code.POSSESSIVE,
                        regex.place(),
                        "this regex does not match the whole of " + Quoting.quote(text)
                                + " as it would in Java, because its loops and choices never give back; " + fix));
    }

    private Optional<String> refusedText(Term.Regex regex) {
        Set<Outline> possessive = Collections.newSetFromMap(new IdentityHashMap<>());
        Outline outline = outline(regex.body(), regex, possessive);
        Matches matches = new Matches(outlines, allowance, possessive::contains);
        int inJava = matches.of(outline, new Reading(false, false), Matches.AT_END);
        int here = matches.of(outline, new Reading(true, true), Matches.AT_END);
        return matches.all().stream()
                .flatMap(texts -> texts.entrySet().stream())
                .filter(text -> text.getKey().get(inJava) && !text.getKey().get(here))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static Outline outline(Term term, Term.Regex regex, Set<Outline> possessive) {
        List<Outline> parts = term.parts().stream()
                .map(part -> outline(part, regex, possessive))
                .toList();
        if (term instanceof Term.Chars chars) {
            return new Outline.One(chars.set());
        } else if (term instanceof Term.Ahead ahead) {
            return new Outline.Ahead(parts.get(0), ahead.negated());
        } else if (term instanceof Term.Repeat repeat) {
            Outline loop = new Outline.Loop(parts.get(0), repeat.count());
            if (regex.possessive().contains(repeat)) {
                possessive.add(loop);
            }
            return loop;
        }
        return term instanceof Term.Choice ? new Outline.Either(parts) : new Outline.Row(parts);
    }
}
