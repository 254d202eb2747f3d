package dev.ichor.processor.lr.explain;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Expr;
import dev.ichor.processor.lr.flat.RightLinear;
import dev.ichor.processor.lr.table.Automaton;
import dev.ichor.processor.lr.table.Automaton.State;
import dev.ichor.processor.lr.table.Core;
import dev.ichor.processor.lr.table.Decisions.Decision;
import dev.ichor.processor.lr.table.Items;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Reports the open decisions of an automaton, once for each cause. One slip in a grammar opens decisions in many states
 * and before many tokens.
 */
public final class Conflicts {
    // The steps of the search for examples. Once they are spent, each conflict still gets a few.
    private static final int STEPS_FOR_ONE = 60_000;
    private static final int STEPS_FOR_ALL = 1_500_000;
    private static final int STEPS_AT_LEAST = 500;

    // Past either of these, the rest are only counted.
    private static final int MOST_EXPLAINED = 1_000;
    private static final int MOST_STEPS = 6_000_000;

    /** What conflicts may have in common, and what the two numbers of a key then are. */
    private enum Sort {
        /** Two alternatives that could both end. */
        TWO_ENDS,
        /** An alternative that could end, and a rule that could go on. */
        END_OR_RULE,
        /** An alternative whose end is ambiguous, which troubles every rule that it ends in. */
        OPEN_END,
        /** A rule that alternatives end with, and a kind before which it may also go on. */
        LAST_RULE,
        /** A rule that stands between operators which no level orders. */
        OPERAND,
        /** A rule, and a kind that continues operators of several levels. */
        LEVELS_DISAGREE
    }

    private record Key(Sort sort, int first, int second) {}

    /** The conflicts of one cause. */
    private static final class Cause {
        final BitSet kinds = new BitSet();

        /** The plainest of them. */
        Conflict conflict;

        /** The first alternative that takes part in it. */
        int alternative;

        Cause(Conflict conflict, int alternative) {
            this.conflict = conflict;
            this.alternative = alternative;
        }
    }

    /** One report. The others are further alternatives whose end has the same trouble. */
    private record Explained(Cause cause, Example example, int ended, Set<Integer> others) {
        void add(Cause same, int alternative) {
            cause.kinds.or(same.kinds);
            if (alternative != ended) {
                others.add(alternative);
            }
        }
    }

    private final Automaton automaton;
    private final Items items;
    private final Routes routes;
    private final Map<Key, Cause> causes = new LinkedHashMap<>();
    private final Map<Key, Explained> explained = new LinkedHashMap<>();
    private int steps;

    private Conflicts(Automaton automaton) {
        this.automaton = automaton;
        this.items = automaton.items;
        this.routes = new Routes(automaton);
    }

    public static void report(Automaton automaton, RightLinear rewriting, Faults faults) {
        Conflicts conflicts = new Conflicts(automaton);
        automaton.states.forEach(conflicts::collect);
        conflicts.explain(rewriting, faults);
    }

    private void collect(State state) {
        for (Map.Entry<Integer, Decision> cell : state.decisions().entrySet()) {
            int kind = cell.getKey();
            List<Integer> ends = cell.getValue().reductions();
            if (ends.size() > 1) {
                Key key = new Key(Sort.TWO_ENDS, alternative(ends.get(0)), alternative(ends.get(1)));
                add(key, new Conflict(state.id(), kind, ends.get(0), List.of(ends.get(1)), false));
            }
            if (cell.getValue().shifts()) {
                ends.stream()
                        .filter(item -> automaton.decisions.isUnsettled(state.core(), item, kind))
                        .findFirst()
                        .ifPresent(ending -> addShift(state, kind, ending));
            }
        }
    }

    private void addShift(State state, int kind, int ending) {
        Core core = state.core();
        int column = Arrays.binarySearch(core.columns, kind);
        List<Integer> rivals = Arrays.stream(automaton.core(core.targets[column]).kernel)
                .mapToObj(item -> item - 1)
                .toList();
        int goingOn = Arrays.stream(core.kernel)
                .filter(item -> items.first(item).get(kind))
                .findFirst()
                .orElse(rivals.get(0));
        Key key = automaton.decisions.levelsDisagree(core, ending, kind)
                ? new Key(Sort.LEVELS_DISAGREE, items.alternative(ending).rule(), kind)
                : new Key(
                        Sort.END_OR_RULE,
                        alternative(ending),
                        items.alternative(goingOn).rule());
        add(key, new Conflict(state.id(), kind, ending, rivals, true));
    }

    private int alternative(int item) {
        return items.alternative(item).id();
    }

    private void add(Key key, Conflict conflict) {
        int first = Stream.concat(Stream.of(conflict.ending()), conflict.rivals().stream())
                .filter(item -> !items.isGoal(items.head(item)))
                .mapToInt(this::alternative)
                .min()
                .orElseThrow();
        Cause cause = causes.computeIfAbsent(key, unused -> new Cause(conflict, first));
        cause.kinds.set(conflict.kind());
        if (first < cause.alternative || (first == cause.alternative && isPlainer(conflict, cause.conflict))) {
            cause.conflict = conflict;
            cause.alternative = first;
        }
    }

