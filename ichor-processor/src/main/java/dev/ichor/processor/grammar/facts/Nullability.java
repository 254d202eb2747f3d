package dev.ichor.processor.grammar.facts;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What may succeed without consuming anything. Predicates and tests for trivia may, a hook may if its hint says so, and
 * a token in a rule never does, as an empty match never wins.
 */
public final class Nullability {
    private final Grammar grammar;

    private final boolean recallsEmpty;

    /** A bit for each rule, then for each token, and then for each remembered name. */
    private final BitSet nullable;

    private Nullability(Grammar grammar, boolean recallsEmpty) {
        this.recallsEmpty = recallsEmpty;
        this.grammar = grammar;
        Conditions conditions = new Conditions(
                bitOfName(grammar.lexicon().modes().rememberedNames().size()));
        for (Alternative alternative : grammar.alternatives()) {
            conditions.implies(condition(alternative.body(), conditions), alternative.rule());
        }
        for (TokenDef token : grammar.lexicon().tokens()) {
            token.body().ifPresent(body -> conditions.implies(condition(body, conditions), bitOf(token.id())));
            token.body().ifPresent(body -> addRemembered(body, conditions));
        }
        this.nullable = conditions.solve();
    }

    /** Takes time linear in the size of the grammar. */
    public static Nullability of(Grammar grammar) {
        return new Nullability(grammar, true);
    }

    /** The same, but {@code $name} counts as not empty: where it is, it ends its loop. */
    public static Nullability inLoops(Grammar grammar) {
        return new Nullability(grammar, false);
    }

    public boolean rule(int rule) {
        return nullable.get(rule);
    }

    /** Whether the token's body may match no characters. */
    public boolean token(int token) {
        return nullable.get(bitOf(token));
    }

    public boolean expr(Expr expr) {
        return switch (expr.tag()) {
            case TAKE, ANY -> false;
            case AHEAD, TRIVIA -> true;
            case CALL -> rule(((Expr.Call) expr).rule());
            case NATIVE -> grammar.hook(((Expr.Native) expr).hook()).nullable();
            case CHOICE -> any(expr.parts(), this::expr);
            case REPEAT -> ((Expr.Repeat) expr).count().min() == 0 || expr(((Expr.Repeat) expr).body());
            case SEQUENCE, TEXT_CAPTURE, ADJACENT, LAYOUT -> all(expr.parts(), this::expr);
        };
    }

    public boolean pattern(Pattern pattern) {
        return switch (pattern.tag()) {
            case CHARS, END -> false;
            case AHEAD, PREDICATE -> true;
            case LINE_START -> true;
            case RECALL -> recallsEmpty && nullable.get(bitOfName(((Pattern.Recall) pattern).name()));
            case LITERAL -> ((Pattern.Literal) pattern).text().isEmpty();
            case REFERENCE -> token(((Pattern.Reference) pattern).token());
            case NATIVE -> grammar.hook(((Pattern.Native) pattern).hook()).nullable();
            case CHOICE -> any(pattern.parts(), this::pattern);
            case REPEAT -> ((Pattern.Repeat) pattern).count().min() == 0 || pattern(((Pattern.Repeat) pattern).body());
            case SEQUENCE, REMEMBER, LONGEST, NON_GREEDY -> all(pattern.parts(), this::pattern);
        };
    }

    // These run for every part of every rule, and recurse, so they are no streams.
    private static <T> boolean any(List<T> parts, Predicate<T> test) {
        for (T part : parts) {
            if (test.test(part)) {
                return true;
            }
        }
        return false;
    }

    private static <T> boolean all(List<T> parts, Predicate<T> test) {
        return !any(parts, test.negate());
    }

    private void addRemembered(Pattern pattern, Conditions conditions) {
        if (pattern instanceof Pattern.Remember remember) {
            conditions.implies(condition(remember.body(), conditions), bitOfName(remember.name()));
        }
        pattern.parts().forEach(part -> addRemembered(part, conditions));
    }

    private int bitOfName(int name) {
        return bitOf(grammar.lexicon().tokens().size()) + name;
    }

    private int bitOf(int token) {
        return grammar.rules().size() + token;
    }

    private int condition(Expr expr, Conditions conditions) {
        Function<Expr, Integer> inner = part -> condition(part, conditions);
        return switch (expr.tag()) {
            case TAKE, ANY, AHEAD, TRIVIA, NATIVE -> conditions.constant(expr(expr));
            case CALL -> ((Expr.Call) expr).rule();
            case CHOICE -> conditions.any(Conditions.each(expr.parts(), inner));
            case REPEAT ->
                ((Expr.Repeat) expr).count().min() == 0
                        ? conditions.constant(true)
                        : condition(((Expr.Repeat) expr).body(), conditions);
            case SEQUENCE, TEXT_CAPTURE, ADJACENT, LAYOUT -> conditions.all(Conditions.each(expr.parts(), inner));
        };
    }

    private int condition(Pattern pattern, Conditions conditions) {
        Function<Pattern, Integer> inner = part -> condition(part, conditions);
        return switch (pattern.tag()) {
            case LITERAL, CHARS, AHEAD, NATIVE, END, PREDICATE -> conditions.constant(pattern(pattern));
            case LINE_START -> conditions.constant(true);
            case RECALL -> recallsEmpty ? bitOfName(((Pattern.Recall) pattern).name()) : conditions.constant(false);
            case REMEMBER -> condition(((Pattern.Remember) pattern).body(), conditions);
            case REFERENCE -> bitOf(((Pattern.Reference) pattern).token());
            case CHOICE -> conditions.any(Conditions.each(pattern.parts(), inner));
            case REPEAT ->
                ((Pattern.Repeat) pattern).count().min() == 0
                        ? conditions.constant(true)
                        : condition(((Pattern.Repeat) pattern).body(), conditions);
            case SEQUENCE, LONGEST, NON_GREEDY -> conditions.all(Conditions.each(pattern.parts(), inner));
        };
    }
}
