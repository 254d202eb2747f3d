package dev.ichor.processor.ambiguity;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Every tree of a few tokens, by trying every split. Levels are applied as the manual words them. */
final class AllTrees {
    /** Its parts are trees, and strings for tokens and captures. */
    record Tree(Alternative alternative, List<Object> parts) {
        List<Tree> children() {
            return parts.stream()
                    .filter(Tree.class::isInstance)
                    .map(Tree.class::cast)
                    .toList();
        }

        Stream<Level> edge(boolean left) {
            return (left ? alternative.startsWithRule() : alternative.endsWithRule())
                    ? Stream.concat(alternative.level().stream(), operand(left).edge(left))
                    : Stream.empty();
        }

        Tree operand(boolean left) {
            return children().get(left ? 0 : children().size() - 1);
        }

        boolean obeysLevels() {
            return alternative.level().stream()
                    .allMatch(own -> (!alternative.startsWithRule()
                                    || operand(true)
                                            .edge(false)
                                            .allMatch(inner -> wins(inner, own, Level.Associativity.LEFT)))
                            && (!alternative.endsWithRule()
                                    || operand(false)
                                            .edge(true)
                                            .allMatch(inner -> wins(inner, own, Level.Associativity.RIGHT))));
        }

        private static boolean wins(Level inner, Level outer, Level.Associativity onTie) {
            return inner.number() > outer.number()
                    || (inner.number() == outer.number() && inner.associativity() == onTie);
        }

        @Override
        public int hashCode() {
            return 31 * alternative.id() + parts.hashCode();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Tree tree && tree.alternative.id() == alternative.id() && tree.parts.equals(parts);
        }
    }

    private final Grammar grammar;
    private final List<String> kinds;
    private final Map<List<Integer>, Set<Tree>> trees = new HashMap<>();

    /** Fills in short ranges first, each until nothing is new. */
    AllTrees(Grammar grammar, List<String> kinds) {
        this.grammar = grammar;
        this.kinds = kinds;
        for (int length = 0; length <= kinds.size(); length++) {
            for (int from = 0; from + length <= kinds.size(); from++) {
                boolean grown = true;
                while (grown) {
                    grown = grow(from, from + length);
                }
            }
        }
    }

    Set<Tree> of(int rule, int from, int to) {
        return trees.computeIfAbsent(List.of(rule, from, to), unused -> new HashSet<>());
    }

    private boolean grow(int from, int to) {
        boolean grown = false;
        for (Alternative alternative : grammar.alternatives()) {
            for (List<Object> parts : ways(alternative.body(), from, to)) {
                Tree tree = new Tree(alternative, parts);
                grown |= tree.obeysLevels() && of(alternative.rule(), from, to).add(tree);
            }
        }
        return grown;
    }

    private List<List<Object>> ways(Expr expr, int from, int to) {
        return switch (expr.tag()) {
            case TAKE -> {
                Expr.Take take = (Expr.Take) expr;
                boolean fits =
                        to == from + 1 && grammar.token(take.token()).name().equals(kinds.get(from));
                yield fits ? List.of(List.of("token " + take.slot())) : List.of();
            }
            case CALL -> {
                Expr.Call call = (Expr.Call) expr;
                yield of(call.rule(), from, to).stream()
                        .map(tree -> List.<Object>of("node " + call.slot(), tree))
                        .toList();
            }
            case SEQUENCE -> row(expr.parts(), from, to);
            case CHOICE ->
                expr.parts().stream()
                        .flatMap(option -> ways(option, from, to).stream())
                        .toList();
            case REPEAT -> rounds((Expr.Repeat) expr, 0, from, to);
            case TEXT_CAPTURE -> {
                Expr.TextCapture text = (Expr.TextCapture) expr;
                yield product(
                        product(List.of(List.of("text " + text.slot())), ways(text.body(), from, to)),
                        List.of(List.of("end")));
            }
            case ANY, NATIVE, TRIVIA, AHEAD, ADJACENT, LAYOUT -> throw new IllegalArgumentException(expr.toString());
        };
    }

    private List<List<Object>> row(List<Expr> items, int from, int to) {
        if (items.isEmpty()) {
            return from == to ? List.of(List.of()) : List.of();
        }
        List<List<Object>> ways = new ArrayList<>();
        for (int split = from; split <= to; split++) {
            List<List<Object>> first = ways(items.get(0), from, split);
            if (!first.isEmpty()) {
                ways.addAll(product(first, row(items.subList(1, items.size()), split, to)));
            }
        }
        return ways;
    }

    private List<List<Object>> rounds(Expr.Repeat repeat, int done, int from, int to) {
        List<List<Object>> ways = new ArrayList<>();
        if (from == to && done >= repeat.count().min()) {
            ways.add(List.of());
        }
        for (int split = from; split <= to && done < repeat.count().max(); split++) {
            List<List<Object>> first = ways(repeat.body(), from, split);
            if (!first.isEmpty()) {
                ways.addAll(product(first, rounds(repeat, done + 1, split, to)));
            }
        }
        return ways;
    }

    private static List<List<Object>> product(List<List<Object>> first, List<List<Object>> second) {
        return first.stream()
                .flatMap(one -> second.stream()
                        .map(other ->
                                Stream.concat(one.stream(), other.stream()).toList()))
                .distinct()
                .toList();
    }
}
