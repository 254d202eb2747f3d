package dev.ichor.processor.ll;

import dev.ichor.runtime.spi.LlOp;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What is known of the rest of a rule, from each state on: how short it can be, and which kinds can start and follow it.
 * Predicates and {@code EOF} are taken to hold, so a set may be too large but never too small. Callers may not change
 * the sets.
 */
final class Remainders {
    /** The cost of a token. A call costs 1, so that following the cheapest options comes to an end. */
    private static final long TOKEN = 1 << 16;

    private static final long ENDLESS = 1L << 60;
    private static final BitSet NONE = new BitSet();

    private final Network network;
    private final long[] costs;
    private final BitSet nullable = new BitSet();
    private final BitSet[] firsts;
    private final BitSet[] follows;

    Remainders(Network network) {
        this.network = network;
        costs = new long[network.size()];
        Arrays.fill(costs, ENDLESS);
        firsts = new BitSet[network.size()];
        Arrays.fill(firsts, NONE);
        follows = new BitSet[network.grammar.rules().size()];
        Arrays.setAll(follows, rule -> new BitSet());

        List<List<Integer>> readers = new ArrayList<>();
        IntStream.range(0, network.size()).forEach(id -> readers.add(new ArrayList<>(1)));
        for (int id = 0; id < network.size(); id++) {
            for (int read : network.state(id).successors()) {
                readers.get(read).add(id);
            }
            if (network.state(id) instanceof State.Call call) {
                readers.get(network.start(call.rule())).add(id);
            }
        }
        settle(network.size(), this::lowerCost, readers::get);
        settle(network.size(), this::widenFirst, readers::get);
        findFollows();
    }

    /** Whether there is any way from a state to the end of its rule. */
    boolean canEnd(int state) {
        return costs[state] < ENDLESS;
    }

    /** The fewest tokens on such a way. */
    int rest(int state) {
        return (int) Math.min(costs[state] / TOKEN, 1 << 20);
    }

    long cost(int state) {
        return costs[state];
    }

    /** Whether the rule can end without another token. */
    boolean isNullable(int state) {
        return nullable.get(state);
    }

    /** The kinds of the next token, if the rule takes one. */
    BitSet first(int state) {
        return firsts[state];
    }

    /**
     * The kinds that can follow a rule where it is not the right operand of one of its own operators. What follows it there
     * is one of these too, or else another operator.
     */
    BitSet follow(int rule) {
        return follows[rule];
    }

    /** The kinds of the next token, whether or not this rule takes it. */
    BitSet next(int state) {
        return isNullable(state) ? union(first(state), follow(network.owner(state))) : first(state);
    }

    /** Updates numbered values until none changes, given who reads each. */
    private static void settle(int count, IntPredicate update, IntFunction<List<Integer>> readers) {
        Deque<Integer> open = new ArrayDeque<>();
        BitSet isOpen = new BitSet();
        // The rules that were found last tend to call the fewest others.
        IntStream.range(0, count).forEach(id -> open.add(count - 1 - id));
        isOpen.set(0, count);
        while (!open.isEmpty()) {
            int id = open.remove();
            isOpen.clear(id);
            if (update.test(id)) {
                for (int reader : readers.apply(id)) {
                    if (!isOpen.get(reader)) {
                        isOpen.set(reader);
                        open.add(reader);
                    }
                }
            }
        }
    }

    private boolean lowerCost(int id) {
        State state = network.state(id);
        long cost = state instanceof State.Exit ? 0 : ENDLESS;
        for (int next : state.successors()) {
            cost = Math.min(cost, costs[next]);
        }
        if (state instanceof State.Take) {
            cost = sum(cost, TOKEN);
        } else if (state instanceof State.Call call) {
            cost = sum(sum(cost, 1), costs[network.start(call.rule())]);
        } else if (state instanceof State.Pass pass && (pass.op() == LlOp.AT_END || pass.op() == LlOp.PREDICATE)) {
            // A way that needs neither is surer to match the tokens that recovery makes for it.
            cost = sum(cost, TOKEN + TOKEN / 2);
        }
        boolean lowered = cost < costs[id];
        costs[id] = cost;
        return lowered;
    }

    private static long sum(long one, long other) {
        return one == ENDLESS || other == ENDLESS ? ENDLESS : Math.min(one + other, ENDLESS - 1);
    }

    private boolean widenFirst(int id) {
        State state = network.state(id);
        BitSet first = firsts[id];
        boolean empty = state instanceof State.Exit;
        boolean goesOn = canEnd(id);
        if (goesOn && state instanceof State.Take take) {
            first = take.kinds();
            goesOn = false;
        } else if (goesOn && state instanceof State.Call call) {
            first = union(first, firsts[network.start(call.rule())]);
            goesOn = nullable.get(network.start(call.rule()));
        }
        for (int next : goesOn ? state.successors() : List.<Integer>of()) {
            first = union(first, firsts[next]);
            empty |= nullable.get(next);
        }
        boolean widened = !first.equals(firsts[id]) || empty != nullable.get(id);
        firsts[id] = first;
        nullable.set(id, empty);
        return widened;
    }

    /** It is one of the two if that will do, so that most states share their sets. */
    private static BitSet union(BitSet one, BitSet other) {
        if (one.isEmpty() || other.isEmpty()) {
            return one.isEmpty() ? other : one;
        }
        BitSet both = (BitSet) other.clone();
        both.or(one);
        return both.equals(other) ? other : both;
    }

    private void findFollows() {
        network.grammar.roots().forEach(root -> follows[root].set(Schema.END));
        List<List<Integer>> lastCallees = new ArrayList<>();
        IntStream.range(0, follows.length).forEach(rule -> lastCallees.add(new ArrayList<>()));
        for (int rule = 0; rule < follows.length; rule++) {
            for (int next : continuations(rule)) {
                follows[rule].or(first(next));
                if (isNullable(next)) {
                    lastCallees.get(network.owner(next)).add(rule);
                }
            }
        }
        settle(follows.length, this::inheritFollows, lastCallees::get);
    }

    private boolean inheritFollows(int rule) {
        int before = follows[rule].cardinality();
        for (int next : continuations(rule)) {
            if (isNullable(next)) {
                follows[rule].or(follows[network.owner(next)]);
            }
        }
        return follows[rule].cardinality() > before;
    }

    /** The states that come after the calls of a rule, but for those that are right operands. */
    List<Integer> continuations(int rule) {
        List<Integer> continuations = new ArrayList<>();
        for (int caller : network.callers(rule)) {
            if (network.state(caller) instanceof State.Call call && call.floor() == 0) {
                continuations.add(call.next());
            }
        }
        return continuations;
    }
}
