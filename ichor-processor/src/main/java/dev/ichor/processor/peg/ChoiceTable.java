package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Expr;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The options of a choice that are worth trying, for each kind of next token. Options are known by their indexes.
 *
 * @param cases in the order of their first options
 * @param otherwise the options for any other kind, which are those that may match nothing
 */
public record ChoiceTable(List<Case> cases, List<Integer> otherwise) {
    /** Kinds that have the same options. */
    public record Case(BitSet kinds, List<Integer> options) {}

    public static ChoiceTable of(List<Expr> options, Lookahead lookahead) {
        List<BitSet> firsts = options.stream().map(lookahead::first).toList();
        List<Boolean> nullable = options.stream().map(lookahead::isNullable).toList();
        BitSet all = new BitSet();
        firsts.forEach(all::or);
        List<Integer> otherwise =
                IntStream.range(0, options.size()).filter(nullable::get).boxed().toList();
        Map<List<Integer>, BitSet> kinds = new LinkedHashMap<>();
        all.stream().forEach(kind -> {
            List<Integer> viable = IntStream.range(0, options.size())
                    .filter(option -> nullable.get(option) || firsts.get(option).get(kind))
                    .boxed()
                    .toList();
            kinds.computeIfAbsent(viable, key -> new BitSet()).set(kind);
        });
        kinds.remove(otherwise);
        List<Case> cases = new ArrayList<>();
        kinds.forEach((viable, set) -> cases.add(new Case(set, viable)));
        cases.sort((a, b) -> Integer.compare(a.options().get(0), b.options().get(0)));
        return new ChoiceTable(cases, otherwise);
    }

    /** The kinds that have a case. */
    public BitSet kinds() {
        BitSet all = new BitSet();
        cases.forEach(each -> all.or(each.kinds()));
        return all;
    }

    /** In how many places an option stands. */
    public int uses(int option) {
        return (int) cases.stream()
                        .filter(each -> each.options().contains(option))
                        .count()
                + (otherwise.contains(option) ? 1 : 0);
    }
}
