package dev.ichor.processor.notation.parts;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.notation.lower.Lowering;
import dev.ichor.processor.notation.standard.Standard;
import dev.ichor.processor.notation.syntax.Predefined;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Syntax.Pragma;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The files of one standard notation, on their way into a grammar that imports them. */
final class Borrowed {
    private final Standard standard;
    private final Set<String> listed;

    /** The names of its rules, and of the tokens that were made of them. */
    private final Set<String> names;

    private Optional<StandardTokens> tokens = Optional.empty();
    private Optional<Name> passed = Optional.empty();
    private Optional<Name> start = Optional.empty();

    Borrowed(Standard standard) {
        this.standard = standard;
        this.listed = new HashSet<>(standard.terminals());
        this.names = new HashSet<>(standard.written().keySet());
    }

    Standard standard() {
        return standard;
    }

    /** Its rules. Where the notation does not speak of case, they leave it to {@code @case_insensitive}. */
    List<Definition> rules() {
        return standard.notation() == Notation.ABNF
                ? standard.rules()
                : standard.rules().stream()
                        .map(rule -> rule.map(Borrowed::withDefaultCase))
                        .toList();
    }

    private static Term withDefaultCase(Term term) {
        return term instanceof Term.Literal literal && !literal.spelling().startsWith("#x")
                ? literal.with(Term.Case.DEFAULT)
                : term.map(Borrowed::withDefaultCase);
    }

    /** Takes a name from {@code @tokens}, and returns whether it has such a rule. */
    boolean list(Name name) {
        Optional<String> rule = standard.rule(name);
        rule.ifPresent(listed::add);
        return rule.isPresent();
    }

    /** Returns the definitions with its rules in their forms over tokens. See {@link StandardTokens} for the sets. */
    List<Definition> overTokens(List<Definition> definitions, Set<String> taken, Set<String> changed) {
        RuleGraph graph = new RuleGraph(definitions.stream()
                .filter(each -> standard.written().containsKey(each.name().text()))
                .toList());
        Set<String> optional = new HashSet<>(graph.nullable());
        optional.removeIf(rule -> !listed.contains(rule)
                || changed.contains(Standard.tokenName(standard.written().getOrDefault(rule, rule))));
        start = graph.start(listed);
        StandardTokens maker = new StandardTokens(standard, listed, optional, taken, changed);
        tokens = Optional.of(maker);
        List<Definition> result = new ArrayList<>();
        for (Definition definition : definitions) {
            if (standard.written().containsKey(definition.name().text())) {
                List<Definition> forms = maker.forms(definition);
                forms.forEach(form -> names.add(form.name().text()));
                result.addAll(forms);
            } else {
                result.add(definition);
            }
        }
        standard.pass().ifPresent(pass -> {
            String name = "PASS";
            while (!taken.add(name)) {
                name += "_";
            }
            names.add(name);
            passed = Optional.of(new Name(name, pass.name().place()));
            result.add(maker.token(pass, passed.get()));
        });
        return result;
    }

    /**
     * What it sets where no Aether file does.
     *
     * @param firstRule that of the whole grammar
     */
    List<Pragma> defaults(Optional<Name> firstRule) {
        List<Pragma> pragmas = new ArrayList<>(List.of(new Syntax.UseEngine(standard.engine(), standard.start())));
        passed.ifPresent(name -> pragmas.add(new Syntax.Skip(List.of(name), name.place())));
        if (firstRule
                .filter(rule -> standard.written().containsKey(rule.text()))
                .isPresent()) {
            start.ifPresent(rule -> pragmas.add(new Syntax.Roots(List.of(rule), rule.place())));
        }
        return pragmas;
    }

    /**
     * Rewrites its definitions among these, which are all reached.
     *
     * @param overridden the names whose definitions an Aether file replaced
     * @param changed these, and those that it added to
     */
    List<Definition> lower(
            List<Definition> definitions,
            Set<String> overridden,
            Set<String> changed,
            Map<String, String> variants,
            Faults faults) {
        for (Definition definition : definitions) {
            Name name = definition.name();
            if (names.contains(name.text()) && !name.isToken() && !overridden.contains(name.text())) {
                tokens.ifPresent(maker -> maker.refuseCharacters(definition, faults));
            }
        }
        Set<String> coreRules = new HashSet<>(standard.coreRules());
        coreRules.removeAll(changed);
        return new Lowering(coreRules, standard.ordered(), tokens.isEmpty())
                .apply(
                        definitions,
                        each -> names.contains(each.name().text())
                                && !(each.name().isToken()
                                        && overridden.contains(each.name().text())),
                        variants,
                        faults);
    }

    /** An Aether term for a grammar in which each character is a token. */
    static Term overCharacters(Term term, boolean ignoreCase) {
        if (term instanceof Name name && name.isToken()) {
            return Predefined.named(name.text())
                    .map(token -> overCharacters(token.body(name.place()), ignoreCase))
                    .orElse(term);
        } else if (term instanceof Term.Any) {
            return new Term.Chars(CodePointSet.ALL, ".", term.place());
        } else if (term instanceof Term.Literal literal && literal.letterCase() == Term.Case.DEFAULT) {
            return literal.with(ignoreCase ? Term.Case.IGNORE : Term.Case.KEEP);
        }
        Term inner = term.map(part -> overCharacters(part, ignoreCase));
        return inner instanceof Term.Regex regex ? regex.body() : inner;
    }
}
