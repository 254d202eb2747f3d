package dev.ichor.processor.check.analysis;

import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Lexicon;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.facts.Components;
import dev.ichor.processor.notation.syntax.Term;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Visits the parts of definitions, each before those inside it. */
public final class Walk {
    private Walk() {}

    public static void rules(Grammar grammar, Consumer<Expr> visitor) {
        grammar.alternatives().forEach(alternative -> over(alternative.body(), visitor));
    }

    /** All the rules but those that only give the shape of what a hook builds, where order means nothing. */
    public static List<Rule> matchedRules(Grammar grammar) {
        BitSet shapes = new BitSet();
        grammar.hooks().forEach(hook -> hook.builds().forEach(shapes::set));
        grammar.hooks().forEach(hook -> hook.dependencies().forEach(shapes::clear));
        grammar.roots().forEach(shapes::clear);
        rules(grammar, expr -> {
            if (expr instanceof Expr.Call call) {
                shapes.clear(call.rule());
            }
        });
        return grammar.rules().stream().filter(rule -> !shapes.get(rule.id())).toList();
    }

    public static void matched(Grammar grammar, Consumer<Expr> visitor) {
        matchedRules(grammar)
                .forEach(rule -> rule.alternatives().forEach(alternative -> over(alternative.body(), visitor)));
    }

    public static void tokens(Grammar grammar, Consumer<Pattern> visitor) {
        grammar.lexicon().tokens().forEach(token -> token.body().ifPresent(body -> over(body, visitor)));
    }

    /** The tokens whose bodies match as a PEG somewhere: not those that only serve {@code @longest} tokens. */
    public static List<TokenDef> orderedTokens(Grammar grammar) {
        Lexicon lexicon = grammar.lexicon();
        List<List<Integer>> references = lexicon.references();
        BitSet regular = new BitSet();
        BitSet ordered = new BitSet();
        lexicon.candidates().forEach(ordered::set);
        List<List<Integer>> groups = Components.of(references);
        for (int i = groups.size() - 1; i >= 0; i--) {
            for (int token : groups.get(i)) {
                boolean asPeg = !grammar.token(token).isLongest() && (ordered.get(token) || !regular.get(token));
                ordered.set(token, asPeg);
                references.get(token).forEach(asPeg ? ordered::set : regular::set);
            }
        }
        return lexicon.tokens().stream()
                .filter(token -> ordered.get(token.id()) && !token.isLongest())
                .toList();
    }

    public static void over(Expr expr, Consumer<Expr> visitor) {
        visitor.accept(expr);
        for (Expr part : expr.parts()) {
            over(part, visitor);
        }
    }

    public static void over(Pattern pattern, Consumer<Pattern> visitor) {
        visitor.accept(pattern);
        for (Pattern part : pattern.parts()) {
            over(part, visitor);
        }
    }

    public static void over(Term term, Consumer<Term> visitor) {
        visitor.accept(term);
        for (Term part : term.parts()) {
            over(part, visitor);
        }
    }

    public static boolean any(Term term, Predicate<Term> test) {
        return test.test(term) || term.parts().stream().anyMatch(part -> any(part, test));
    }

    /** Whether the resolver left a gap here for something that it reported. */
    public static boolean hasGap(Grammar grammar, Expr expr) {
        for (Expr part : expr.parts()) {
            if (hasGap(grammar, part)) {
                return true;
            }
        }
        return expr instanceof Expr.Take take && grammar.token(take.token()).origin() == TokenDef.Origin.BUILT_IN;
    }
}
