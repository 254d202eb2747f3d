package dev.ichor.processor.resolve;

import dev.ichor.annotations.Engine;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Description;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.facts.Shapes;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns syntax into the model. */
public final class Resolver {
    private final Syntax syntax;
    private final Faults faults;
    private final Names names;
    private final Hooks hooks;
    private final Terminals terminals;
    private final Slots slots = new Slots();
    private final List<Alternative> alternatives = new ArrayList<>();

    private Resolver(Syntax syntax, Faults faults) {
        this.syntax = syntax;
        this.faults = faults;
        this.names = new Names(syntax, faults);
        this.hooks = new Hooks(names, faults);
        this.terminals = syntax.traits().scannerless()
                ? new CharacterTerminals(syntax, faults)
                : syntax.traits().isAntlr()
                        ? new AntlrTerminals(syntax, names, hooks, faults)
                        : new AetherTerminals(syntax, names, hooks, faults);
    }

    /**
     * Resolves as much as it can, so that the checks can report the faults that do not follow from those found here.
     * After an error the result is fit only for the checks: the token for invalid text stands in its gaps.
     *
     * @param engine {@code AUTO} for the grammar's own
     * @param roots empty for the grammar's own
     * @return nothing only after an error
     */
    public static Optional<Grammar> resolve(Syntax syntax, Engine engine, List<String> roots, Faults faults) {
        if (syntax.rules().isEmpty()) {
            if (!faults.hasErrors()) {
                faults.add(
                        Code.SYNTAX,
                        syntax.start(),
                        syntax.traits().borrowed()
                                ? "the grammar has no rule"
                                : "the grammar has no rule; write one, with a name that starts with a small letter: start := 'x'");
            }
            return Optional.empty();
        }
        return Sizes.fit(syntax, faults) ? new Resolver(syntax, faults).grammar(engine, roots) : Optional.empty();
    }

    private Optional<Grammar> grammar(Engine engine, List<String> roots) {
        List<Rule> rules = new ArrayList<>();
        for (Definition rule : names.rules) {
            rules.add(
                    syntax.variants().containsKey(rule.name().text())
                            ? variant(rule, rules)
                            : rule(rules.size(), rule));
        }
        names.duplicates.stream()
                .filter(each -> !each.name().isToken())
                .forEach(each -> new Expressions(0, names, terminals, hooks, slots, faults).alternative(each.body()));
        Settings settings = new Settings(syntax, names);
        Set<Integer> preferShift = syntax.pragmas(Syntax.PreferShift.class).stream()
                .flatMap(pragma -> pragma.tokens().stream())
                .filter(token -> token instanceof Term.Name || syntax.unread().isEmpty())
                .flatMap(token -> terminals.tokensOf(token).stream())
                .filter(token -> token != Terminals.INVALID
                        && token < terminals.lexicon().kindCount())
                .collect(Collectors.toUnmodifiableSet());
        Grammar grammar = new Grammar(
                settings.title(),
                settings.engine(engine),
                syntax.traits(),
                settings.roots(roots),
                terminals.lexicon(),
                List.copyOf(rules),
                List.copyOf(alternatives),
                List.copyOf(slots.list()),
                hooks.list(),
                syntax.pragmas(Syntax.Describe.class).stream()
                        .map(this::description)
                        .toList(),
                preferShift);
        return fits(grammar) && settings.areKnown() ? Optional.of(grammar) : Optional.empty();
    }

    private Description description(Syntax.Describe pragma) {
        List<Integer> tokens = new ArrayList<>();
        List<Term.Name> rules = new ArrayList<>();
        for (Term item : pragma.items()) {
            if (item instanceof Term.Name name && !name.isToken()) {
                rules.add(name);
            } else if (item instanceof Term.Name || syntax.unread().isEmpty()) {
                // Where each character is a token, a literal has several.
                terminals.tokensOf(item).stream().limit(1).forEach(tokens::add);
            }
        }
        tokens.removeIf(token ->
                token == Terminals.INVALID || token >= terminals.lexicon().kindCount());
        return new Description(pragma.text(), List.copyOf(tokens), names.rules(rules));
    }

