package dev.ichor.processor.notation.lower;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.ClassSpelling;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Turns a rule that recurs only to add one character, {@code <n> ::= <digit> | <n> <digit>}, into a loop. That is how
 * BNF has to spell a name or a number, and it would make a node of each character.
 */
final class Runs {
    private Runs() {}

    /**
     * Returns the rule without its recursion, if it has that form. Choice must have no order.
     *
     * @param characters the class of a term that matches just one character
     */
    static Optional<Definition> asLoop(Definition rule, Function<Term, Optional<CodePointSet>> characters) {
        List<CodePointSet.Range> before = new ArrayList<>();
        List<CodePointSet.Range> after = new ArrayList<>();
        List<Term> cores = new ArrayList<>();
        for (Branch branch : rule.branches()) {
            List<Term> items = branch.body() instanceof Term.Sequence pair ? pair.items() : List.of();
            boolean first = items.size() == 2 && isSelf(items.get(0), rule);
            boolean last = items.size() == 2 && isSelf(items.get(1), rule);
            Optional<CodePointSet> added =
                    first || last ? characters.apply(items.get(first ? 1 : 0)) : Optional.empty();
            if (added.isPresent()) {
                (first ? after : before).addAll(added.get().ranges());
            } else {
                cores.add(branch.body());
            }
        }
        if (cores.isEmpty() || cores.size() == rule.branches().size()) {
            return Optional.empty();
        }
        Term core = Term.choice(cores, rule.branches().get(0).place());
        List<Term> items = new ArrayList<>(List.of(core));
        CodePointSet leading = new CodePointSet(before);
        if (!leading.isEmpty()) {
            // With the loop last, a parser need not guess which character is the final one.
            items.add(characters.apply(core).equals(Optional.of(leading)) ? 1 : 0, loop(leading, core));
        }
        if (!after.isEmpty()) {
            items.add(loop(new CodePointSet(after), core));
        }
        String spelling = rule.branches().stream().map(Branch::spelling).collect(Collectors.joining(" | "));
        return Optional.of(rule.with(List.of(Branch.of(Term.sequence(items, core.place()), spelling, core.place()))));
    }

    private static boolean isSelf(Term term, Definition rule) {
        return term instanceof Term.Name name && name.text().equals(rule.name().text());
    }

    private static Term loop(CodePointSet set, Term near) {
        return new Term.Repeat(new Term.Chars(set, ClassSpelling.of(set), near.place()), Count.ANY, near.place());
    }
}
