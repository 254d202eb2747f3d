package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns the terms of a token into a pattern. */
final class Patterns {
    private final TokenTable table;
    private final RememberedNames remembered;
    private final Hooks hooks;
    private final Faults faults;

    Patterns(TokenTable table, RememberedNames remembered, Hooks hooks, Faults faults) {
        this.remembered = remembered;
        this.table = table;
        this.hooks = hooks;
        this.faults = faults;
    }

    Pattern whole(Term body, int token) {
        if (body instanceof Term.Longest longest) {
            Pattern inner = whole(longest.body(), token);
            return inner instanceof Pattern.Literal ? inner : new Pattern.Longest(inner, body.place());
        }
        return body instanceof Term.Native hook
                ? new Pattern.Native(hooks.matcher(hook, Hook.Sort.TOKEN, token), body.place())
                : pattern(body);
    }

    private Pattern pattern(Term term) {
        Place place = term.place();
        if (term instanceof Term.Literal literal) {
            return literal.text().isEmpty() ? sequence(List.of(), place) : table.literals.pattern(literal);
        } else if (term instanceof Term.Chars chars) {
            return new Pattern.Chars(chars.set(), place);
        } else if (term instanceof Term.LineStart) {
            return new Pattern.LineStart(place);
        } else if (term instanceof Term.Recall recall) {
            OptionalInt name = remembered.recalled(recall);
            return name.isPresent()
                    ? new Pattern.Recall(name.getAsInt(), place)
                    : new Pattern.Reference(Terminals.INVALID, place);
        } else if (term instanceof Term.Any) {
            return new Pattern.Chars(CodePointSet.ALL, place);
        } else if (term instanceof Term.Name name) {
            return new Pattern.Reference(reference(name), place);
        } else if (term instanceof Term.Native) {
            faults.add(Code.MISPLACED, place, "in a token, @native is the whole body; let the hook scan the rest too");
            return new Pattern.Reference(Terminals.INVALID, place);
        }
        List<Pattern> parts = new ArrayList<>();
        for (Term part : term.parts()) {
            parts.add(pattern(part));
        }
        return compound(term, parts);
    }

    private Pattern compound(Term term, List<Pattern> parts) {
        Place place = term.place();
        if (term instanceof Term.Choice) {
            return new Pattern.Choice(List.copyOf(parts), place);
        } else if (term instanceof Term.Repeat repeat) {
            return repeat.count().max() == 0
                    ? sequence(List.of(), place)
                    : new Pattern.Repeat(parts.get(0), repeat.count(), place);
        } else if (term instanceof Term.Ahead ahead) {
            return new Pattern.Ahead(parts.get(0), ahead.negated(), place);
        } else if (term instanceof Term.Separated list) {
            Pattern more = new Pattern.Repeat(sequence(List.of(parts.get(1), parts.get(0)), place), Count.ANY, place);
            Pattern some = sequence(List.of(parts.get(0), more), place);
            return list.mayBeEmpty() ? new Pattern.Repeat(some, Count.OPTIONAL, place) : some;
        } else if (term instanceof Term.Capture capture) {
            OptionalInt name = remembered.captured(capture);
            if (name.isPresent()) {
                return new Pattern.Remember(name.getAsInt(), parts.get(0), place);
            }
        } else if (term instanceof Term.Adjacent) {
            faults.add(
                    Code.MISPLACED,
                    place,
                    "no trivia stands inside a token; remove the ~, or for \"anything but\" write [^x] or !'x' .");
        } else if (term instanceof Term.Layout) {
            faults.add(Code.MISPLACED, place, "a token has no layout; test it in the rule that names this token");
        }
        return sequence(parts, place);
    }

    private int reference(Term.Name name) {
        if (!name.isToken()) {
            faults.add(
                    Code.MISPLACED,
                    name.place(),
                    "a token refers to tokens only; make " + Quoting.quote(name.text()) + " a token, or this a rule");
            return Terminals.INVALID;
        }
        Optional<TokenDraft> draft = table.named(name);
        if (draft.isPresent() && draft.get().definition.isEmpty()) {
            faults.add(
                    Code.MISPLACED,
                    name.place(),
                    name.text() + " comes from " + (draft.get().marksBlock ? "@blocks" : "@keywords or @refine")
                            + " and has no body; write its text here");
            return Terminals.INVALID;
        }
        if (draft.isPresent() && draft.get().definition.get() instanceof Term.Native) {
            faults.add(
                    Code.MISPLACED,
                    name.place(),
                    name.text() + " is scanned by a hook, so it cannot be part of another token; name it in a rule");
            return Terminals.INVALID;
        }
        return draft.map(found -> found.id).orElse(Terminals.INVALID);
    }

    static Pattern sequence(List<Pattern> items, Place place) {
        List<Pattern> flat = new ArrayList<>();
        for (Pattern item : items) {
            flat.addAll(item instanceof Pattern.Sequence inner ? inner.items() : List.of(item));
        }
        return flat.size() == 1 ? flat.get(0) : new Pattern.Sequence(List.copyOf(flat), place);
    }
}
