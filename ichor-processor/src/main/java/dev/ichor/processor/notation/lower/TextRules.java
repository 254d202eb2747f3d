package dev.ichor.processor.notation.lower;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.chars.ClassSpelling;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Unreadable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Spares names and numbers a node for each character: a rule that refers only to core rules and to rules of one
 * character gets their bodies in their place, and so captures just its text. In every rule, a choice among characters
 * becomes one class, which leaves the parser nothing to decide.
 */
final class TextRules {
    private final RuleSet rules;
    private final Set<String> coreRules;
    private final boolean ordered;
    private final Map<String, CodePointSet> oneCharacter = new HashMap<>();
    private long ranges;

    private TextRules(RuleSet rules, Set<String> coreRules, boolean ordered) {
        this.rules = rules;
        this.coreRules = coreRules;
        this.ordered = ordered;
    }

    static RuleSet inline(RuleSet rules, Set<String> coreRules, boolean ordered) {
        TextRules pass = new TextRules(rules, coreRules, ordered);
        pass.findRulesOfOneCharacter();
        RuleSet result = new RuleSet();
        rules.all().forEach(rule -> result.add(pass.rewrite(rule)));
        return result;
    }

    /** Looks at a rule once all that it refers to have turned out to be of one character. */
    private void findRulesOfOneCharacter() {
        Map<String, Integer> waiting = new HashMap<>();
        Map<String, List<Definition>> users = new HashMap<>();
        Deque<Definition> ready = new ArrayDeque<>();
        for (Definition rule : rules.all()) {
            Set<String> references = RuleSet.references(rule.body(), true);
            waiting.put(rule.name().text(), references.size());
            references.forEach(name ->
                    users.computeIfAbsent(name, unused -> new ArrayList<>()).add(rule));
            if (references.isEmpty()) {
                ready.add(rule);
            }
        }
        while (!ready.isEmpty()) {
            Definition rule = ready.remove();
            setOf(simplify(rule.body(), true)).ifPresent(set -> {
                oneCharacter.put(rule.name().text(), set);
                for (Definition user : users.getOrDefault(rule.name().text(), List.of())) {
                    if (waiting.merge(user.name().text(), -1, Integer::sum) == 0) {
                        ready.add(user);
                    }
                }
            });
        }
    }

    private boolean isText(Definition rule) {
        return RuleSet.references(rule.body(), false).stream()
                .allMatch(name -> oneCharacter.containsKey(name) || coreRules.contains(name));
    }

    private Definition rewrite(Definition written) {
        Definition rule = ordered
                ? written
                : Runs.asLoop(written, term -> setOf(simplify(term, true)))
                        .filter(this::isText)
                        .orElse(written);
        boolean text = isText(rule);
        List<Branch> branches = rule.map(body -> simplify(body, text)).branches();
        List<Branch> merged = new ArrayList<>();
        for (List<Branch> group : groups(branches, Branch::body)) {
            String spelling = group.stream().map(Branch::spelling).collect(Collectors.joining(" | "));
            merged.add(Branch.of(
                    union(group.stream().map(Branch::body).toList()),
                    spelling,
                    group.get(0).place()));
        }
        return rule.with(merged);
    }

    private Term simplify(Term term, boolean inline) {
        if (inline && term instanceof Term.Name name) {
            CodePointSet set = oneCharacter.get(name.text());
            if (set != null) {
                return chars(set, name.text(), name.place());
            }
            return coreRules.contains(name.text())
                    ? simplify(rules.get(name.text()).body(), true)
                    : name;
        } else if (inline && term instanceof Term.Capture capture) {
            return simplify(capture.body(), true);
        }
        // Nothing in a predicate is captured, so nothing is lost there.
        Term simple = term.map(part -> simplify(part, inline || term instanceof Term.Ahead));
        if (simple instanceof Term.Choice choice) {
            return Term.choice(
                    groups(choice.options(), option -> option).stream()
                            .map(this::union)
                            .toList(),
                    choice.place());
        }
        return simple instanceof Term.Sequence sequence ? narrowed(sequence) : simple;
    }

    /** Puts the options of one character together; where order counts, only neighbours. */
    private <T> List<List<T>> groups(List<T> options, Function<T, Term> termOf) {
        List<List<T>> groups = new ArrayList<>();
        List<T> characters = new ArrayList<>();
        for (T option : options) {
            if (setOf(termOf.apply(option)).isEmpty()) {
                groups.add(List.of(option));
                characters = ordered ? new ArrayList<>() : characters;
            } else {
                if (characters.isEmpty()) {
                    groups.add(characters);
                }
                characters.add(option);
            }
        }
        return groups;
    }

    private Term union(List<Term> group) {
        if (group.size() == 1) {
            return group.get(0);
        }
        CodePointSet set = new CodePointSet(group.stream()
                .flatMap(each -> setOf(each).orElseThrow().ranges().stream())
                .toList());
        return chars(set, ClassSpelling.of(set), group.get(0).place());
    }

    /** Makes one class of a predicate on a character and the character after it, as in {@code !'"' .}. */
    private Term narrowed(Term.Sequence sequence) {
        Deque<Term> items = new ArrayDeque<>();
        for (int i = sequence.items().size() - 1; i >= 0; i--) {
            Term item = sequence.items().get(i);
            if (item instanceof Term.Ahead ahead
                    && !items.isEmpty()
                    && setOf(ahead.body()).isPresent()
                    && setOf(items.element()).isPresent()) {
                CodePointSet tested = setOf(ahead.body()).orElseThrow();
                CodePointSet set =
                        setOf(items.pop()).orElseThrow().intersection(ahead.negated() ? tested.complement() : tested);
                item = chars(set, ClassSpelling.of(set), item.place());
            }
            items.push(item);
        }
        return Term.sequence(List.copyOf(items), sequence.place());
    }

    private Term chars(CodePointSet set, String spelling, Place place) {
        ranges += set.ranges().size();
        if (ranges > GrammarLimit.RANGES.most()) {
            throw new Unreadable(GrammarLimit.RANGES.exceededAt(place));
        }
        return new Term.Chars(set, spelling, place);
    }

    static Optional<CodePointSet> setOf(Term term) {
        if (term instanceof Term.Literal literal
                && literal.text().codePointCount(0, literal.text().length()) == 1) {
            return Optional.of(literal.steps().get(0));
        }
        return term instanceof Term.Chars chars ? Optional.of(chars.set()) : Optional.empty();
    }
}
