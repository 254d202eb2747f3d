package dev.ichor.processor.grammar;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * What may succeed without consuming anything. Predicates and tests for trivia may, a hook may if its hint says so, and
 * a token in a rule never does, as an empty match never wins.
 */
public final class Nullability {
    private final Grammar grammar;

    /** A bit for each rule, and then for each token. */
    private final BitSet nullable;

    private Nullability(Grammar grammar) {
        this.grammar = grammar;
        Conditions conditions = new Conditions(
                grammar.rules().size() + grammar.lexicon().tokens().size());
        for (Alternative alternative : grammar.alternatives()) {
            conditions.implies(condition(alternative.body(), conditions), alternative.rule());
        }
        for (TokenDef token : grammar.lexicon().tokens()) {
            token.body().ifPresent(body -> conditions.implies(condition(body, conditions), bitOf(token.id())));
        }
        this.nullable = conditions.solve();
    }

    /** Takes time linear in the size of the grammar. */
    public static Nullability of(Grammar grammar) {
        return new Nullability(grammar);
    }

    public boolean rule(int rule) {
        return nullable.get(rule);
    }

    /** Whether the token's body may match no characters. */
    public boolean token(int token) {
        return nullable.get(bitOf(token));
    }

    public boolean expr(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return rule(call.rule());
        } else if (isAlways(expr)) {
            return true;
        }
        boolean any = expr instanceof Expr.Choice;
        for (Expr part : expr.parts()) {
            if (expr(part) == any) {
                return any;
            }
        }
        return !any && !expr.parts().isEmpty();
    }

    public boolean pattern(Pattern pattern) {
        if (pattern instanceof Pattern.Reference reference) {
            return token(reference.token());
        } else if (isAlways(pattern)) {
            return true;
        }
        boolean any = pattern instanceof Pattern.Choice;
        for (Pattern part : pattern.parts()) {
            if (pattern(part) == any) {
                return any;
            }
        }
        return !any && !pattern.parts().isEmpty();
    }

    private int bitOf(int token) {
        return grammar.rules().size() + token;
    }

    private boolean isAlways(Expr expr) {
        return expr instanceof Expr.Ahead
                || expr instanceof Expr.Trivia
                || (expr instanceof Expr.Sequence sequence && sequence.items().isEmpty())
                || (expr instanceof Expr.Repeat repeat && repeat.count().min() == 0)
                || (expr instanceof Expr.Native hook
                        && grammar.hook(hook.hook()).nullable());
    }

    private boolean isAlways(Pattern pattern) {
        return pattern instanceof Pattern.Ahead
                || (pattern instanceof Pattern.Literal literal && literal.text().isEmpty())
                || (pattern instanceof Pattern.Sequence sequence
                        && sequence.items().isEmpty())
                || (pattern instanceof Pattern.Repeat repeat && repeat.count().min() == 0)
                || (pattern instanceof Pattern.Native hook
                        && grammar.hook(hook.hook()).nullable());
    }

    private int condition(Expr expr, Conditions conditions) {
        if (expr instanceof Expr.Call call) {
            return call.rule();
        } else if (isAlways(expr) || expr.parts().isEmpty()) {
            return conditions.constant(isAlways(expr));
        }
        List<Integer> parts = new ArrayList<>();
        for (Expr part : expr.parts()) {
            parts.add(condition(part, conditions));
        }
        return expr instanceof Expr.Choice ? conditions.any(parts) : conditions.all(parts);
    }

    private int condition(Pattern pattern, Conditions conditions) {
        if (pattern instanceof Pattern.Reference reference) {
            return bitOf(reference.token());
        } else if (isAlways(pattern) || pattern.parts().isEmpty()) {
            return conditions.constant(isAlways(pattern));
        }
        List<Integer> parts = new ArrayList<>();
        for (Pattern part : pattern.parts()) {
            parts.add(condition(part, conditions));
        }
        return pattern instanceof Pattern.Choice ? conditions.any(parts) : conditions.all(parts);
    }
}
