package dev.ichor.processor.lr.flat;

import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.lr.flat.Paths.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * Rewrites each alternative right-linearly: a helper stands for all that remains of it. Nothing is reduced before the
 * alternative ends, so its groups and loops cause no conflict of their own (Heilbrunner, "On the definition of ELR(k)
 * and ELL(k) grammars").
 *
 * <p>A helper with just one production changes no decision, so there is one only where paths part, or where they join
 * before a long stretch.
 */
public final class RightLinear {
    /** The most symbols that are written out again for each path that reaches them, to save a reduction. */
    private static final int LONGEST_COPY = 2;

    private final List<Production> productions = new ArrayList<>();
    private final List<List<Place>> places = new ArrayList<>();
    private final Queue<Point> undefined = new ArrayDeque<>();
    private final Grammar grammar;
    private int nonterminalCount;

    public RightLinear(Grammar grammar, Effort effort) {
        this.grammar = grammar;
        nonterminalCount = grammar.rules().size();
        Paths paths = new Paths(grammar, effort);
        for (Alternative alternative : grammar.alternatives()) {
            Point start = paths.of(alternative);
            if (start.entries == 0) {
                define(alternative.rule(), start, alternative);
            } else {
                add(alternative.rule(), start, false, alternative);
            }
            while (!undefined.isEmpty()) {
                Point point = undefined.remove();
                define(point.helper, point, alternative);
            }
        }
    }

    public FlatGrammar flat() {
        return new FlatGrammar(grammar, nonterminalCount, List.copyOf(productions), true);
    }

    /** Where the author wrote a symbol of a production, which must not be a helper. */
    public Place place(int production, int position) {
        return places.get(production).get(position);
    }

    private void define(int head, Point point, Alternative alternative) {
        if (point instanceof Paths.Fork fork) {
            fork.options.forEach(option -> add(head, option, false, alternative));
        } else {
            add(head, point, true, alternative);
        }
    }

    /** Adds the production that runs from a point to the next helper, or to the end. */
    private void add(int head, Point start, boolean definesStart, Alternative alternative) {
        List<Symbol> symbols = new ArrayList<>();
        List<Step> plan = new ArrayList<>();
        List<Place> written = new ArrayList<>();
        Point point = start;
        for (boolean own = definesStart; point instanceof Paths.Link link && (own || !needsHelper(link)); own = false) {
            link.step(symbols.size()).ifPresent(plan::add);
            if (link instanceof Paths.Match match) {
                symbols.add(match.symbol);
                written.add(match.place);
            }
            point = link.next;
        }
        if (!(point instanceof Paths.End)) {
            plan.add(new Step.Splice(symbols.size()));
            symbols.add(new Symbol.Nonterminal(helper(point)));
        }
        productions.add(new Production(head, List.copyOf(symbols), List.copyOf(plan), alternative));
        places.add(written);
    }

    private static boolean needsHelper(Paths.Link link) {
        return link.entries > 1 && link.stretch > LONGEST_COPY;
    }

    private int helper(Point point) {
        if (point.helper < 0) {
            point.helper = nonterminalCount++;
            undefined.add(point);
        }
        return point.helper;
    }
}
