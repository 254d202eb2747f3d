package dev.ichor.processor.peg;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Which rules call which. A hook calls its dependencies. */
final class CallGraph {
    private final Grammar grammar;
    private final List<List<Integer>> callees = new ArrayList<>();
    private final List<Rule> calleesFirst = new ArrayList<>();
    private final BitSet cycleHeads = new BitSet();

    CallGraph(Grammar grammar) {
        this.grammar = grammar;
        for (Rule rule : grammar.rules()) {
            List<Integer> called = new ArrayList<>();
            for (Alternative alternative : rule.alternatives()) {
                forEachCallee(alternative.body(), called::add);
            }
            callees.add(called);
        }
        BitSet seen = new BitSet();
        for (Rule rule : grammar.rules()) {
            if (!seen.get(rule.id())) {
                search(rule.id(), seen);
            }
        }
    }

    private record Visit(int rule, Iterator<Integer> callees) {}

    // A chain of rules may be longer than the Java stack is deep.
    private void search(int start, BitSet seen) {
        Deque<Visit> path = new ArrayDeque<>();
        BitSet onPath = new BitSet();
        Consumer<Integer> enter = rule -> {
            seen.set(rule);
            onPath.set(rule);
            path.push(new Visit(rule, callees.get(rule).iterator()));
        };
        enter.accept(start);
        while (!path.isEmpty()) {
            Visit visit = path.element();
            if (!visit.callees().hasNext()) {
                onPath.clear(path.pop().rule());
                calleesFirst.add(grammar.rule(visit.rule()));
                continue;
            }
            int callee = visit.callees().next();
            if (onPath.get(callee)) {
                cycleHeads.set(callee);
            } else if (!seen.get(callee)) {
                enter.accept(callee);
            }
        }
    }

    void forEachCallee(Expr expr, Consumer<Integer> action) {
        List<Integer> callees = switch (expr.tag()) {
            case CALL -> List.of(((Expr.Call) expr).rule());
            case NATIVE -> grammar.hook(((Expr.Native) expr).hook()).dependencies();
            case TAKE, ANY, TRIVIA, SEQUENCE, CHOICE, REPEAT, TEXT_CAPTURE, AHEAD, ADJACENT, LAYOUT -> List.of();
        };
        callees.forEach(action);
        expr.parts().forEach(part -> forEachCallee(part, action));
    }

    /** The rules, each after those that it calls as far as cycles allow, so that a fixed point takes few rounds. */
    List<Rule> calleesFirst() {
        return calleesFirst;
    }

    /** Whether a rule is one of a few that lie on every cycle. */
    boolean headsCycle(int rule) {
        return cycleHeads.get(rule);
    }

    /** The most calls that can be nested without passing the head of a cycle. */
    int longestChain() {
        int[] chain = new int[callees.size()];
        for (Rule rule : calleesFirst) {
            int below = callees.get(rule.id()).stream()
                    .filter(callee -> !headsCycle(callee))
                    .mapToInt(callee -> chain[callee])
                    .max()
                    .orElse(0);
            chain[rule.id()] = below + 1;
        }
        return Arrays.stream(chain).max().orElse(0);
    }

    /** These rules, and all that they call. */
    BitSet reachedFrom(BitSet rules) {
        BitSet reached = (BitSet) rules.clone();
        Deque<Integer> open = new ArrayDeque<>(rules.stream().boxed().toList());
        while (!open.isEmpty()) {
            for (int callee : callees.get(open.pop())) {
                if (!reached.get(callee)) {
                    reached.set(callee);
                    open.push(callee);
                }
            }
        }
        return reached;
    }
}
