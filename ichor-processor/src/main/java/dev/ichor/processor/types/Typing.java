package dev.ichor.processor.types;

import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.AstType;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.processor.types.model.TypedRule;
import dev.ichor.processor.types.names.Bindings;
import java.util.List;
import java.util.Optional;

/**
 * A grammar with the Java side of its values. All its names are distinct where Java needs them to be, and every value
 * fits where it goes.
 *
 * @param rules by rule id
 * @param tokens the tokens that have an action, by rising id
 * @param actions those of the tokens, and then those of the rules in file order
 * @param ast the inferred types, in file order
 * @param punctuation the ids of the slots that the tree captures, but that no action sees
 */
public record Typing(
        Grammar grammar,
        Declarations declarations,
        List<TypedRule> rules,
        List<TypedToken> tokens,
        List<Action> actions,
        List<AstType> ast,
        List<Integer> punctuation) {

    /** Types a grammar that has no errors, or reports why its interface does not fit it. */
    public static Optional<Typing> of(Grammar grammar, Declarations declarations, Faults faults) {
        Bindings bindings = new Bindings(grammar, declarations, faults);
        if (faults.hasErrors()) {
            return Optional.empty();
        }
        Forms forms = new Forms(grammar, bindings);
        Subtyping subtyping = new Subtyping(declarations);
        RuleTypes types = new RuleTypes(grammar, bindings, forms, subtyping, faults);
        Typing typing = new Signatures(grammar, bindings, forms, types, subtyping, faults).typing();
        new NameClashes(typing, faults).check();
        new DeclaredTypes(typing, faults).check();
        ClassSizes.check(typing, faults);
        return faults.hasErrors() ? Optional.empty() : Optional.of(typing);
    }

    /** Whether a parser can run without any action of the user's. */
    public boolean hasDefaults() {
        return actions.stream().noneMatch(action -> action.body() == Action.Body.ABSTRACT);
    }

    /** A token, and the action that gives its value. */
    public record TypedToken(int id, Action action) {}
}
