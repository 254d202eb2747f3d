package dev.ichor.processor.ll;

import dev.ichor.processor.peg.Assembler;
import dev.ichor.processor.peg.Assembler.Label;
import dev.ichor.runtime.spi.LlOp;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Writes the instructions of one fork: a test of the next token, then of the one after it where several options are left,
 * and then a chain that tries those which remain. Options are known by their indexes.
 *
 * <p>A kind that no option can take may go anywhere, as each option tests its own tokens.
 */
final class Decision {
    /** Up to this many groups of kinds are tested in turn, and twice as many if a table would be mostly gaps. */
    private static final int FEW = 2;

    /** The cells that a dense table takes for each group. */
    private static final int SPREAD = 32;

    /** Once a program has this many cells, only dense tables are added. */
    private static final int MOST_CELLS = 3_000_000;

    private final LlProgram program;
    private final Assembler out;
    private final Remainders remainders;
    private final List<Integer> states;
    private final List<Integer> ranks;

    /** The options that can match at all. */
    private final List<Integer> viable;

    private final Label shortest;
    private final Map<List<Integer>, Label> chains = new HashMap<>();

    /** Whether two tokens always leave one option. */
    boolean settled = true;

    /** Kinds that the same options can take. */
    private record Group(List<Integer> options, BitSet kinds) {}

    Decision(LlProgram program, State.Fork fork) {
        this.program = program;
        this.out = program.out;
        this.remainders = program.remainders;
        this.states = fork.successors();
        this.ranks = fork.ranks();
        this.viable = IntStream.range(0, states.size())
                .filter(option -> remainders.canEnd(states.get(option)))
                .boxed()
                .toList();
        this.shortest = program.label(states.get(viable.stream()
                .min(Comparator.comparingLong(option -> remainders.cost(states.get(option))))
                .orElseThrow()));
    }

    /** Returns where it starts. */
    Label write() {
        return test(0, viable, option -> remainders.next(states.get(option)), this::afterFirst);
    }

    private Label afterFirst(Group group) {
        if (group.options.size() == 1 || group.kinds.get(Schema.END)) {
            return tryAll(group);
        }
        return test(1, group.options, option -> program.seconds.of(states.get(option), group.kinds), this::tryAll);
    }

    private Label tryAll(Group group) {
        settled &= group.options.size() == 1;
        return chain(group.options);
    }

    /** Groups the kinds by the options that can take them. The end of the input has no second, so it stands apart. */
    private static List<Group> groups(List<Integer> options, IntFunction<BitSet> kindsOf, boolean endApart) {
        Map<Integer, List<Integer>> byKind = new LinkedHashMap<>();
        for (int option : options) {
            BitSet kinds = kindsOf.apply(option);
            for (int kind = kinds.nextSetBit(0); kind >= 0; kind = kinds.nextSetBit(kind + 1)) {
                byKind.computeIfAbsent(kind, any -> new ArrayList<>(2)).add(option);
            }
        }
        List<Group> groups = new ArrayList<>();
        Map<List<Integer>, BitSet> byOptions = new HashMap<>();
        byKind.forEach((kind, takers) -> {
            boolean apart = endApart && kind == Schema.END && takers.size() > 1;
            BitSet kinds = apart ? null : byOptions.get(takers);
            if (kinds == null) {
                kinds = new BitSet();
                groups.add(new Group(takers, kinds));
                if (!apart) {
                    byOptions.put(takers, kinds);
                }
            }
            kinds.set(kind);
        });
        return groups;
    }

    private Label test(int offset, List<Integer> options, IntFunction<BitSet> kindsOf, Function<Group, Label> then) {
        List<Group> groups = groups(options, kindsOf, offset == 0);
        if (groups.isEmpty()) {
            return chain(options);
        }
        groups.sort(Comparator.comparingInt(group -> group.kinds.cardinality()));
        Label otherwise = then.apply(groups.remove(groups.size() - 1));
        if (groups.isEmpty()) {
            return otherwise;
        }
        Label all = chain(options);
        List<Label> targets = groups.stream().map(then).toList();
        BitSet tested = new BitSet();
        groups.forEach(group -> tested.or(group.kinds));
        int lowest = tested.nextSetBit(0);
        int count = tested.length() - lowest;
        boolean dense = count <= SPREAD * groups.size();
        if (groups.size() > (dense ? FEW : 2 * FEW) && (dense || out.size() < MOST_CELLS)) {
            List<Label> cells = new ArrayList<>(Collections.nCopies(count, otherwise));
            for (int i = 0; i < groups.size(); i++) {
                Label target = targets.get(i);
                groups.get(i).kinds.stream().forEach(kind -> cells.set(kind - lowest, target));
            }
            Label start = head(LlOp.SWITCH);
            out.add(all).add(offset).add(otherwise).add(lowest, count);
            cells.forEach(out::add);
            return start;
        }
        for (int i = 0; i < groups.size(); i++) {
            BitSet kinds = groups.get(i).kinds;
            boolean single = kinds.cardinality() == 1;
            Label start = head(single ? LlOp.IF_KIND : LlOp.IF_SET);
            out.add(all).add(offset).add(otherwise).add(targets.get(i));
            if (single) {
                out.add(kinds.nextSetBit(0));
            } else {
                out.add(kinds);
            }
            otherwise = start;
        }
        return otherwise;
    }

    private Label head(int op) {
        Label start = out.label();
        out.place(start);
        out.add(op).add(shortest);
        return start;
    }

    private Label chain(List<Integer> options) {
        return chains.computeIfAbsent(options, this::writeChain);
    }

    /**
     * Writes a chain from its end. The operator of a rule with levels may be for one of its callers to take, so where a
     * level refuses one, the end of the rule becomes an option. Where none does, ending is of no use to a caller's operator:
     * the ceiling would refuse it.
     */
    private Label writeChain(List<Integer> options) {
        Label exit = ranks.isEmpty() ? shortest : program.label(states.get(ranks.size()));
        Label rest = null;
        Label restThenExit = exit;
        for (int i = options.size() - 1; i >= 0; i--) {
            int option = options.get(i);
            Label own = program.label(states.get(option));
            if (option >= ranks.size()) {
                rest = rest == null ? own : fork(own, rest);
                continue;
            }
            Label refused = restThenExit;
            if (i > 0) {
                restThenExit = level(option, fork(own, refused), refused);
            }
            rest = level(option, rest == null ? own : fork(own, rest), refused);
        }
        return rest == null ? shortest : rest;
    }

    private Label fork(Label first, Label second) {
        Label start = head(LlOp.FORK);
        out.add(first).add(second);
        return start;
    }

    private Label level(int option, Label then, Label otherwise) {
        if (ranks.get(option) == 0) {
            return then;
        }
        Label start = head(LlOp.LEVEL);
        out.add(then).add(otherwise).add(ranks.get(option));
        return start;
    }
}
