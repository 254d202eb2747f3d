package dev.ichor.processor.ll;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The kinds that can come second from a state on, when the first is one of some kinds. They may lie after the end of the
 * rule, in any of its callers. A set may be too large but never too small.
 */
final class Seconds {
    /** Rules that are nested deeper are not looked into. */
    private static final int DEEPEST = 200;

    /** A second token is only a short cut, so a vast grammar does without it once this many states were visited. */
    private static final int MOST_VISITS = 3_000_000;

    private final Network network;
    private final Remainders remainders;
    private final Map<BitSet, After> known = new HashMap<>();
    private int visits;

    /** What can come second inside a rule, and whether the rule may end after the first token instead. */
    private static final class Found {
        final BitSet kinds = new BitSet();
        boolean mayEnd;
    }

    Seconds(Network network, Remainders remainders) {
        this.network = network;
        this.remainders = remainders;
    }

    /** Returns a new set. The first kinds may not change any more. */
    BitSet of(int state, BitSet firsts) {
        if (visits > MOST_VISITS) {
            return anything().kinds;
        }
        After after = known.computeIfAbsent(firsts, After::new);
        BitSet kinds = new BitSet();
        after.addInside(state, kinds);
        if (remainders.isNullable(state)) {
            kinds.or(after.outside(network.owner(state)));
        }
        return kinds;
    }

    private Found anything() {
        Found found = new Found();
        found.kinds.set(0, network.grammar.lexicon().kindCount());
        found.mayEnd = true;
        return found;
    }

    /** The answers for one set of first kinds. */
    private final class After {
        private final BitSet firsts;
        private final Map<Integer, Found> inside = new HashMap<>();
        private final Map<Integer, BitSet> outside = new HashMap<>();

        After(BitSet firsts) {
            this.firsts = firsts;
        }

        /** Adds the kinds for a first token that the state's own rule takes. */
        void addInside(int state, BitSet into) {
            if (remainders.first(state).intersects(firsts)) {
                Found found = inside(state, 0);
                into.or(found.kinds);
                if (found.mayEnd) {
                    into.or(remainders.follow(network.owner(state)));
                }
            }
        }

        /** The kinds for a first token that follows a rule. */
        BitSet outside(int rule) {
            return outside.computeIfAbsent(rule, this::inCallers);
        }

        private BitSet inCallers(int rule) {
            BitSet kinds = new BitSet();
            Set<Integer> seen = new HashSet<>(List.of(rule));
            Deque<Integer> open = new ArrayDeque<>(seen);
            while (!open.isEmpty()) {
                for (int next : remainders.continuations(open.pop())) {
                    visits++;
                    addInside(next, kinds);
                    int caller = network.owner(next);
                    if (remainders.isNullable(next)
                            && remainders.follow(caller).intersects(firsts)
                            && seen.add(caller)) {
                        open.push(caller);
                    }
                }
            }
            return kinds;
        }

        private Found inside(int start, int depth) {
            Found found = inside.get(start);
            if (found == null) {
                found = depth > DEEPEST ? anything() : search(start, depth);
                inside.put(start, found);
            }
            return found;
        }

        private Found search(int start, int depth) {
            Found found = new Found();
            Set<Integer> seen = new HashSet<>(List.of(start));
            Deque<Integer> open = new ArrayDeque<>(seen);
            while (!open.isEmpty()) {
                State state = network.state(open.pop());
                if (passes(state, found, depth)) {
                    for (int next : state.successors()) {
                        visits++;
                        if (remainders.first(next).intersects(firsts) && seen.add(next)) {
                            open.push(next);
                        }
                    }
                }
            }
            return found;
        }

        /** Adds what comes of a state taking the first token, and returns whether it may also leave that to the next. */
        private boolean passes(State state, Found found, int depth) {
            if (state instanceof State.Take take) {
                goOn(take.next(), found);
                return false;
            } else if (state instanceof State.Call call) {
                int body = network.start(call.rule());
                if (remainders.first(body).intersects(firsts)) {
                    Found called = inside(body, depth + 1);
                    found.kinds.or(called.kinds);
                    if (called.mayEnd) {
                        goOn(call.next(), found);
                    }
                }
                return remainders.isNullable(body);
            }
            return true;
        }

        private void goOn(int next, Found found) {
            found.kinds.or(remainders.first(next));
            found.mayEnd |= remainders.isNullable(next);
        }
    }
}
