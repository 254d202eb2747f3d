package dev.ichor.processor.notation.standard;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Traits;
import dev.ichor.processor.notation.lower.Lowering;
import dev.ichor.processor.notation.lower.NegatedClasses;
import dev.ichor.processor.notation.lower.RuleSet;
import dev.ichor.processor.notation.standard.StandardReader.Production;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a grammar in the notation of a standard. */
public final class Standards {
    private Standards() {}

    /**
     * Reads texts as one grammar. A name that they lack is a {@link Term.Gap}, unless it is one of {@code outside}.
     *
     * @param outside the names that the importing files define
     */
    public static Standard read(List<Source> parts, Notation notation, Set<String> outside, Faults faults) {
        List<Production> productions = new ArrayList<>();
        Set<String> unread = new HashSet<>();
        for (Source part : parts) {
            StandardReader.Reading reading = Dialects.read(part, notation);
            productions.addAll(reading.productions());
            unread.addAll(reading.unread());
            reading.faults().forEach(faults::add);
        }
        StandardNames names = new StandardNames(notation, outside, faults);
        RuleSet rules = names.bind(productions, unread);
        String charRule = names.aliases().get("Char");
        if (notation == Notation.W3C_EBNF && charRule != null) {
            rules = NegatedClasses.narrow(rules, charRule);
        }
        Set<String> terminals = new HashSet<>();
        productions.stream().filter(Production::terminal).forEach(each -> terminals.add(names.legal(each.name())));
        Optional<Definition> pass = productions.stream()
                .filter(each -> each.name().text().equals(W3cEbnfReader.PASS))
                .map(each -> names.legal(each.name()))
                .findFirst()
                .map(rules::get);
        pass.ifPresent(rule -> terminals.remove(rule.name().text()));
        return new Standard(
                notation,
                rules.all().stream()
                        .filter(rule -> !pass.equals(Optional.of(rule)))
                        .toList(),
                names.aliases(),
                names.written(),
                names.coreRules(),
                terminals,
                pass,
                new Cursor(parts.get(0)).place());
    }

    /**
     * Completes a standard that is used alone, and whose rules match characters.
     *
     * @param roots empty for the first rule
     */
    public static Syntax overCharacters(Standard standard, List<String> roots, Faults faults) {
        Place start = standard.start();
        List<Definition> rules = Gaps.withoutNeedlessProse(standard, roots, faults);
        Gaps.report(rules, faults);
        Map<String, String> variants = new HashMap<>();
        if (!faults.hasErrors()) {
            rules = new Lowering(standard.coreRules(), standard.ordered(), true)
                    .apply(rules, rule -> true, variants, faults);
        }
        if (faults.hasErrors()) {
            return Syntax.unreadable(start);
        }
        return new Syntax(
                List.copyOf(rules),
                List.of(new Syntax.UseEngine(standard.engine(), start)),
                Traits.STANDARD,
                standard.aliases(),
                Map.copyOf(variants),
                Set.of(),
                start);
    }
}
