package dev.ichor.processor.notation.lower;

import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.grammar.facts.Conditions;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Unreadable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Makes every iteration of a repetition match something, as the engines require, and keeps the language as it was. A
 * body that can match nothing is replaced by the part of it that cannot; for a rule, that part is a variant of it.
 */
final class EmptyIterations {
    /** The matches of a rule that are empty, or those that are not. No written rule has its name. */
    private record Variant(String rule, boolean empty) {
        static final String EMPTY = " (empty)";

        String name() {
            return rule + (empty ? EMPTY : " (not empty)");
        }
    }

    private final RuleSet rules;
    private final boolean ordered;
    private final Map<String, Integer> ids = new HashMap<>();
    private final BitSet nullableRules;
    private final BitSet consumingRules;

    /** As {@link Syntax#variants()}. */
    private final Map<String, String> variants;

    private final Deque<Variant> unwritten = new ArrayDeque<>();

    /** The terms that were made here share their parts, so each is measured once. */
    private final IdentityHashMap<Term, Long> sizes = new IdentityHashMap<>();

    private long added;

    private EmptyIterations(RuleSet rules, Map<String, String> variants, boolean ordered) {
        this.rules = rules;
        this.variants = variants;
        this.ordered = ordered;
        rules.all().forEach(rule -> ids.put(rule.name().text(), ids.size()));
        this.nullableRules = solve(this::nullable);
        this.consumingRules = solve(this::consumes);
    }

    /** Notes in {@code variants} the rules that it adds. */
    static RuleSet remove(RuleSet rules, Map<String, String> variants, boolean ordered) {
        return new EmptyIterations(rules, variants, ordered).run();
    }

    private RuleSet run() {
        RuleSet result = new RuleSet();
        rules.all().forEach(rule -> result.add(rule.map(this::rewrite)));
        while (!unwritten.isEmpty()) {
            Variant variant = unwritten.remove();
            Definition rule = result.get(variant.rule());
            List<Branch> branches = new ArrayList<>();
            List<Term> before = new ArrayList<>();
            for (Branch branch : rule.branches()) {
                if (!variant.empty()) {
                    option(branch.body(), before).ifPresent(body -> branches.add(branch.with(body)));
                } else if (branches.isEmpty() && isNullable(branch.body())) {
                    branches.add(branch.with(empty(branch.body())));
                }
            }
            Term.Name name = new Term.Name(variant.name(), rule.name().place());
            result.add(new Definition(name, List.copyOf(branches), Optional.empty(), List.of()));
        }
        return result;
    }

    private Term rewrite(Term term) {
        Term inner = term.map(this::rewrite);
        if (inner instanceof Term.Except except) {
            // The only exception that is left is the empty one, by which ISO EBNF writes "one or more".
            return consuming(except.body()).orElse(new Term.Chars(CodePointSet.NONE, "[]", term.place()));
        } else if (inner instanceof Term.Repeat repeat && repeat.count().max() > 1 && isNullable(repeat.body())) {
            if (ordered && !repeat.count().isLoop()) {
                return inner;
            }
            List<Term> items = new ArrayList<>();
            if (ordered && repeat.count().min() > 0) {
                items.add(new Term.Ahead(copy(repeat.body()), false, term.place()));
            }
            consuming(repeat.body())
                    .ifPresent(body -> items.add(
                            new Term.Repeat(body, new Count(0, repeat.count().max()), term.place())));
            return Term.sequence(items, term.place());
        }
        return inner;
    }

    /** The matches of a rewritten term that are not empty, if it has any. */
    private Optional<Term> consuming(Term term) {
        Place place = term.place();
        if (!isNullable(term)) {
            return Optional.of(term);
        } else if (term instanceof Term.Name name) {
            return ids.containsKey(name.text()) && consumingRules.get(id(name))
                    ? Optional.of(variant(name, false))
                    : Optional.empty();
        } else if (term instanceof Term.Capture capture) {
            return consuming(capture.body()).map(body -> new Term.Capture(capture.name(), false, body, place));
        } else if (term instanceof Term.Repeat repeat) {
            int most = repeat.count().max();
            return consuming(repeat.body())
                    .map(body -> most == 1 ? body : new Term.Repeat(body, new Count(1, most), place));
        }
        List<Term> options = new ArrayList<>();
        List<Term> before = new ArrayList<>();
        if (term instanceof Term.Choice choice) {
            choice.options().forEach(each -> option(each, before).ifPresent(options::add));
        } else if (term instanceof Term.Sequence sequence) {
            for (int first = 0; first < sequence.items().size(); first++) {
                firstToConsume(sequence, first, before).ifPresent(options::add);
            }
        }
        return options.isEmpty() ? Optional.empty() : Optional.of(Term.choice(options, place));
    }

