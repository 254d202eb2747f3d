package dev.ichor.processor.emit.peg;

import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.peg.ChoiceTable;
import dev.ichor.processor.peg.Lookahead;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Upper bounds on the bytecode of a matcher's parts, which keep each method under the 8,000 bytes that HotSpot compiles. */
final class MatcherSizes {
    /** What a method may take, apart from its first and last few statements. */
    static final int METHOD = 7_500;

    /** A larger part gets a method of its own even where there is room, as small methods are compiled sooner. */
    static final int LARGEST_INLINED = 900;

    /** A larger option gets a method of its own if it stands in several cases of a switch. */
    static final int LARGEST_COPIED = 140;

    /** The most parts of a sequence or a choice that one method holds. */
    static final int WIDEST = 36;

    /** A call and the test of its result, or a token with its test and capture. */
    static final int ITEM = 46;

    /** What surrounds an option or a round: guards, saving and retreating, and making the node. */
    private static final int ATTEMPT = 125;

    private static final int LARGEST_SWITCH = 1_200;
    private static final int MOST_ATTEMPTS = 42;

    private final Lookahead lookahead;
    private final IdentityHashMap<Expr, Integer> sizes = new IdentityHashMap<>();

    MatcherSizes(Lookahead lookahead) {
        this.lookahead = lookahead;
    }

    /** The size of an expression with all its parts in place, or a size that is too large for that. */
    int of(Expr expr) {
        Integer known = sizes.get(expr);
        if (known == null) {
            long parts = expr.parts().stream().mapToLong(this::of).sum();
            known = parts > LARGEST_INLINED ? METHOD : (int) parts + shell(expr) + copies(expr);
            sizes.put(expr, known);
        }
        return known;
    }

    /** The size of an expression without its parts. */
    int shell(Expr expr) {
        return switch (expr.tag()) {
            case SEQUENCE -> 0;
            case CHOICE -> shell(expr.parts());
            case REPEAT, AHEAD -> ATTEMPT;
            case TAKE, ANY, CALL, NATIVE, TRIVIA, TEXT_CAPTURE, ADJACENT, LAYOUT -> ITEM;
        };
    }

    int shell(List<Expr> options) {
        return switchOf(options)
                .map(dispatch -> switchSize(dispatch.kinds()) + ATTEMPT * attempts(dispatch, options.size()))
                .orElse(ATTEMPT * options.size());
    }

    private int copies(Expr expr) {
        List<Expr> options = expr.parts();
        return expr instanceof Expr.Choice ? LARGEST_COPIED * (attempts(options) - options.size()) : 0;
    }

    /** In how many places the options of a choice stand. */
    int attempts(List<Expr> options) {
        return switchOf(options)
                .map(dispatch -> attempts(dispatch, options.size()))
                .orElse(options.size());
    }

    private static int attempts(ChoiceTable dispatch, int options) {
        return IntStream.range(0, options)
                .map(option -> Math.max(1, dispatch.uses(option)))
                .sum();
    }

    /** The switch for a choice, unless it is better or smaller to test its options in turn. */
    Optional<ChoiceTable> switchOf(List<Expr> options) {
        if (options.size() <= 2 || options.size() > WIDEST) {
            return Optional.empty();
        }
        return Optional.of(ChoiceTable.of(options, lookahead))
                .filter(dispatch -> dispatch.cases().size() > 1
                        && switchSize(dispatch.kinds()) <= LARGEST_SWITCH
                        && attempts(dispatch, options.size()) <= MOST_ATTEMPTS);
    }

    // javac writes a jump table if that has at most five cells for each label, and otherwise sorted pairs.
    private static int switchSize(BitSet kinds) {
        int range = kinds.length() - kinds.nextSetBit(0);
        return 24 + Math.max(8 * kinds.cardinality(), 4 * Math.min(range, 5 * kinds.cardinality()));
    }

    /** Cuts a list that is too wide for one method into as many runs as one method holds, or fewer. */
    static <T> List<List<T>> runs(List<T> items) {
        int length = Math.max(WIDEST, (items.size() + WIDEST - 1) / WIDEST);
        List<List<T>> runs = new ArrayList<>();
        for (int from = 0; from < items.size(); from += length) {
            runs.add(items.subList(from, Math.min(items.size(), from + length)));
        }
        return runs;
    }
}
