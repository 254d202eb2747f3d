package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns the terms of one rule into expressions, in which every capture is explicit. */
final class Expressions {
    /** Which captures are kept where a term stands. */
    private enum Keep {
        ALL,
        /** Inside a text capture. */
        EXPLICIT,
        /** Inside a predicate. */
        NONE
    }

    /**
     * Where a term stands.
     *
     * @param name the capture that is on its way in to a reference
     * @param chosen whether it stands directly under a repetition or a nested choice, so that its presence tells
     *     something
     */
    private record Setting(Keep keep, Optional<Term.Capture> name, boolean chosen) {
        static Setting plain(Keep keep) {
            return new Setting(keep, Optional.empty(), false);
        }

        Setting asChosen() {
            return new Setting(keep, name, true);
        }
    }

    private final int rule;
    private final Names names;
    private final Terminals terminals;
    private final Hooks hooks;
    private final Slots slots;
    private final Faults faults;

    Expressions(int rule, Names names, Terminals terminals, Hooks hooks, Slots slots, Faults faults) {
        this.rule = rule;
        this.names = names;
        this.terminals = terminals;
        this.hooks = hooks;
        this.slots = slots;
        this.faults = faults;
    }

    Expr alternative(Term body) {
        return expr(body, Setting.plain(Keep.ALL));
    }

    private Expr expr(Term term, Setting setting) {
        Place place = term.place();
        if (setting.name().isPresent() && !letsNameIn(term, setting.name().get())) {
            return text(term, setting.name().get(), setting.keep());
        } else if (term instanceof Term.Capture capture) {
            return expr(capture.body(), new Setting(setting.keep(), Optional.of(capture), false));
        } else if (term instanceof Term.Name name && !name.isToken()) {
            OptionalInt id = names.rule(name);
            if (id.isEmpty()) {
                return new Expr.Take(Terminals.INVALID, Slot.NONE, place);
            }
            Term.Name original = names.original(name);
            int slot = slot(
                    setting,
                    original.text(),
                    Slot.Sort.RULE,
                    names.rule(original).orElseThrow(),
                    false);
            return new Expr.Call(id.getAsInt(), slot, place);
        } else if (term instanceof Term.Native hook) {
            int id = hooks.matcher(hook, Hook.Sort.RULE, rule);
            return new Expr.Native(id, slot(setting, hook.call().method(), Slot.Sort.HOOK, id, false), place);
        } else if (terminals instanceof AntlrTerminals antlr
                && (term instanceof Term.Any || term instanceof Term.AnyBut)) {
            return new Expr.Choice(
                    antlr.allBut(term).stream()
                            .<Expr>map(kind -> new Expr.Take(kind, Slot.NONE, place))
                            .toList(),
                    place);
        } else if (term instanceof Term.End) {
            return Expr.Ahead.end(place);
        } else if (term instanceof Term.Predicate predicate) {
            return Expr.Ahead.predicate(hooks.predicate(predicate, Hook.Sort.RULE_PREDICATE, rule), false, place);
        } else if (term instanceof Term.NonGreedy repeat) {
            return new Expr.Repeat(expr(repeat.body(), setting.asChosen()), repeat.count(), false, place);
        } else if (term instanceof Term.Any) {
            return new Expr.Any(place);
        } else if (term instanceof Term.Sequence sequence) {
            return sequence(each(sequence.items(), Setting.plain(setting.keep())), place);
        } else if (term instanceof Term.Choice choice) {
            return new Expr.Choice(each(choice.options(), setting.asChosen()), place);
        } else if (term instanceof Term.Repeat repeat) {
            return repeat(expr(repeat.body(), setting.asChosen()), repeat.count(), place);
        } else if (term instanceof Term.Separated list) {
            return separated(list, setting);
        } else if (term instanceof Term.Ahead ahead) {
            return new Expr.Ahead(expr(ahead.body(), Setting.plain(Keep.NONE)), ahead.negated(), place);
        } else if (term instanceof Term.Adjacent adjacent) {
            Expr body = expr(adjacent.body(), setting);
            return body instanceof Expr.Trivia ? body : new Expr.Adjacent(body, place);
        } else if (term instanceof Term.Layout layout) {
            return new Expr.Layout(expr(layout.body(), setting), layout.deeper(), place);
        }
        return terminal(term, setting);
    }

