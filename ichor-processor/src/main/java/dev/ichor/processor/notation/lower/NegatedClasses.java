package dev.ichor.processor.notation.lower;

import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The W3C defines {@code [^a]} as any {@code Char} but {@code a}, where {@code Char} is the rule for the characters
 * that a document may hold. Without such a rule it is any code point but {@code a}.
 */
public final class NegatedClasses {
    /** A rule that lacks some of these only happens to have the name. */
    private static final CodePointSet ORDINARY = CodePointSet.range(' ', '~').union(CodePointSet.range(0xA0, 0xD7FF));

    private NegatedClasses() {}

    /** Narrows each negated class to what the rule with this name matches, if it is a character set. */
    public static RuleSet narrow(RuleSet rules, String charRule) {
        List<CodePointSet.Range> ranges = new ArrayList<>();
        for (Branch branch : rules.get(charRule).branches()) {
            Optional<CodePointSet> set = TextRules.setOf(branch.body());
            if (set.isEmpty()) {
                return rules;
            }
            ranges.addAll(set.get().ranges());
        }
        CodePointSet allowed = new CodePointSet(ranges);
        // Each negated class gets a copy of the gaps, so there must be few.
        if (!allowed.containsAll(ORDINARY) || allowed.ranges().size() > 16) {
            return rules;
        }
        RuleSet result = new RuleSet();
        rules.all().forEach(rule -> result.add(rule.map(body -> narrow(body, allowed))));
        return result;
    }

    private static Term narrow(Term term, CodePointSet allowed) {
        return term instanceof Term.Chars chars && chars.spelling().startsWith("[^")
                ? new Term.Chars(chars.set().intersection(allowed), chars.spelling(), chars.place())
                : term.map(part -> narrow(part, allowed));
    }
}
