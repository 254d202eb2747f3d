package dev.ichor.processor.cli.cases;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.facts.Variants;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.spi.AbstractParser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Works out which options of its nested choices one node has used. A tree does not record that, so the node's children
 * are matched against its alternative again. Predicates are passed over, and options that fit equally well all count.
 *
 * <p>A position is the number of children before it.
 */
final class Groups {
    private final Grammar grammar;
    private final Variants variants;
    private final List<Match> children;
    private final ObjIntConsumer<Expr> used;

    /** {@code used} is given a choice and the index of an option. */
    Groups(Grammar grammar, Variants variants, Node node, ObjIntConsumer<Expr> used) {
        this.grammar = grammar;
        this.variants = variants;
        this.children = node.children();
        this.used = used;
    }

    void match(Expr body) {
        mark(body, Set.of(0), Set.of(children.size()));
    }

    /** Reports the options that lie on some way through an expression from one of its starts to one of its ends. */
    private void mark(Expr expr, Set<Integer> starts, Set<Integer> ends) {
        Runnable step = switch (expr.tag()) {
            case TAKE, ANY, CALL, NATIVE, TRIVIA, AHEAD -> () -> {};
            case SEQUENCE, TEXT_CAPTURE, ADJACENT, LAYOUT -> () -> markRow(expr.parts(), starts, ends);
            case CHOICE -> () -> markOptions(expr, starts, ends);
            case REPEAT -> () -> markRounds((Expr.Repeat) expr, starts, ends);
        };
        step.run();
    }

    private void markRow(List<Expr> items, Set<Integer> starts, Set<Integer> ends) {
        List<Set<Integer>> before = new ArrayList<>(List.of(starts));
        items.forEach(item -> before.add(pass(item, before.get(before.size() - 1), 1)));
        Set<Integer> after = ends;
        for (int i = items.size() - 1; i >= 0; i--) {
            mark(items.get(i), before.get(i), after);
            after = pass(items.get(i), after, -1);
        }
    }

    private void markOptions(Expr choice, Set<Integer> starts, Set<Integer> ends) {
        for (int i = 0; i < choice.parts().size(); i++) {
            Expr option = choice.parts().get(i);
            if (pass(option, starts, 1).stream().anyMatch(ends::contains)) {
                used.accept(choice, i);
                mark(option, starts, ends);
            }
        }
    }

    private void markRounds(Expr.Repeat repeat, Set<Integer> starts, Set<Integer> ends) {
        Count others = new Count(0, repeat.count().max() - 1);
        mark(repeat.body(), rounds(repeat.body(), others, starts, 1), rounds(repeat.body(), others, ends, -1));
    }

    /** The positions on the other side of an expression. The direction is 1 for forwards and -1 for backwards. */
    private Set<Integer> pass(Expr expr, Set<Integer> from, int direction) {
        if (from.isEmpty()) {
            return from;
        }
        return switch (expr.tag()) {
            case TAKE ->
                passChild(from, direction, child -> child instanceof Token token && takes((Expr.Take) expr, token));
            case ANY -> passChild(from, direction, Token.class::isInstance);
            case CALL -> {
                String rule = variants.original(((Expr.Call) expr).rule()).name();
                yield passChild(
                        from,
                        direction,
                        child -> child instanceof Node node && node.rule().equals(rule));
            }
            case NATIVE -> IntStream.rangeClosed(0, children.size()).boxed().collect(Collectors.toSet());
            case TRIVIA, AHEAD -> from;
            case SEQUENCE, TEXT_CAPTURE, ADJACENT, LAYOUT -> {
                Set<Integer> at = from;
                int count = expr.parts().size();
                for (int i = 0; i < count; i++) {
                    at = pass(expr.parts().get(direction > 0 ? i : count - 1 - i), at, direction);
                }
                yield at;
            }
            case CHOICE ->
                expr.parts().stream()
                        .flatMap(option -> pass(option, from, direction).stream())
                        .collect(Collectors.toSet());
            case REPEAT -> rounds(((Expr.Repeat) expr).body(), ((Expr.Repeat) expr).count(), from, direction);
        };
    }

    private Set<Integer> rounds(Expr body, Count count, Set<Integer> from, int direction) {
        Set<Integer> newest = from;
        for (int round = 0; round < count.min(); round++) {
            newest = pass(body, newest, direction);
        }
        Set<Integer> reached = new HashSet<>(newest);
        for (int round = count.min(); round < count.max() && !newest.isEmpty(); round++) {
            newest = new HashSet<>(pass(body, newest, direction));
            newest.removeIf(reached::contains);
            reached.addAll(newest);
        }
        return reached;
    }

    private Set<Integer> passChild(Set<Integer> from, int direction, Predicate<Match> fits) {
        return from.stream()
                .filter(at -> at + direction >= 0 && at + direction <= children.size())
                .filter(at -> fits.test(children.get(Math.min(at, at + direction))))
                .map(at -> at + direction)
                .collect(Collectors.toSet());
    }

    private boolean takes(Expr.Take take, Token token) {
        return grammar.token(take.token()).acceptedKinds().contains(AbstractParser.kindOf(token));
    }
}