    private List<Expr> each(List<Term> terms, Setting setting) {
        List<Expr> exprs = new ArrayList<>();
        for (Term term : terms) {
            exprs.add(expr(term, setting));
        }
        return List.copyOf(exprs);
    }

    /** Whether the name goes to what is inside the term, or to the term as a reference, and not to its text. */
    private static boolean letsNameIn(Term term, Term.Capture capture) {
        if (term instanceof Term.Adjacent || term instanceof Term.Layout) {
            return capture.each() || letsNameIn(term.parts().get(0), capture);
        }
        return term instanceof Term.Name
                || term instanceof Term.Native
                || (capture.each()
                        && (term instanceof Term.Repeat
                                || term instanceof Term.Separated
                                || term instanceof Term.Choice));
    }

    private Expr text(Term term, Term.Capture capture, Keep keep) {
        if (capture.each() && term instanceof Term.Sequence) {
            faults.add(
                    Code.MISPLACED,
                    capture.place(),
                    capture.name()
                            + "= names single items, but reaches a sequence; name the item inside it, give the sequence a rule, or write "
                            + capture.name() + ": for its text");
        }
        int slot = keep == Keep.NONE ? Slot.NONE : slots.text(capture.name());
        Expr body = expr(term, Setting.plain(keep == Keep.NONE ? keep : Keep.EXPLICIT));
        if (body instanceof Expr.Trivia) {
            refuseNamedTrivia(capture);
        }
        return keep == Keep.NONE ? body : new Expr.TextCapture(body, slot, capture.place());
    }

    private void refuseNamedTrivia(Term.Capture capture) {
        faults.add(
                Code.MISPLACED,
                capture.place(),
                "a skip token cannot be captured; take it out of @skip, or read it from Token.leadingTrivia()");
    }

    private Expr terminal(Term term, Setting setting) {
        List<Expr> row = new ArrayList<>();
        for (int id : terminals.tokensOf(term)) {
            TokenDef token = terminals.lexicon().tokens().get(id);
            if (terminals.isTestedAsTrivia(token)) {
                setting.name().ifPresent(this::refuseNamedTrivia);
                row.add(new Expr.Trivia(id, term.place()));
            } else if (term instanceof Term.Name
                    && id != Terminals.INVALID
                    && (setting.name().isPresent()
                            || !terminals.lexicon().modes().isLayout(id))) {
                boolean punctuation = token.literal().isPresent() && !setting.chosen();
                row.add(new Expr.Take(id, slot(setting, token.name(), Slot.Sort.TOKEN, id, punctuation), term.place()));
            } else {
                row.add(new Expr.Take(id, Slot.NONE, term.place()));
            }
        }
        return sequence(row, term.place());
    }

    private int slot(Setting setting, String ownName, Slot.Sort sort, int target, boolean punctuation) {
        if (setting.name().isPresent() && setting.keep() != Keep.NONE) {
            return slots.id(setting.name().get().name(), sort, target, false);
        }
        return setting.keep() == Keep.ALL ? slots.id(ownName, sort, target, punctuation) : Slot.NONE;
    }

    private Expr separated(Term.Separated list, Setting setting) {
        Place place = list.place();
        Expr item = expr(list.item(), setting.asChosen());
        Expr separator = expr(list.separator(), Setting.plain(setting.keep()));
        Expr more = new Expr.Repeat(sequence(List.of(separator, item), place), Count.ANY, place);
        Expr some = sequence(List.of(item, more), place);
        return list.mayBeEmpty() ? new Expr.Repeat(some, Count.OPTIONAL, place) : some;
    }

    private static Expr repeat(Expr body, Count count, Place place) {
        if (count.max() == 0 || (body instanceof Expr.Trivia && count.min() == 0)) {
            return sequence(List.of(), place);
        }
        return body instanceof Expr.Trivia ? body : new Expr.Repeat(body, count, place);
    }

    private static Expr sequence(List<Expr> items, Place place) {
        List<Expr> flat = new ArrayList<>();
        for (Expr item : items) {
            flat.addAll(item instanceof Expr.Sequence inner ? inner.items() : List.of(item));
        }
        return flat.size() == 1 ? flat.get(0) : new Expr.Sequence(List.copyOf(flat), place);
    }
}
