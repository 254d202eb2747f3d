package dev.ichor.processor.ll;

import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.peg.Operators;
import dev.ichor.processor.peg.PlannedAlternative;
import dev.ichor.runtime.spi.LlOp;
import dev.ichor.runtime.spi.Op;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The rules that a root reaches, as a recursive transition network (Woods, 1970). Counts are spelled out, and left
 * recursion is a loop, so a place in a parse is no more than a state and the calls that are open. Each rule is built
 * from its end, so most states come after their successors.
 */
final class Network {
    private static final int UNREACHED = -1;

    final Grammar grammar;

    private final Operators operators = new Operators();
    private final List<State> states = new ArrayList<>();
    private final List<Integer> owners = new ArrayList<>();
    private final int[] starts;
    private final List<List<Integer>> callers = new ArrayList<>();
    private final BitSet ranked = new BitSet();
    private int highestCeiling;

    private final Deque<Integer> waiting = new ArrayDeque<>();
    private int owner;

    Network(Grammar grammar) {
        this.grammar = grammar;
        starts = new int[grammar.rules().size()];
        Arrays.fill(starts, UNREACHED);
        grammar.rules().forEach(rule -> callers.add(new ArrayList<>()));
        waiting.addAll(grammar.roots());
        while (!waiting.isEmpty()) {
            owner = waiting.remove();
            if (starts[owner] == UNREACHED) {
                starts[owner] = rule(grammar.rule(owner));
            }
        }
    }

    int size() {
        return states.size();
    }

    State state(int id) {
        return states.get(id);
    }

    /** The rule that a state lies in. */
    int owner(int state) {
        return owners.get(state);
    }

    int start(int rule) {
        return starts[rule];
    }

    /** The states that call a rule. */
    List<Integer> callers(int rule) {
        return callers.get(rule);
    }

    /** Whether levels decide how its operators nest. */
    boolean isRanked(int rule) {
        return ranked.get(rule);
    }

    int highestCeiling() {
        return highestCeiling;
    }

    private int add(State state) {
        states.add(state);
        owners.add(owner);
        return states.size() - 1;
    }

    private int rule(Rule rule) {
        List<PlannedAlternative> alternatives = operators.alternatives(rule);
        List<PlannedAlternative> seeds =
                alternatives.stream().filter(each -> !each.isExtension()).toList();
        List<PlannedAlternative> extensions = new ArrayList<>(
                alternatives.stream().filter(PlannedAlternative::isExtension).toList());
        if (extensions.isEmpty()) {
            return fork(seeds.stream()
                    .map(seed -> expr(
                            seed.body(), add(new State.Exit(seed.alternative().id()))))
                    .toList());
        }
        if (grammar.traits().isAntlr()) {
            // ANTLR tries all binary operators before any suffix.
            extensions.sort(Comparator.comparing(extension -> extension.ceiling() == Op.NO_CEILING));
        }
        ranked.set(rule.id(), alternatives.stream().anyMatch(each -> each.rank() > 0));
        int exit = add(new State.Exit(State.Exit.ALREADY));
        int loop = loop(again -> new State.Fork(
                IntStream.concat(extensions.stream().mapToInt(each -> operand(each, again)), IntStream.of(exit))
                        .boxed()
                        .toList(),
                isRanked(rule.id())
                        ? extensions.stream().map(PlannedAlternative::rank).toList()
                        : List.of()));
        return fork(seeds.stream().map(seed -> operand(seed, loop)).toList());
    }

    private int operand(PlannedAlternative planned, int loop) {
        int ceiling = planned.ceiling() == Op.NO_CEILING ? LlOp.NO_CEILING : planned.ceiling();
        highestCeiling = Math.max(highestCeiling, ceiling);
        return expr(
                planned.body(), pass(LlOp.OPERAND, loop, planned.alternative().id(), planned.operandSlot(), ceiling));
    }

    /** Adds a fork whose options lead back to it. */
    private int loop(IntFunction<State.Fork> fork) {
        int loop = add(new State.Fork(List.of(), List.of()));
        states.set(loop, fork.apply(loop));
        return loop;
    }

