package dev.ichor.processor.ambiguity;

import dev.ichor.processor.ambiguity.Ambiguity.Reading;
import dev.ichor.processor.ambiguity.Chart.Item;
import dev.ichor.processor.ambiguity.Chart.Link;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.AbstractParser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Walks a tree beside the {@link Chart} of its tokens, and notes where another way leads to a place that the tree passes. */
public final class Ambiguities {
    /** A node, and the items that end its rule wherever its parent could have used it. */
    private record Visit(Node node, List<Item> ends) {}

    private final Grammar grammar;
    private final Routes routes;

    /** Prepares for a grammar that is not on {@code peg}. One thread may then search many trees. */
    public Ambiguities(Grammar grammar) {
        this.grammar = grammar;
        routes = new Routes(grammar);
    }

    /**
     * Returns the places by their starts, the outer ones first.
     *
     * @throws Steps.Exceeded if the readings are too many to follow
     */
    public List<Ambiguity> in(Tree tree) {
        int[] stream = tree.tokens().stream().mapToInt(AbstractParser::kindOf).toArray();
        Chosen chosen = new Chosen(tree, grammar, routes.variants);
        // Where operators compete with something else, levels leave the choice to glr's tie-break, which may go against
        // them.
        return search(tree, stream, chosen, /* lenient= */ false)
                .or(() -> search(tree, stream, chosen, /* lenient= */ true))
                .orElseThrow(() -> new IllegalStateException("the tree is no reading of its tokens"));
    }

    /** Gives nothing if the tree is not in the chart. */
    private Optional<List<Ambiguity>> search(Tree tree, int[] stream, Chosen chosen, boolean lenient) {
        Steps steps = new Steps();
        Chart chart = new Chart(routes, stream, chosen, lenient, steps);
        List<Ambiguity> found = new ArrayList<>();
        Deque<Visit> waiting = new ArrayDeque<>();
        waiting.add(new Visit(tree.root(), chart.parse(grammar.roots().get(0))));
        while (!waiting.isEmpty()) {
            Visit visit = waiting.remove();
            TakenWay way = TakenWay.of(visit.node(), visit.ends(), grammar).orElse(null);
            if (way == null) {
                return Optional.empty();
            }
            Comparison comparison = new Comparison(way, steps);
            found.addAll(comparison.rivals(visit.ends()));
            Iterator<Node> children = visit.node().children().stream()
                    .filter(Node.class::isInstance)
                    .map(Node.class::cast)
                    .iterator();
            for (int i = 0; i < way.links().size(); i++) {
                if (way.links().get(i).piece().sort() == Piece.Sort.NODE) {
                    waiting.add(new Visit(children.next(), comparison.endsOfChild(i)));
                }
            }
        }
        return Optional.of(found.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Ambiguity::from).thenComparingInt(each -> -each.to()))
                .toList());
    }

    /** Compares the way that one node took with those that join it, from its end to its start. */
    private static final class Comparison {
        private final TakenWay way;
        private final Steps steps;
        private final Map<Item, Integer> indexes = new HashMap<>();
        /** For each link of the way, the results of all links with that piece. Levels and variants split a match into several. */
        private final Map<Integer, List<Chart.Result>> results = new HashMap<>();

        private final List<Ambiguity> found = new ArrayList<>();
        /** The first link that a finding covers. Ways that join later than this add nothing new. */
        private int covered;

        Comparison(TakenWay way, Steps steps) {
            this.way = way;
            this.steps = steps;
            covered = way.links().size();
            for (int i = 0; i < covered; i++) {
                indexes.put(way.item(i), i);
                keep(i, way.links().get(i));
            }
        }

        List<Ambiguity> rivals(List<Item> ends) {
            int last = way.links().size();
            for (Item end : ends) {
                if (end.links.isEmpty()) {
                    compare(end, List.of(), 0, last);
                }
                follow(end, last);
            }
            for (int i = last - 1; i > 0; i--) {
                follow(way.item(i), i);
            }
            return found;
        }

        List<Item> endsOfChild(int link) {
            return results.getOrDefault(link, List.of()).stream()
                    .distinct()
                    .flatMap(result -> result.ends.stream())
                    .toList();
        }

        /** Follows each link of an item back to the taken way, which it joins after so many links. */
        private void follow(Item item, int joins) {
            for (Link last : item.links) {
                List<Link> detour = new ArrayList<>(List.of(last));
                Item at = last.previous();
                while (!indexes.containsKey(at) && !at.links.isEmpty()) {
                    steps.take(at.position);
                    // An item's first link is older than the item, so this ends.
                    detour.add(at.links.get(0));
                    at = at.links.get(0).previous();
                }
                Collections.reverse(detour);
                compare(item, detour, indexes.getOrDefault(at, 0), joins);
            }
        }

        private void compare(Item item, List<Link> detour, int leaves, int joins) {
            Alternative alternative = item.state.planned.alternative();
            // A variant repeats the alternatives of its rule.
            boolean same = alternative.place().equals(way.alternative().place());
            int from = leaves;
            int to = joins;
            List<Link> other = detour;
            while (same && from < to && !other.isEmpty() && isTaken(other.get(0), from)) {
                keep(from++, other.get(0));
                other = other.subList(1, other.size());
            }
            while (same && from < to && !other.isEmpty() && isTaken(other.get(other.size() - 1), to - 1)) {
                keep(--to, other.get(other.size() - 1));
                other = other.subList(0, other.size() - 1);
            }
            boolean differs = !same || from < to || !other.isEmpty();
            if (differs && (found.isEmpty() || (to <= covered && from < covered))) {
                covered = from;
                found.add(new Ambiguity(
                        way.item(from).position,
                        way.item(to).position,
                        reading(way.alternative(), way.links().subList(from, to)),
                        reading(alternative, other)));
            }
        }

        private boolean isTaken(Link link, int index) {
            return link.piece().equals(way.links().get(index).piece());
        }

        private void keep(int index, Link link) {
            if (link.result() != null) {
                results.computeIfAbsent(index, unused -> new ArrayList<>()).add(link.result());
            }
        }

        private static Reading reading(Alternative alternative, List<Link> links) {
            return new Reading(alternative, links.stream().map(Link::piece).toList());
        }
    }
}
