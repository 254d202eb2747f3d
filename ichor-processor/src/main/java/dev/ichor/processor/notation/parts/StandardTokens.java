package dev.ichor.processor.notation.parts;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.standard.Standard;
import dev.ichor.processor.notation.syntax.Predefined;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Makes tokens of a standard's rules. A listed rule becomes one. Any other stays a rule and gets a token beside it, so
 * that it can be a part of tokens; what nothing reaches is dropped later.
 */
final class StandardTokens {
    private static final Pattern WORDS = Pattern.compile("\\p{L}++(?: \\p{L}++){1,9}");

    private final Standard standard;
    private final Set<String> listed;
    private final Set<String> optional;
    private final Map<String, String> tokenNames = new HashMap<>();

    /**
     * @param optional the listed rules that can match nothing
     * @param taken the names that Aether files define, and those given so far; this adds its own
     * @param changed the names that Aether files override or add to
     */
    StandardTokens(
            Standard standard, Set<String> listed, Set<String> optional, Set<String> taken, Set<String> changed) {
        this.standard = standard;
        this.listed = listed;
        this.optional = optional;
        Set<String> given = new HashSet<>();
        List<String> rules = standard.rules().stream()
                .map(rule -> rule.name().text())
                .sorted(Comparator.comparing(rule -> !listed.contains(rule)))
                .toList();
        for (String rule : rules) {
            String wanted = Standard.tokenName(written(rule));
            // A mere part gives way: the standard's "space" must not change what @skip SPACE means.
            boolean yields = !listed.contains(rule)
                    && (taken.contains(wanted) || (Predefined.named(wanted).isPresent() && !changed.contains(wanted)));
            String name = wanted;
            for (int number = 2; given.contains(name) || (yields && (number == 2 || taken.contains(name))); number++) {
                name = wanted + "_" + number;
            }
            given.add(name);
            tokenNames.put(rule, name);
        }
        taken.addAll(given);
    }

    /** The rule as it stands in the grammar: as a token, and unless it is listed, as a rule too. */
    List<Definition> forms(Definition rule) {
        List<Definition> forms = new ArrayList<>();
        if (!listed.contains(rule.name().text())) {
            forms.add(rule.map(body -> rename(body, false)));
        }
        forms.add(token(rule, tokenName(rule.name())));
        return forms;
    }

    Definition token(Definition rule, Name name) {
        Definition token = rule.named(name)
                .with(rule.branches().stream()
                        .map(branch -> Branch.of(rename(branch.body(), true), branch.spelling(), branch.place()))
                        .toList());
        // A PEG's rule has predicates and an order, which its token keeps.
        return standard.ordered() ? token : token.matchingLongest();
    }

    private Name tokenName(Name rule) {
        return new Name(tokenNames.getOrDefault(rule.text(), rule.text()), rule.place());
    }

    /** A standard that writes {@code 'INSERT DATA'} means two keywords. */
    private static Term withAnySpace(Term.Literal literal) {
        List<Term> words = Arrays.stream(literal.text().split(" ", -1))
                .<Term>map(word -> new Term.Literal(word, literal.letterCase(), Quoting.quote(word), literal.place()))
                .toList();
        return Term.choice(List.of(literal, Term.sequence(words, literal.place())), literal.place());
    }

    private Term rename(Term term, boolean inToken) {
        if (term instanceof Name name && (inToken || listed.contains(name.text()))) {
            Name token = tokenName(name);
            // The lexer gives no empty token.
            return !inToken && optional.contains(name.text())
                    ? new Term.Repeat(token, Count.OPTIONAL, name.place())
                    : token;
        } else if (term instanceof Term.Literal literal
                && !inToken
                && WORDS.matcher(literal.text()).matches()) {
            return withAnySpace(literal);
        } else if (term instanceof Term.Literal literal && literal.text().isEmpty()) {
            return Term.sequence(List.of(), term.place());
        } else if (term instanceof Term.Ahead ahead
                && !inToken
                && ahead.body() instanceof Term.Chars chars
                && chars.set().equals(CodePointSet.ALL)) {
            // A PEG's !. asks for the end of the input, which tokens have as characters do.
            return new Term.Ahead(new Term.Any(chars.place()), ahead.negated(), ahead.place());
        } else if (term instanceof Term.Capture capture && inToken) {
            return rename(capture.body(), true);
        }
        return term.map(part -> rename(part, inToken));
    }

    /** Reports the first thing in a rule that only a token can hold. */
    void refuseCharacters(Definition rule, Faults faults) {
        List<Term> found = new ArrayList<>();
        rule.body().walk(term -> {
            if (term instanceof Term.Chars || (term instanceof Term.Except except && !except.leavesOutOnlyEmpty())) {
                found.add(term);
            }
        });
        if (!found.isEmpty()) {
            faults.add(
                    Code.MISPLACED,
                    found.get(0).place(),
                    "a rule matches tokens, but " + (found.get(0) instanceof Term.Chars ? "a class" : "an exception")
                            + " is about characters; list \""
                            + written(rule.name().text())
                            + "\", or the rule that it is a part of, in @tokens");
        }
    }

    private String written(String rule) {
        return standard.written().getOrDefault(rule, rule);
    }
}
