package dev.ichor.processor.notation.standard;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Traits;
import dev.ichor.processor.notation.lower.CaptureNames;
import dev.ichor.processor.notation.lower.EmptyIterations;
import dev.ichor.processor.notation.lower.Exceptions;
import dev.ichor.processor.notation.lower.NegatedClasses;
import dev.ichor.processor.notation.lower.RuleSet;
import dev.ichor.processor.notation.lower.TextRules;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.processor.notation.text.Unreadable;
import dev.ichor.runtime.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a grammar in the notation of a standard, and rewrites it into terms that Aether has. The passes stand here. */
public final class Standards {
    private Standards() {}

    public static Syntax read(List<Source> parts, Notation notation, Faults faults) {
        Place start = new Cursor(parts.get(0)).place();
        List<StandardReader.Production> productions = new ArrayList<>();
        Set<String> unread = new HashSet<>();
        for (Source part : parts) {
            productions.addAll(reader(notation, new Cursor(part)).readAll(unread, faults));
        }
        StandardNames names = new StandardNames(notation, faults);
        RuleSet rules = names.bind(productions, unread);
        String charRule = names.aliases().get("Char");
        if (notation == Notation.W3C_EBNF && charRule != null) {
            rules = NegatedClasses.narrow(rules, charRule);
        }
        boolean ordered = notation == Notation.PEG;
        Map<String, String> variants = new HashMap<>();
        try {
            rules = faults.hasErrors() ? rules : Exceptions.spellOut(rules, faults);
            if (faults.hasErrors()) {
                return Syntax.unreadable(start);
            }
            rules = TextRules.inline(rules, names.coreRules(), ordered);
            rules = CaptureNames.settle(rules);
            rules = EmptyIterations.remove(rules, variants, ordered);
        } catch (Unreadable e) {
            faults.add(e.fault());
            return Syntax.unreadable(start);
        }
        List<Syntax.Pragma> engine = List.of(new Syntax.UseEngine(ordered ? Engine.PEG : Engine.GLR, start));
        return new Syntax(
                List.copyOf(rules.all()),
                engine,
                Traits.STANDARD,
                names.aliases(),
                Map.copyOf(variants),
                Set.of(),
                start);
    }

    private static StandardReader reader(Notation notation, Cursor in) {
        return switch (notation) {
            case ABNF -> new AbnfReader(in);
            case BNF -> new BnfReader(in);
            case ISO_EBNF -> new IsoEbnfReader(in);
            case W3C_EBNF -> new W3cEbnfReader(in);
            case PEG -> new PegReader(in);
            case AUTO, AETHER -> throw new IllegalArgumentException(notation + " is no standard's notation");
        };
    }
}
