package dev.ichor.processor.grammar.facts;

import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Finds the tokens that rules can start with. */
final class FirstTokens {
    private final Grammar grammar;
    private final Nullability nullability;

    FirstTokens(Grammar grammar) {
        this.grammar = grammar;
        this.nullability = Nullability.of(grammar);
    }

    /** The tokens that an error lists where one of these rules should start. */
    BitSet of(List<Integer> rules) {
        return find(rules, this::leadingParts);
    }

    /** Whether a root asks for a byte order mark first. One that is optional may as well be passed over. */
    boolean asksForByteOrderMark() {
        BitSet tokens = find(grammar.roots(), expr -> isOptional(expr) ? List.of() : leadingParts(expr));
        return tokens.stream()
                .mapToObj(grammar::token)
                .anyMatch(token -> token.literal()
                        .filter(literal -> literal.text().equals("\uFEFF"))
                        .isPresent());
    }

    private static boolean isOptional(Expr expr) {
        return expr instanceof Expr.Repeat repeat && repeat.count().min() == 0;
    }

    private BitSet find(List<Integer> rules, Function<Expr, List<Expr>> inside) {
        BitSet tokens = new BitSet();
        BitSet entered = new BitSet();
        Deque<Expr> work = new ArrayDeque<>();
        rules.forEach(rule -> enter(rule, entered, work));
        while (!work.isEmpty()) {
            Expr expr = work.remove();
            Runnable step = switch (expr.tag()) {
                case TAKE -> () -> tokens.set(((Expr.Take) expr).token());
                case CALL -> () -> enter(((Expr.Call) expr).rule(), entered, work);
                case NATIVE ->
                    () -> grammar.hook(((Expr.Native) expr).hook())
                            .leading()
                            .forEach(rule -> enter(rule, entered, work));
                case ANY, TRIVIA, AHEAD -> () -> {};
                case SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE, ADJACENT, LAYOUT -> () -> work.addAll(inside.apply(expr));
            };
            step.run();
        }
        return tokens;
    }

    private void enter(int rule, BitSet entered, Deque<Expr> work) {
        if (!entered.get(rule)) {
            entered.set(rule);
            grammar.rule(rule).alternatives().forEach(alternative -> work.add(alternative.body()));
        }
    }

    /** What stands behind {@code &} is not tried at a wrong token, so no error lists it. */
    private List<Expr> leadingParts(Expr expr) {
        List<Expr> parts = expr.parts();
        for (int i = 0; expr.tag() == Expr.Tag.SEQUENCE && i < parts.size(); i++) {
            if (!nullability.expr(parts.get(i)) || (parts.get(i) instanceof Expr.Ahead ahead && !ahead.negated())) {
                return parts.subList(0, i + 1);
            }
        }
        return parts;
    }
}
