package dev.ichor.processor.notation.standard;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The rules of a grammar in a standard's notation, under their names in Aether, and not yet rewritten.
 *
 * @param aliases the names of the rules, by the spellings that the text gives them; for lookup only
 * @param written how the text spells each rule; for lookup only
 * @param coreRules the core rules of ABNF that the grammar uses and leaves as they are; for lookup only
 * @param terminals the rules after {@code @terminals}; for lookup only
 * @param pass what {@code @pass} skips
 */
public record Standard(
        Notation notation,
        List<Definition> rules,
        Map<String, String> aliases,
        Map<String, String> written,
        Set<String> coreRules,
        Set<String> terminals,
        Optional<Definition> pass,
        Place start) {

    /** Whether choice has an order. */
    public boolean ordered() {
        return notation == Notation.PEG;
    }

    public Engine engine() {
        return ordered() ? Engine.PEG : Engine.GLR;
    }

    /** Whether the text itself says that its rules match tokens. */
    public boolean hasTokens() {
        return !terminals.isEmpty() || pass.isPresent();
    }

    /** The rule that has this name in the text, or else in Aether. */
    public Optional<String> rule(Term.Name name) {
        return Optional.ofNullable(aliases.get(StandardNames.key(name.text(), notation)))
                .or(() -> Optional.of(name.text()).filter(written::containsKey));
    }

    /** What a name of the text is as a rule, unless another has that name: {@code XMLDecl} gives {@code xmlDecl}. */
    public static String ruleName(String written) {
        return StandardNames.legal(written);
    }

    /** What a name of the text is as a token: {@code int_lit} gives {@code INT_LIT}. */
    public static String tokenName(String written) {
        return StandardNames.capitals(written);
    }
}
