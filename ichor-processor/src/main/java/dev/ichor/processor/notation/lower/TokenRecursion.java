package dev.ichor.processor.notation.lower;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Turns a token that starts or ends with itself into loops: {@code x = b x | x a | c} is {@code b* c a*}. BNF has no
 * other way to repeat, and a token that matches its longest text may not recur.
 */
final class TokenRecursion {
    private final String self;
    private final List<Term> before = new ArrayList<>();
    private final List<Term> cores = new ArrayList<>();
    private final List<Term> after = new ArrayList<>();

    private TokenRecursion(String self) {
        this.self = self;
    }

    static Definition asLoops(Definition token) {
        TokenRecursion parts = new TokenRecursion(token.name().text());
        parts.sort(token.body());
        if (parts.cores.isEmpty() || (parts.before.isEmpty() && parts.after.isEmpty())) {
            return token;
        }
        Place place = token.branches().get(0).place();
        List<Term> items = new ArrayList<>();
        addLoop(parts.before, items, place);
        items.add(Term.choice(parts.cores, place));
        addLoop(parts.after, items, place);
        String spelling = token.branches().stream().map(Branch::spelling).collect(Collectors.joining(" | "));
        return token.with(List.of(Branch.of(Term.sequence(items, place), spelling, place)));
    }

    private static void addLoop(List<Term> options, List<Term> items, Place place) {
        if (!options.isEmpty()) {
            items.add(new Term.Repeat(Term.choice(options, place), Count.ANY, place));
        }
    }

    private void sort(Term option) {
        if (option instanceof Term.Choice choice) {
            choice.options().forEach(this::sort);
            return;
        }
        List<Term> items = option instanceof Term.Sequence sequence ? sequence.items() : List.of();
        int last = items.size() - 1;
        if (last > 0 && mayBeSelf(items.get(0))) {
            add(items.get(0), Term.sequence(items.subList(1, last + 1), option.place()), after);
        } else if (last > 0 && mayBeSelf(items.get(last))) {
            add(items.get(last), Term.sequence(items.subList(0, last), option.place()), before);
        } else {
            cores.add(option);
        }
    }

    private void add(Term recursion, Term rest, List<Term> loop) {
        loop.add(rest);
        if (recursion instanceof Term.Repeat) {
            cores.add(rest);
        }
    }

    /** Whether it is the token's name, alone or as an option. */
    private boolean mayBeSelf(Term term) {
        Term inner = term instanceof Term.Repeat repeat && repeat.count().equals(Count.OPTIONAL) ? repeat.body() : term;
        return inner instanceof Term.Name name && name.text().equals(self);
    }
}
