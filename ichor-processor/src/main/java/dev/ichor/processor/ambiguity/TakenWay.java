package dev.ichor.processor.ambiguity;

import dev.ichor.processor.ambiguity.Chart.Item;
import dev.ichor.processor.ambiguity.Chart.Link;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Text;
import dev.ichor.runtime.spi.AbstractParser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The way through a {@link Chart} that one node of the tree took: its links in order, and the item that they lead to. */
record TakenWay(List<Link> links, Item end) {
    /** The item before a link, or the end after the last. */
    Item item(int index) {
        return index < links.size() ? links.get(index).previous() : end;
    }

    Alternative alternative() {
        return end.state.planned.alternative();
    }

    /** Searches back from the items that end the node's rule. */
    static Optional<TakenWay> of(Node node, List<Item> ends, Grammar grammar) {
        Search search = new Search(node, grammar);
        int alternative = AbstractParser.alternativeOf(node);
        return ends.stream()
                .filter(end -> end.state.planned.alternative().id() == alternative)
                .flatMap(end -> search.from(end).stream())
                .findFirst();
    }

    private static final class Search {
        /** An item, and how many children lie before it. */
        private record Stop(Item item, int children) {}

        /** A stop, and the way on from it. */
        private record Trail(
                Stop stop, @Nullable Link link, @Nullable Trail rest) {}

        private record Edge(Piece.Sort sort, String name, int position) {}

        private final Grammar grammar;
        private final List<Match> children;
        private final Map<Match, String> names = new HashMap<>();
        private final Set<Edge> edgesOfTexts = new HashSet<>();

        Search(Node node, Grammar grammar) {
            this.grammar = grammar;
            children = node.children();
            for (String name : node.captures().names()) {
                for (Match match : node.captures().list(name)) {
                    if (match instanceof Text) {
                        edgesOfTexts.add(new Edge(Piece.Sort.TEXT_START, name, match.from()));
                        edgesOfTexts.add(new Edge(Piece.Sort.TEXT_END, name, match.to()));
                    } else {
                        names.put(match, name);
                    }
                }
            }
        }

        Optional<TakenWay> from(Item end) {
            Set<Stop> seen = new HashSet<>();
            Deque<Trail> waiting = new ArrayDeque<>(List.of(new Trail(new Stop(end, children.size()), null, null)));
            while (!waiting.isEmpty()) {
                Trail trail = waiting.pop();
                int left = trail.stop().children();
                if (left == 0 && trail.stop().item().links.isEmpty()) {
                    return Optional.of(new TakenWay(links(trail), end));
                }
                for (Link link : trail.stop().item().links) {
                    Stop stop = new Stop(link.previous(), isChild(link.piece()) ? left - 1 : left);
                    if (fits(link.piece(), left) && seen.add(stop)) {
                        waiting.push(new Trail(stop, link, trail));
                    }
                }
            }
            return Optional.empty();
        }

        private static List<Link> links(Trail whole) {
            List<Link> links = new ArrayList<>();
            for (Trail trail = whole; trail != null && trail.link() != null; trail = trail.rest()) {
                links.add(trail.link());
            }
            return links;
        }

        private static boolean isChild(Piece piece) {
            return piece.sort() == Piece.Sort.TOKEN || piece.sort() == Piece.Sort.NODE;
        }

        private boolean fits(Piece piece, int left) {
            String name =
                    piece.slot() == Slot.NONE ? "" : grammar.slot(piece.slot()).name();
            if (!isChild(piece)) {
                return edgesOfTexts.contains(new Edge(piece.sort(), name, piece.from()));
            } else if (left == 0) {
                return false;
            }
            Match child = children.get(left - 1);
            boolean sameSort = child instanceof Node node
                    ? piece.sort() == Piece.Sort.NODE
                            && node.rule().equals(grammar.rule(piece.rule()).name())
                    : piece.sort() == Piece.Sort.TOKEN;
            return sameSort && child.from() == piece.from() && name.equals(names.getOrDefault(child, ""));
        }
    }
}