    /** The first way in which a term of a grammar without order matches nothing, with the captures that it has then. */
    private Term empty(Term term) {
        if (term instanceof Term.Name name) {
            return ids.containsKey(name.text()) ? variant(name, true) : name;
        } else if (term instanceof Term.Choice choice) {
            return empty(choice.options().stream()
                    .filter(this::isNullable)
                    .findFirst()
                    .orElseThrow());
        }
        return isAlwaysNullable(term) ? Term.sequence(List.of(), term.place()) : term.map(this::empty);
    }

    /** In an ordered choice, an option is tried only if those before it did not match nothing. */
    private Optional<Term> option(Term option, List<Term> before) {
        Optional<Term> result = consuming(option).map(body -> row(before, body, List.of()));
        if (ordered && isNullable(option)) {
            before.add(new Term.Ahead(option, true, option.place()));
        }
        return result;
    }

    /** The sequence where the items before this one match nothing. Where order counts, that has to be tested. */
    private Optional<Term> firstToConsume(Term.Sequence sequence, int index, List<Term> before) {
        Term item = sequence.items().get(index);
        Optional<Term> consuming = consuming(item);
        List<Term> after = sequence.items().subList(index + 1, sequence.items().size());
        Optional<Term> result = consuming.map(body -> row(before, body, after));
        if (ordered) {
            consuming.ifPresent(body -> before.add(new Term.Ahead(body, true, item.place())));
        }
        before.add(ordered ? item : empty(item));
        return result;
    }

    private Term row(List<Term> before, Term body, List<Term> after) {
        List<Term> items = new ArrayList<>();
        before.forEach(item -> items.add(copy(item)));
        items.add(body);
        after.forEach(item -> items.add(copy(item)));
        return Term.sequence(items, body.place());
    }

    /** Counts a further use of a term against the limit. */
    private Term copy(Term term) {
        added += size(term);
        if (added > GrammarLimit.EXPANSION.most()) {
            throw new Unreadable(GrammarLimit.EXPANSION.exceededAt(term.place()));
        }
        return term;
    }

    private long size(Term term) {
        Long known = sizes.get(term);
        long size = 1;
        if (known != null) {
            return known;
        }
        for (Term part : term.parts()) {
            size += size(part);
        }
        sizes.put(term, size);
        return size;
    }

    private Term variant(Term.Name rule, boolean empty) {
        Variant variant = new Variant(rule.text(), empty);
        if (variants.putIfAbsent(variant.name(), rule.text()) == null) {
            unwritten.add(variant);
        }
        return new Term.Name(variant.name(), rule.place());
    }

    private int id(Term.Name name) {
        return Objects.requireNonNull(ids.get(name.text()));
    }

    private boolean isNullable(Term term) {
        if (term instanceof Term.Name name) {
            return ids.containsKey(name.text())
                    ? nullableRules.get(id(name))
                    : name.text().endsWith(Variant.EMPTY);
        } else if (isAlwaysNullable(term) || term.parts().isEmpty()) {
            return isAlwaysNullable(term);
        }
        boolean any = term instanceof Term.Choice;
        for (Term part : term.parts()) {
            if (isNullable(part) == any) {
                return any;
            }
        }
        return !any;
    }

    private static boolean isAlwaysNullable(Term term) {
        return term instanceof Term.Ahead
                || (term instanceof Term.Sequence sequence && sequence.items().isEmpty())
                || (term instanceof Term.Literal literal && literal.text().isEmpty())
                || (term instanceof Term.Repeat repeat && repeat.count().min() == 0);
    }

    private BitSet solve(BiFunction<Term, Conditions, Integer> condition) {
        Conditions conditions = new Conditions(ids.size());
        rules.all().forEach(rule -> conditions.implies(condition.apply(rule.body(), conditions), id(rule.name())));
        return conditions.solve();
    }

    /** A name from outside the rules counts as one that always consumes. */
    private int nullable(Term term, Conditions conditions) {
        if (term instanceof Term.Name name && ids.containsKey(name.text())) {
            return id(name);
        } else if (isAlwaysNullable(term) || term.parts().isEmpty() || term instanceof Term.Except) {
            return conditions.constant(isAlwaysNullable(term));
        }
        List<Integer> parts = new ArrayList<>();
        for (Term part : term.parts()) {
            parts.add(nullable(part, conditions));
        }
        return term instanceof Term.Choice ? conditions.any(parts) : conditions.all(parts);
    }

    private int consumes(Term term, Conditions conditions) {
        if (term instanceof Term.Name name && ids.containsKey(name.text())) {
            return id(name);
        } else if (term instanceof Term.Ahead || term.parts().isEmpty()) {
            return conditions.constant(!isAlwaysNullable(term));
        }
        List<Integer> parts = new ArrayList<>();
        for (Term part : term.parts()) {
            parts.add(consumes(part, conditions));
        }
        return conditions.any(parts);
    }
}
