package dev.ichor.processor.notation.lower;

import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Rewrites a standard's definitions into terms that Aether has. The passes stand here.
 *
 * @param coreRules the core rules of ABNF that are as the standard has them
 * @param ordered whether choice has an order
 * @param scannerless whether each character is a token
 */
public record Lowering(Set<String> coreRules, boolean ordered, boolean scannerless) {
    /** Ends the name under which some of a rule's alternatives are rewritten. Nothing refers to it. */
    private static final String SOME = " (some)";

    /**
     * Returns the definitions, with the variants that it adds after them. They are fit for nothing if it reports an
     * error.
     *
     * @param chosen the definitions to rewrite. The others stay as they are, and only exceptions look into them
     * @param variants receives the rule of each variant
     */
    public List<Definition> apply(
            List<Definition> definitions, Predicate<Definition> chosen, Map<String, String> variants, Faults faults) {
        RuleSet all = new RuleSet();
        RuleSet rules = new RuleSet();
        for (Definition definition : definitions) {
            Definition bare = definition.withoutLongest();
            if (definition.isLongest() && chosen.test(definition)) {
                bare = TokenRecursion.asLoops(bare);
            }
            all.add(bare);
            if (chosen.test(definition)) {
                plainPart(bare).ifPresent(rules::add);
            }
        }
        rules = Exceptions.spellOut(rules, all, faults);
        if (faults.hasErrors()) {
            return definitions;
        }
        if (scannerless) {
            Set<String> whole = new HashSet<>(coreRules);
            whole.removeIf(Predicate.not(rules::has));
            rules = TextRules.inline(rules, whole, ordered);
        }
        rules = CaptureNames.settle(rules);
        rules = EmptyIterations.remove(rules, variants, ordered);
        Map<String, Definition> lowered = new HashMap<>();
        rules.all().forEach(rule -> lowered.put(rule.name().text(), rule));
        List<Definition> result = new ArrayList<>();
        definitions.forEach(
                definition -> result.add(chosen.test(definition) ? merge(definition, lowered) : definition));
        rules.all().stream()
                .filter(rule -> variants.containsKey(rule.name().text()))
                .forEach(result::add);
        return result;
    }

    /** The alternatives that a standard could have written. An importing file may have added others. */
    private static Optional<Definition> plainPart(Definition definition) {
        List<Branch> plain =
                definition.branches().stream().filter(Lowering::isPlain).toList();
        if (definition.name().isToken() || plain.size() == definition.branches().size()) {
            return Optional.of(definition);
        }
        Term.Name name =
                new Term.Name(definition.name().text() + SOME, definition.name().place());
        return plain.isEmpty()
                ? Optional.empty()
                : Optional.of(definition.named(name).with(plain));
    }

    private static Definition merge(Definition written, Map<String, Definition> lowered) {
        Definition whole = lowered.get(written.name().text());
        Definition some = lowered.get(written.name().text() + SOME);
        if (whole != null) {
            return written.isLongest() ? whole.matchingLongest() : whole;
        } else if (some == null) {
            return written;
        }
        // Additions stand first, so the rewritten alternatives go where the last of them stood.
        List<Branch> branches = written.branches();
        int last = branches.size() - 1;
        while (!isPlain(branches.get(last))) {
            last--;
        }
        return written.with(Stream.of(
                        branches.subList(0, last).stream().filter(branch -> !isPlain(branch)),
                        some.branches().stream(),
                        branches.subList(last + 1, branches.size()).stream())
                .flatMap(part -> part)
                .toList());
    }

    private static boolean isPlain(Branch branch) {
        return branch.label().isEmpty() && branch.level().isEmpty() && isPlain(branch.body());
    }

    private static boolean isPlain(Term term) {
        boolean known = term instanceof Term.Literal
                || term instanceof Term.Chars
                || term instanceof Term.Name
                || term instanceof Term.Sequence
                || term instanceof Term.Choice
                || term instanceof Term.Repeat
                || term instanceof Term.Ahead
                || term instanceof Term.Except;
        return known && term.parts().stream().allMatch(Lowering::isPlain);
    }
}