    private boolean isPlainer(Conflict one, Conflict other) {
        long nearer = routes.distance(other.state()) - routes.distance(one.state());
        return nearer > 0 || (nearer == 0 && routes.hasStandIns(one.kind()) && !routes.hasStandIns(other.kind()));
    }

    private void explain(RightLinear rewriting, Faults faults) {
        List<Map.Entry<Key, Cause>> inFileOrder = new ArrayList<>(causes.entrySet());
        inFileOrder.sort(Comparator.comparingInt(entry -> entry.getValue().alternative));
        int done = 0;
        for (int searches = 0; done < inFileOrder.size() && searches < MOST_EXPLAINED && steps < MOST_STEPS; done++) {
            Map.Entry<Key, Cause> entry = inFileOrder.get(done);
            if (!joinsOperators(entry.getValue())) {
                explain(entry.getKey(), entry.getValue(), faults);
                searches++;
            }
        }
        for (Explained one : explained.values()) {
            Cause cause = one.cause();
            faults.add(new ConflictReport(automaton, rewriting, cause.conflict, cause.kinds, one.example())
                    .at(place(cause), one.others()));
        }
        if (done < inFileOrder.size()) {
            faults.add(
                    Code.CONFLICT,
                    place(inFileOrder.get(done).getValue()),
                    "from here on there are " + (inFileOrder.size() - done)
                            + " more conflicts; settle those above, or use @engine glr");
        }
    }

    private void explain(Key key, Cause cause, Faults faults) {
        Optional<Example> found = exampleInCore(cause.conflict);
        if (found.isEmpty()) {
            faults.add(
                    Code.CONFLICT,
                    place(cause),
                    "one token does not tell where this alternative ends; use @engine glr");
            return;
        }
        Example example = found.get();
        boolean openEnd = key.sort() == Sort.END_OR_RULE && example.ambiguous();
        Alternative ended = example.first().outermostEnded(items);
        explained
                .computeIfAbsent(
                        openEnd ? keyOfOpenEnd(ended, cause.conflict, example) : key,
                        unused -> new Explained(cause, example, ended.id(), new TreeSet<>()))
                .add(cause, ended.id());
    }

    /** Adds a conflict between two operators to the report on their operand, if there is one. Each pair has its own. */
    private boolean joinsOperators(Cause cause) {
        Conflict conflict = cause.conflict;
        Alternative earlier = items.alternative(conflict.ending());
        int operand = lastRule(earlier);
        Explained report = explained.get(new Key(Sort.OPERAND, operand, 0));
        if (report == null
                || !conflict.shifts()
                || !conflict.rivals().stream()
                        .allMatch(item -> items.dot(item) == 1 && items.nonterminal(item - 1) == operand)) {
            return false;
        }
        report.add(cause, earlier.id());
        return true;
    }

    /** The rule that an alternative always ends with, or -1. */
    private static int lastRule(Alternative alternative) {
        List<Expr> written = alternative.items();
        return !written.isEmpty() && written.get(written.size() - 1) instanceof Expr.Call last ? last.rule() : -1;
    }

    private Place place(Cause cause) {
        return items.grammar.alternatives().get(cause.alternative).place();
    }

    private Key keyOfOpenEnd(Alternative ended, Conflict conflict, Example example) {
        if (lastRule(ended) < 0) {
            return new Key(Sort.OPEN_END, ended.id(), 0);
        }
        return new Fixes(automaton, conflict, example).isBetweenOperators()
                ? new Key(Sort.OPERAND, lastRule(ended), 0)
                : new Key(Sort.LAST_RULE, lastRule(ended), conflict.kind());
    }

    /** An ambiguous input if the budget finds one, or else two that look alike as far as the parser sees. */
    private Optional<Example> example(Conflict conflict) {
        PrefixSearch prefixes = new PrefixSearch(routes, conflict);
        Optional<Example> alike = prefixes.run();
        steps += prefixes.steps();
        if (alike.isEmpty()) {
            return alike;
        }
        AmbiguitySearch search = new AmbiguitySearch(routes, conflict);
        Optional<Example> ambiguous =
                search.run(Math.max(STEPS_AT_LEAST, Math.min(STEPS_FOR_ONE, STEPS_FOR_ALL - steps)));
        steps += search.steps();
        return ambiguous.or(() -> alike);
    }

    /** An example in the state of a conflict, or else in another of its core. */
    private Optional<Example> exampleInCore(Conflict conflict) {
        int core = automaton.states.get(conflict.state()).core().id;
        return example(conflict)
                .or(() -> automaton.states.stream()
                        .filter(state -> state.core().id == core && state.id() != conflict.state())
                        .flatMap(state -> example(conflict.in(state.id())).stream())
                        .findFirst());
    }
}