    private Rule rule(int id, Definition definition) {
        definition
                .refiner()
                .ifPresent(call -> faults.add(
                        Code.MISPLACED, call.place(), "@refine turns one token into another; put it on a token"));
        Expressions expressions = new Expressions(id, names, terminals, hooks, slots, faults);
        Levels levels = new Levels(definition, faults);
        int first = alternatives.size();
        Map<Optional<String>, List<Alternative>> byLabel = new LinkedHashMap<>();
        for (Syntax.Branch branch : definition.branches()) {
            Expr body = expressions.alternative(branch.body());
            Optional<String> label = branch.label().map(Term.Name::text);
            int textSlot = label.isEmpty() && !captures(body) ? slots.text(Slot.TEXT) : Slot.NONE;
            Alternative alternative = new Alternative(
                    alternatives.size(),
                    id,
                    body,
                    label,
                    branch.level().map(levels::of),
                    textSlot,
                    branch.spelling(),
                    branch.place());
            alternatives.add(alternative);
            byLabel.computeIfAbsent(label, unused -> new ArrayList<>()).add(alternative);
        }
        List<Form> forms = new ArrayList<>();
        byLabel.forEach((label, own) ->
                forms.add(new Form(id, label, List.copyOf(own), Shapes.of(own, slots.list(), slot -> true))));
        List<Alternative> own = List.copyOf(alternatives.subList(first, alternatives.size()));
        return new Rule(
                id,
                definition.name().text(),
                own,
                List.copyOf(forms),
                definition.name().place());
    }

    /** Also adds the variant's alternatives to the form of its original, which is among the rules so far. */
    private Rule variant(Definition definition, List<Rule> rules) {
        int id = rules.size();
        Rule original = rules.get(names.rule(names.original(definition.name())).orElseThrow());
        Map<Place, Integer> textSlots = new HashMap<>();
        original.alternatives().forEach(each -> textSlots.put(each.place(), each.textSlot()));
        Expressions expressions = new Expressions(id, names, terminals, hooks, slots, faults);
        List<Alternative> own = new ArrayList<>();
        for (Syntax.Branch branch : definition.branches()) {
            own.add(new Alternative(
                    alternatives.size() + own.size(),
                    id,
                    expressions.alternative(branch.body()),
                    Optional.empty(),
                    Optional.empty(),
                    textSlots.getOrDefault(branch.place(), Slot.NONE),
                    branch.spelling(),
                    branch.place()));
        }
        alternatives.addAll(own);
        List<Alternative> all = Stream.concat(original.forms().get(0).alternatives().stream(), own.stream())
                .toList();
        Form form = new Form(original.id(), Optional.empty(), all, Shapes.of(all, slots.list(), slot -> true));
        rules.set(
                original.id(),
                new Rule(original.id(), original.name(), original.alternatives(), List.of(form), original.place()));
        return new Rule(
                id,
                definition.name().text(),
                List.copyOf(own),
                List.of(),
                definition.name().place());
    }

    private static boolean captures(Expr expr) {
        for (Expr part : expr.parts()) {
            if (captures(part)) {
                return true;
            }
        }
        return Shapes.slotOf(expr) != Slot.NONE;
    }

    private boolean fits(Grammar grammar) {
        List<TokenDef> tokens = grammar.lexicon().tokens();
        int most = GrammarLimit.TOKENS.most() + Terminals.INVALID + 1;
        if (tokens.size() > most) {
            faults.add(GrammarLimit.TOKENS.exceededAt(tokens.get(most).place()));
            return false;
        } else if (grammar.slots().size() > GrammarLimit.SLOTS.most()) {
            faults.add(GrammarLimit.SLOTS.exceededAt(syntax.start()));
            return false;
        }
        return true;
    }
}