    private int fork(List<Integer> options) {
        return options.size() == 1 ? options.get(0) : add(new State.Fork(options, List.of()));
    }

    private int pass(int op, int next, Integer... operands) {
        return add(new State.Pass(op, List.of(operands), next));
    }

    /** Returns the state at which an expression starts, given the one that follows it. */
    private int expr(Expr expr, int next) {
        return switch (expr.tag()) {
            case TAKE -> take(List.of((Expr.Take) expr), next);
            case CALL -> call((Expr.Call) expr, next);
            case SEQUENCE -> sequence(expr.parts(), next);
            case CHOICE -> choice(expr.parts(), next);
            case REPEAT -> repeat((Expr.Repeat) expr, next);
            case TEXT_CAPTURE -> {
                Expr.TextCapture text = (Expr.TextCapture) expr;
                yield pass(LlOp.OPEN, expr(text.body(), pass(LlOp.END_TEXT, next, text.slot())));
            }
            case AHEAD -> ahead((Expr.Ahead) expr, next);
            case ANY, NATIVE, TRIVIA, ADJACENT, LAYOUT -> throw new IllegalArgumentException("ll has no " + expr.tag());
        };
    }

    private int take(List<Expr.Take> takes, int next) {
        BitSet kinds = new BitSet();
        takes.forEach(take -> grammar.token(take.token()).acceptedKinds().forEach(kinds::set));
        Expr.Take first = takes.get(0);
        return add(new State.Take(first.token(), kinds, takes.size() == 1, first.slot(), next));
    }

    private int call(Expr.Call call, int next) {
        int state = add(new State.Call(call.rule(), operators.floor(call), call.slot(), next));
        callers.get(call.rule()).add(state);
        waiting.add(call.rule());
        return state;
    }

    private int ahead(Expr.Ahead ahead, int next) {
        return ahead.body() instanceof Expr.Native predicate
                ? pass(LlOp.PREDICATE, next, predicate.hook(), ahead.negated() ? 1 : 0)
                : pass(LlOp.AT_END, next);
    }

    private int sequence(List<Expr> items, int next) {
        int state = next;
        for (int i = items.size() - 1; i >= 0; i--) {
            state = expr(items.get(i), state);
        }
        return state;
    }

    /** Neighbouring options that are tokens and capture alike become one set. */
    private int choice(List<Expr> options, int next) {
        List<Integer> starts = new ArrayList<>();
        List<Expr.Take> run = new ArrayList<>();
        for (Expr option : options) {
            boolean joins = option instanceof Expr.Take take
                    && grammar.token(take.token()).standIns().isEmpty();
            if (!run.isEmpty()
                    && !(joins && ((Expr.Take) option).slot() == run.get(0).slot())) {
                starts.add(take(run, next));
                run.clear();
            }
            if (joins) {
                run.add((Expr.Take) option);
            } else {
                starts.add(expr(option, next));
            }
        }
        if (!run.isEmpty()) {
            starts.add(take(run, next));
        }
        return fork(starts);
    }

    private int repeat(Expr.Repeat repeat, int next) {
        Count count = repeat.count();
        int state = next;
        int required = count.min();
        if (count.isLoop()) {
            state = loop(again -> roundOrExit(repeat, again, next));
            // The last required round is the loop's own, as a copy would double with every level of nesting.
            if (required > 0) {
                state = states.get(state).successors().get(repeat.greedy() ? 0 : 1);
                required--;
            }
        } else {
            for (int round = count.min(); round < count.max(); round++) {
                state = add(roundOrExit(repeat, state, next));
            }
        }
        for (; required > 0; required--) {
            state = expr(repeat.body(), state);
        }
        return state;
    }

    private State.Fork roundOrExit(Expr.Repeat repeat, int afterRound, int exit) {
        int round = expr(repeat.body(), afterRound);
        return new State.Fork(repeat.greedy() ? List.of(round, exit) : List.of(exit, round), List.of());
    }
}
